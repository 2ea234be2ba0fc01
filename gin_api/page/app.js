// The frame of the page: its tabs, and which screen is shown.

/** @import { View } from "./lib/dom.js" */
/** @import { Game } from "./saved/format.js" */
import { warning } from "./lib/controls.js";
import { focusOn, h, mount, redraw } from "./lib/dom.js";
import { titled } from "./lib/words.js";
import { catchUp, currentGame, resume } from "./saved/current.js";
import { storageFailed } from "./saved/shelf.js";
import { closeEntry } from "./score/entry.js";
import { checkScreen } from "./screens/check.js";
import { coachScreen } from "./screens/coach.js";
import { gamesScreen } from "./screens/games.js";
import { scoreScreen } from "./screens/score.js";
import { isSettingUp, setupScreen } from "./screens/setup.js";

const NOT_SAVED = "This browser is not saving the game. Export it under Games before you leave.";

/** @param {(game: Game) => View} screen */
const needingGame = (screen) => () => {
  const game = currentGame();
  return game && !isSettingUp() ? screen(game) : setupScreen();
};

/** @type {Record<string, () => View>} */
const SCREENS = {
  score: needingGame(scoreScreen),
  check: checkScreen,
  coach: needingGame(coachScreen),
  games: gamesScreen,
};

function page() {
  const tabs = Object.keys(SCREENS);
  const tab = tabs.find((name) => location.hash === `#${name}`) ?? tabs[0];
  const links = tabs.map((name) =>
    h("a", { href: `#${name}`, "aria-current": name === tab ? "page" : null }, titled(name)),
  );
  document.title = `${titled(tab)} · Gin Table`;
  return h(
    "div.page",
    {},
    h("header", {}, h("p.brand", {}, "Gin Table"), h("nav", { "aria-label": "Screens" }, links)),
    h(
      "main",
      { key: isSettingUp() ? `${tab} setup` : tab },
      warning(storageFailed() ? NOT_SAVED : null),
      SCREENS[tab](),
    ),
  );
}

addEventListener("hashchange", () => {
  scrollTo(0, 0);
  focusOn("title");
  redraw();
});
addEventListener("storage", () => {
  if (catchUp()) closeEntry();
  redraw();
});

resume();
mount(/** @type {HTMLElement} */ (document.getElementById("page")), page);
