// The frame of the page: its tabs, and which screen is shown.

import { place } from "../lib/address.js";
import { delay } from "../lib/api.js";
import { button, warning } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { fetchTheRest, later, notYetLoaded } from "../lib/loading.js";
import { askPresets } from "../lib/presets.js";
import { afterDrawing, state } from "../lib/state.js";
import { storageFailed } from "../lib/storage.js";
import { listed, titled } from "../lib/words.js";
import { currentGame, currentId, isChangedElsewhere, takeNote } from "../saved/current.js";
import { ruleLine } from "../score/rule-line.js";
import { scoreScreen } from "./score.js";
import { setupScreen } from "./setup.js";

const NOT_SAVED = "This browser is not saving the game. Export it under Games before you leave.";
const TABS = ["score", "check", "coach", "practice", "games"];

/**
 * @typedef {(address: string[]) => View} Screen It is given the address after its own name.
 * @typedef {(game: Game, address: string[]) => View} GameScreen
 */

/** @type {(screen: GameScreen) => Screen} */
const needingGame = (screen) => (address) => {
  const game = currentGame();
  if (!game || address[0] === "new") return setupScreen(false);
  return address[0] === "rules" ? setupScreen(true) : screen(game, address);
};

/** @type {Record<string, Screen>} */
const SCREENS = {
  score: needingGame(scoreScreen),
  check: () => later?.checkScreen() ?? notYetLoaded(),
  coach: needingGame((game, address) => later?.coachScreen(game, address) ?? notYetLoaded()),
  practice: (address) => later?.practiceScreen(address) ?? notYetLoaded(),
  games: (address) => later?.gamesScreen(address) ?? notYetLoaded(),
  review: needingGame((game, address) => later?.reviewScreen(game, address) ?? notYetLoaded()),
};

function newsFromAnotherTab() {
  if (!isChangedElsewhere()) return null;
  const game = currentGame();
  const news = game
    ? `The players or rules were changed in another tab. ${listed(game.players)}: ${ruleLine(game)}.`
    : "The game that was open here was deleted in another tab. Any others are under Games.";
  return h(
    "div.note",
    { role: "status" },
    h("p", {}, news),
    button("OK", () => takeNote()),
  );
}

export function page() {
  const [asked, ...address] = place();
  const name = Object.hasOwn(SCREENS, asked) ? asked : TABS[0];
  const current = TABS.includes(name) ? name : TABS[0];
  const links = TABS.map((tab) =>
    h("a", { href: `#${tab}`, "aria-current": tab === current ? "page" : null }, titled(tab)),
  );
  const screen = SCREENS[name](address);
  afterDrawing(() => (document.title = `${titled(name)} · Gin Table`));
  if (state.loading.isWanted) {
    askPresets();
    afterDrawing(fetchTheRest);
  }
  return h(
    "div.page",
    {},
    h("header", {}, h("p.brand", {}, "Gin Table"), h("nav", { "aria-label": "Screens" }, links)),
    h(
      "main",
      { key: `${currentId()} ${location.hash}` },
      h("p.delay", { role: "status" }, delay()),
      warning(storageFailed() ? NOT_SAVED : null),
      newsFromAnotherTab(),
      screen,
    ),
  );
}
