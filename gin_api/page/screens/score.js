// The score sheet, and the way to the next hand.

/** @import { Answer } from "../lib/api.js" */
/** @import { ScoreSheet } from "../lib/types.js" */
/** @import { Game } from "../saved/format.js" */
import { button, failure, titleBar, warning } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { titled } from "../lib/words.js";
import { lastChange, undo } from "../saved/current.js";
import { draftOf } from "../score/draft.js";
import { addHand, closeEntry, entryForm } from "../score/entry.js";
import { rulesInBrief } from "../score/house-rules.js";
import { pad, unscoredPad } from "../score/pad.js";
import { sheetOf, sidesOf } from "../score/sheet.js";
import { standings } from "../score/standings.js";
import { openSetup } from "./setup.js";

/** @param {Game} game */
function nextHand(game) {
  const winners = game.players.map((winner) =>
    button(`${winner} won`, () => addHand(game, draftOf(game, { winner })), { class: "primary" }),
  );
  const otherWays = /** @type {const} */ (["counts", "cards", "dead"]).map((way) =>
    button(titled(way), () => addHand(game, draftOf(game, {}, { way }))),
  );
  return h(
    "section.panel.next-hand",
    { "aria-labelledby": "next-hand" },
    h("h2", { id: "next-hand", tabindex: -1 }, `Hand ${game.hands.length + 1}`),
    h("div.pairs", {}, winners),
    h("div.actions", {}, otherWays),
  );
}

const rematch = () =>
  h(
    "div.panel.next-hand",
    { id: "next-hand", tabindex: -1 },
    h("h2", {}, "Play again?"),
    button("New game", () => openSetup({ editing: false }), { class: "primary" }),
  );

/**
 * A change of rules can make an old hand illegal, so say which hand it is.
 * @param {Answer<ScoreSheet>} answer
 */
function sheetFailure(answer) {
  const [fault] = answer.problem?.faults ?? [];
  const hand = fault?.pointer.match(/^#\/hands\/(\d+)/)?.[1];
  return hand ? warning(`Hand ${Number(hand) + 1}: ${fault.detail}`) : failure(answer);
}

/**
 * The sheet from just before a change stands in until the new one comes, if it has these columns.
 * @param {Game} game
 * @param {Answer<ScoreSheet>} answer
 */
function sheetToShow(game, { latest }) {
  if (!latest || latest.hands.length > game.hands.length) return null;
  return sidesOf(game).every((side) => Object.hasOwn(latest.games[0].scores, side)) ? latest : null;
}

/** @param {Game} game */
export function scoreScreen(game) {
  const answer = sheetOf(game);
  const sheet = sheetToShow(game, answer);
  const entry = entryForm(game);
  const what = lastChange();
  const undoChange = () => {
    closeEntry();
    undo();
  };
  return h(
    "div.columns.score",
    { class: entry && "entering" },
    titleBar(
      "Score",
      what && button(`Undo ${what}`, undoChange, { class: "quiet" }),
      button("Rules", () => openSetup({ editing: true }), { "aria-label": "Players and rules" }),
    ),
    h(
      "div.stack.sheet",
      { "aria-busy": !answer.reply && !answer.problem },
      sheetFailure(answer),
      h("div", { role: "status" }, sheet && standings(game, sheet)),
      sheet ? pad(game, sheet) : game.hands.length > 0 && unscoredPad(game),
      h("p.hint", {}, `${titled(game.preset)}. ${rulesInBrief(game.rules)}`),
    ),
    entry ?? (sheet?.finished ? rematch() : nextHand(game)),
  );
}
