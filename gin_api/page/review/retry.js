// Trying a slip again before its answer is shown. Advice on the position has every move's cost.

import { byRank, cardChip, cardFace, withChips } from "../cards/card.js";
import { fan, layoutOf, layoutView } from "../cards/layout.js";
import { moveName } from "../cards/moves.js";
import { ask } from "../lib/api.js";
import { actions, button, failure } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { remark, state, update } from "../lib/state.js";
import { signed } from "../lib/words.js";

/** @typedef {{ id: string, request: AdviceRequest, played: LegalMove, good: number }} Slip `good` is the cost that is too slight to mind. */

/** @type {(slip: Slip, move: LegalMove | null) => void} */
export const attemptAt = ({ id }, move) =>
  update({ tries: { ...state.tries, [id]: [...(state.tries[id] ?? []), move] } });

/** @type {(advice: Advice, move?: LegalMove | null) => Option | undefined} */
const optionOf = ({ options }, move) =>
  options.find((x) => x.action === move?.action && x.card === move.card);

/** @param {Slip} slip */
export function verdictOn(slip) {
  const [{ reply: advice, problem }, tries] = [
    ask("retry", "advice", slip.request),
    state.tries[slip.id] ?? [],
  ];
  const tried = advice && optionOf(advice, tries.at(-1));
  const isFound = Boolean(tried && tried.cost < slip.good);
  return {
    advice,
    problem,
    tried,
    isFound,
    isOver: isFound || tries.includes(null),
    tries: tries.length,
  };
}

/** @type {(label: string, cards: Card[]) => Child} */
const line = (label, cards) =>
  h("p.seen", {}, h("b", {}, label), " ", cards.length ? cards.map(cardChip) : "Nothing");

/** @param {Slip} slip */
export function retry(slip) {
  const { advice, problem, tried, isFound, isOver } = verdictOn(slip);
  if (!advice) return failure(problem) ?? h("p.late", {}, "Setting the table…");
  const { options, best, pile, stock, opponent, decision } = advice;
  const [{ score, hand }, upcard] = [slip.request, options.find((x) => x.then)?.card];
  const movesOf = (/** @type {Card | null} */ card) => options.filter((x) => x.card === card);
  /** @param {Option} option */
  const make = ({ action, card }) => attemptAt(slip, { action, card });
  /** @param {Card} card */
  function face(card) {
    const moves = decision === "draw" || isOver ? [] : movesOf(card);
    const note = isOver && card === best.card ? "best" : card === slip.played.card && "played";
    const onclick = () => (moves.length > 1 ? remark({ card }) : make(moves[0]));
    return cardFace(card, {
      ...(note && { class: note, note }),
      ...(moves.length > 0 && { onclick }),
    });
  }
  const offered =
    decision === "draw" ? options : [...movesOf(state.remark.card ?? ""), ...movesOf(null)];
  // Not in the order of their cost, which would give the answer away.
  const buttons = [...offered]
    .sort((a, b) => b.action.localeCompare(a.action))
    .map((x) => button(moveName(x), () => make(x)));
  const layout = layoutOf(/** @type {Card[]} */ (hand), {});
  return h(
    "div.stack.retry",
    {},
    h(
      "div.felt",
      {},
      h(
        "p.seen",
        {},
        score && `You ${score.me}, they ${score.opponent} · `,
        `${stock} in the stock`,
      ),
      line("Pile", pile),
      line("They took", byRank(opponent.known)),
      layoutView(layout, face, upcard && fan("Upcard", [face(upcard)])),
    ),
    h("p", {}, h("b", {}, "You played: "), moveName(slip.played)),
    h(
      "div",
      { role: "status" },
      tried &&
        h(
          "p",
          { class: isFound && "found" },
          moveName(tried),
          isFound ? ": well found." : ` costs ${signed(-tried.cost)}. `,
          !isFound && withChips(tried.reason),
        ),
      isOver
        ? h("p.why", {}, withChips(best.reason))
        : h(
            "p",
            {},
            decision === "draw" ? "What would you do?" : "Tap the card you would put down.",
          ),
    ),
    !isOver &&
      actions(
        buttons,
        button("Show the answer", () => attemptAt(slip, null)),
      ),
  );
}

/** @type {(id: string, decision: ReviewedDecision | CostlyDecision, multiplier?: number) => Slip} */
export const slipOf = (
  id,
  { turn, decision, played: { action, card }, advice_request },
  multiplier = 1,
) => ({
  id: `${id}/${turn}/${decision}`,
  request: advice_request,
  played: { action, card },
  good: multiplier,
});

/** @param {ReviewedDecision | CostlyDecision} x */
export const isSlip = (x) => x.grade !== "good" && x.decision !== "layout";
