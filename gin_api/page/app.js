// The frame of the page: its tabs, and which screen is shown.

/** @import { View } from "./lib/dom.js" */
/** @import { Game } from "./saved/format.js" */
import { arrive, place } from "./lib/address.js";
import { delay, tryAgain } from "./lib/api.js";
import { button, titleBar, warning } from "./lib/controls.js";
import { h, mount, redraw } from "./lib/dom.js";
import { ignoreDoubleTaps } from "./lib/double-tap.js";
import { storageFailed, storeTabMemories } from "./lib/storage.js";
import { titled } from "./lib/words.js";
import { currentGame, currentId } from "./saved/current.js";
import { checkScreen } from "./screens/check.js";
import { gamesScreen } from "./screens/games.js";
import { scoreScreen } from "./screens/score.js";
import { setupScreen } from "./screens/setup.js";

const NOT_SAVED = "This browser is not saving the game. Export it under Games before you leave.";
const TABS = ["score", "check", "coach", "games"];

/**
 * @typedef {(address: string[]) => View} Screen It is given the address after its own name.
 * @typedef {(game: Game, address: string[]) => View} GameScreen
 */

/** @param {string} name */
function styleSheet(name) {
  const link = document.head.appendChild(document.createElement("link"));
  const href = `static/css/${name}.css`;
  return new Promise((onload, onerror) =>
    Object.assign(link, { rel: "stylesheet", href, onload, onerror }),
  );
}

/**
 * A screen that can do nothing without the server is fetched when it is first shown.
 * @param {() => Promise<GameScreen>} load
 * @param {string[]} styles The style sheets that it needs.
 * @returns {GameScreen}
 */
function fetched(load, styles) {
  /** @type {(...said: View[]) => GameScreen} */
  const saying =
    (...said) =>
    () =>
      h("div.narrow", {}, titleBar(titled(place()[0])), said);
  // A browser does not ask twice for a module that failed, until the page is loaded again.
  const again = button("Try again", () => location.reload());
  const failed = saying(
    /** @type {View} */ (warning("The server did not answer. Nothing is lost.", again)),
  );
  /** @type {GameScreen | null} */
  let screen = null;
  return (game, address) => {
    if (!screen) {
      screen = saying(h("p.late", {}, "Loading…"));
      Promise.all([load(), ...styles.map(styleSheet)])
        .then(
          ([loaded]) => (screen = loaded),
          () => (screen = failed),
        )
        .then(redraw);
    }
    return screen(game, address);
  };
}

/** @type {(screen: GameScreen) => Screen} */
const needingGame = (screen) => (address) => {
  const game = currentGame();
  if (!game || address[0] === "new") return setupScreen(false);
  return address[0] === "rules" ? setupScreen(true) : screen(game, address);
};

const loadCoach = async () => (await import("./screens/coach.js")).coachScreen;
const loadReview = async () => (await import("./screens/review.js")).reviewScreen;

/** @type {Record<string, Screen>} */
const SCREENS = {
  score: needingGame(scoreScreen),
  check: checkScreen,
  coach: needingGame(fetched(loadCoach, ["coach"])),
  games: gamesScreen,
  review: needingGame(fetched(loadReview, ["coach", "review"])),
};

function page() {
  const [asked, ...address] = place();
  const name = Object.hasOwn(SCREENS, asked) ? asked : TABS[0];
  const current = TABS.includes(name) ? name : TABS[0];
  const links = TABS.map((tab) =>
    h("a", { href: `#${tab}`, "aria-current": tab === current ? "page" : null }, titled(tab)),
  );
  const screen = SCREENS[name](address);
  document.title = `${titled(name)} · Gin Table`;
  storeTabMemories();
  return h(
    "div.page",
    {},
    h("header", {}, h("p.brand", {}, "Gin Table"), h("nav", { "aria-label": "Screens" }, links)),
    h(
      "main",
      { key: `${currentId()} ${location.hash}` },
      h("p.delay", { role: "status" }, delay()),
      warning(storageFailed() ? NOT_SAVED : null),
      screen,
    ),
  );
}

addEventListener("hashchange", () => {
  arrive();
  redraw();
});
addEventListener("storage", redraw);
// A tab that was asleep or offline has missed other tabs' changes, and perhaps its own replies.
for (const type of ["online", "pageshow", "visibilitychange"]) {
  addEventListener(type, () => {
    tryAgain();
    redraw();
  });
}

ignoreDoubleTaps();
mount(/** @type {HTMLElement} */ (document.getElementById("page")), page);
