// Trying a slip again before its answer is shown. The try is graded by a review that ends with it.

/** @import { Question } from "../lib/api.js" */
/** @import { Card, LegalMove, Review, ReviewedDecision, ReviewRequest, Standing } from "../lib/types.js" */
/** @import { Quiz } from "../review/decisions.js" */
import { moveName } from "../cards/moves.js";
import { moveAsTurn } from "../coach/moves.js";
import { question } from "../lib/api.js";
import { actions, button, failure } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { tabMemory } from "../lib/storage.js";
import { signed, titled } from "../lib/words.js";
import { position } from "../review/decisions.js";

/** @type {Question<Standing>} */
const askLegal = question("play");
/** @type {Question<Review>} */
const askGrade = question("review");

const quiz = tabMemory("retry", {
  hand: "",
  /** The slips whose answers are shown, and whether the player found a good move first. */
  answered: /** @type {Record<string, boolean>} */ ({}),
  /** One slip is tried at a time. */
  slip: "",
  card: /** @type {Card | null} */ (null),
  move: /** @type {LegalMove | null} */ (null),
});

/**
 * The turns up to a decision, and then any move that is made in its place.
 * @param {ReviewRequest} request
 * @param {ReviewedDecision} decision
 * @param {LegalMove} [move]
 */
function historyTo(request, { turn, decision }, move) {
  const history = request.history ?? [];
  const { player, draw, card } = history[turn];
  const drawn = decision === "draw" ? null : draw && { draw, card };
  const last = { player, ...drawn, ...(move && moveAsTurn(move)) };
  return [...history.slice(0, turn), ...(drawn || move ? [last] : [])];
}

/**
 * @param {ReviewRequest} request
 * @param {ReviewedDecision} decision
 * @param {Parameters<Quiz>[1]} layout
 */
function trying(request, decision, layout) {
  const record = { ...request, score: undefined, earlier_hands: undefined };
  const standing = askLegal({ ...record, history: historyTo(request, decision) });
  const legal = standing.reply?.legal ?? [];
  const { reply, problem } = askGrade(
    quiz.move && { ...request, history: historyTo(request, decision, quiz.move) },
  );
  const graded = reply?.decisions.filter((x) => x.decision !== "layout").at(-1);
  if (graded?.grade === "good") {
    quiz.answered[quiz.slip] = true;
    return null;
  }

  const isDraw = decision.decision === "draw";
  const movesOf = (/** @type {Card | null} */ card) => legal.filter((x) => x.card === card);
  /** @param {Card} card */
  const tap = (card) => {
    const moves = movesOf(card);
    Object.assign(quiz, { card, move: moves.length === 1 ? moves[0] : null });
  };
  const asked = isDraw
    ? legal
    : [...(quiz.card && movesOf(quiz.card).length > 1 ? movesOf(quiz.card) : []), ...movesOf(null)];
  const verdict = graded && [
    ...moveName(graded.played),
    `: ${titled(graded.grade).toLowerCase()}, ${signed(-graded.loss)}. Try another.`,
  ];
  return [
    position(decision, layout, (card) =>
      isDraw || movesOf(card).length === 0 ? undefined : () => tap(card),
    ),
    h(
      "p",
      { role: "status" },
      verdict || (isDraw ? "What would you do?" : "Tap the card you would put down."),
    ),
    failure(problem ?? standing.problem),
    actions(asked.map((move) => button(moveName(move), () => (quiz.move = move)))),
  ];
}

/**
 * @param {string} id The hand's.
 * @param {ReviewRequest} request
 * @returns {Quiz}
 */
export function retrying(id, request) {
  if (quiz.hand !== id) Object.assign(quiz, { hand: id, answered: {}, slip: "" });
  return (decision, layout, answer) => {
    const slip = `${decision.turn}/${decision.decision}`;
    const isOpen = quiz.slip === slip && !(slip in quiz.answered);
    const attempt = isOpen && trying(request, decision, layout);
    if (slip in quiz.answered) {
      return [
        quiz.answered[slip] && h("p.found", { role: "status" }, "Well found. That is a good move."),
        ...answer,
      ];
    }
    const begin = () => Object.assign(quiz, { slip, card: null, move: null });
    return [
      ...(attempt || [position(decision, layout)]),
      actions(
        !isOpen && button("Try it again", begin, { class: "primary" }),
        button("Show the answer", () => (quiz.answered[slip] = false)),
      ),
    ];
  };
}
