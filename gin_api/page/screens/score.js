// The score sheet, and the way to the next hand.

import { visit } from "../lib/address.js";
import { actions, button, failure, titleBar, warning } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { afterDrawing } from "../lib/state.js";
import { counted, titled } from "../lib/words.js";
import { currentId } from "../saved/current.js";
import { COPY, games } from "../saved/shelf.js";
import { sheetJournal } from "../saved/undo.js";
import { draftOf } from "../score/draft.js";
import { entryForm } from "../score/entry.js";
import { upgradeDrafts } from "../score/old-drafts.js";
import { pad } from "../score/pad.js";
import { ruleLine } from "../score/rule-line.js";
import { scoringOf, whyNotScored } from "../score/sheet.js";
import { standings } from "../score/standings.js";
import {
  editHand,
  everyUnfinished,
  forget,
  inCoach,
  newHand,
  placeOf,
  resume,
  unfinished,
} from "../score/unfinished.js";

/** @param {Game} game */
function nextHand(game) {
  // A hand under way in the coach is taken to be the one that is being scored.
  const coached = game.coach?.history.length ? inCoach(game) : null;
  /** @type {(start: Partial<Draft>, winner?: string) => void} */
  const add = (start, winner) => {
    resume(newHand(game, draftOf(game, { winner }, start), { coached }));
  };
  // A button for each player of a large team would cover the sheet.
  const isCrowd = game.players.length > 4;
  const winners = game.players.map((winner) =>
    button([h("span.whole-words", {}, `${winner} won`)], () => add({}, winner), {
      class: "primary",
    }),
  );
  const otherWays = /** @type {const} */ (["counts", "cards", "dead"]).map((way) =>
    button(titled(way), () => add({ way })),
  );
  return h(
    "section.panel.next-hand",
    { "aria-labelledby": "next-hand" },
    h("h2", { id: "next-hand", tabindex: -1 }, `Hand ${game.hands.length + 1}`),
    isCrowd ? button("Points", () => add({}), { class: "primary" }) : h("div.pairs", {}, winners),
    actions(otherWays),
  );
}

/** @param {Game} game */
const endButton = ({ ended }) =>
  button(ended ? "Play on" : "End the game and settle up", () => {
    sheetJournal.change({ ended: !ended }, ended ? "playing on" : "ending the game");
    scrollTo(0, 0);
  });

const rematch = () =>
  h(
    "div.panel.next-hand",
    { id: "next-hand", tabindex: -1 },
    h("h2", {}, "Play again?"),
    button("New game", () => visit("score/new"), { class: "primary" }),
  );

/**
 * @param {Game} game
 * @param {Unfinished} hand
 */
function reminder(game, hand) {
  const { index, replacing } = placeOf(game, hand);
  const [{ way, points, seats }] = hand.drafts;
  const cards = counted(seats.flatMap((seat) => seat.cards).length, "card");
  const soFar = { points: points && `${points} points`, cards, counts: "counts", dead: "dead" }[
    way
  ];
  const what = replacing ? `A change to hand ${index + 1}` : `Hand ${index + 1}`;
  return h(
    "div.note",
    { key: hand.id },
    h("p", {}, `${what} is not saved yet${soFar && ` (${soFar})`}.`),
    actions(
      button("Throw away", () => confirm("Throw away what was entered?") && forget(hand)),
      button("Continue", () => resume(hand), { class: "primary" }),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Scoring} scoring
 */
function sheetFailure(game, { problem, refused }) {
  if (problem) return problem.refused ? warning(whyNotScored(problem)) : failure(problem);
  const [index, ...others] = Object.keys(refused).map(Number);
  if (index === undefined) return null;
  const rest = others.length > 0 ? `it and ${others.length} more` : "it";
  const message = `Hand ${index + 1}: ${refused[index]} The totals leave ${rest} out.`;
  return warning(
    message,
    button("Mend it", () => editHand(game, index)),
  );
}

/**
 * @param {Game} game
 * @param {string[]} address The id of the hand that is being entered, if one is.
 */
export function scoreScreen(game, [id]) {
  const scoring = scoringOf(currentId(), game);
  const { sheet, current } = scoring;
  const isOver = current && sheet?.finished;
  afterDrawing(() => upgradeDrafts(game));
  const hand = id ? unfinished(id) : null;
  const others = everyUnfinished().filter((other) => other !== hand);
  return h(
    "div.columns.score",
    { class: hand && "entering" },
    titleBar(
      "Score",
      ...sheetJournal.buttons(),
      button("Rules", () => visit("score/rules"), { "aria-label": "Players and rules" }),
    ),
    h(
      "div.stack.sheet",
      {},
      sheetFailure(game, scoring),
      games().some((x) => x.id === currentId() && x.isCopy) && h("p.note", {}, COPY),
      others.length > 0 &&
        h(
          "div.stack",
          {},
          others.map((other) => reminder(game, other)),
        ),
      h("div", { role: "status" }, sheet && standings(game, sheet, current)),
      pad(game, scoring),
      h("p.hint", {}, `${titled(game.preset)}. ${ruleLine(game)}`),
      (game.ended || (game.hands.length > 0 && !isOver)) && actions(endButton(game)),
    ),
    hand ? entryForm(game, hand, scoring.refused) : isOver ? rematch() : nextHand(game),
  );
}
