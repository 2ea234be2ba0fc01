// The coach: follow a hand turn by turn, with advice at each of my decisions.

/** @import { Answer } from "../lib/api.js" */
/** @import { Analysis, ScoreSheet } from "../lib/types.js" */
/** @import { CoachedHand, Game } from "../saved/format.js" */
import { arranged } from "../cards/layout.js";
import { adviceFor, bestMove, optionList } from "../coach/advice.js";
import { board } from "../coach/board.js";
import { dealView, newHand } from "../coach/deal.js";
import { atMyLastDecision, oneTapBack, positionOf } from "../coach/hand.js";
import { endDead, record } from "../coach/moves.js";
import { question } from "../lib/api.js";
import { button, failure, titleBar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { sheetOf } from "../score/sheet.js";

/** @type {(body: object) => Answer<Analysis>} */
const askAnalysis = question("analyze");

/** @param {CoachedHand} hand */
function myLayout(hand) {
  const [cards] = positionOf(hand).held;
  return arranged(cards, cards.length > 0 ? askAnalysis({ hand: cards }).latest : null);
}

/**
 * @param {CoachedHand} hand
 * @param {number} seat
 */
function waiting(hand, seat) {
  const [headline, text] =
    seat === 0
      ? ["Thinking…", "You need not wait: enter your move whenever you like."]
      : [`${hand.seats[seat]}’s turn`, "If they draw from the stock, just tap their discard."];
  return h("div.result", {}, h("p.headline", {}, headline), h("p", {}, text));
}

/**
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {Answer<ScoreSheet>} sheet
 */
function playView(game, hand, sheet) {
  const { seat } = positionOf(hand);
  // Advice is given only on my turn, so between turns the heat map is that of my last decision.
  const decision = atMyLastDecision(hand);
  const scoreIsIn = sheet.reply || sheet.problem;
  const answer = decision && scoreIsIn ? adviceFor(game, decision, sheet.reply) : null;
  const current = seat === 0 ? answer : null;
  const now = current?.reply ?? null;
  const retry = () => {
    if (sheet.problem) sheet.retry();
    current?.retry();
  };
  const abandon = () => confirm("Forget this hand and deal again?") && record(null);
  return [
    h(
      "div.verdict.advice",
      { key: "advice", role: "status" },
      failure(current && { ...current, retry }) ??
        (now ? bestMove(game, hand, now) : waiting(hand, seat)),
    ),
    board(game, hand, myLayout(hand), { now, latest: answer?.latest ?? null }),
    h(
      "div.stack.more",
      {},
      now && optionList(game, hand, now),
      h(
        "div.actions",
        {},
        button("Dead hand", () => endDead(game, hand)),
        button("Deal again", abandon),
      ),
    ),
  ];
}

/** @param {Game} game */
export function coachScreen(game) {
  const sheet = sheetOf(game);
  const hand = game.coach ?? newHand(game, sheet.reply);
  return h(
    "div.columns.coach",
    {},
    titleBar(
      "Coach",
      button("Undo", () => record(oneTapBack(hand)), { disabled: hand.deal.length === 0 }),
    ),
    hand.first_upcard ? playView(game, hand, sheet) : dealView(game, hand, myLayout(hand)),
  );
}
