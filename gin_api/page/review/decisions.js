// The decisions of a reviewed hand: the slips first, and the good moves folded away.

/** @import { Question } from "../lib/api.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Arrangement } from "../cards/layout.js" */
/** @import { BatchAnalysis, Card, ReviewedDecision } from "../lib/types.js" */
import { cardFace, withChips } from "../cards/card.js";
import { fan, layoutView } from "../cards/layout.js";
import { moveName } from "../cards/moves.js";
import { question } from "../lib/api.js";
import { folded } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted, signed, titled } from "../lib/words.js";

/**
 * @typedef {(decision: ReviewedDecision, layout: Arrangement, answer: Child[]) => Child[]} Quiz It
 *   decides when a slip's answer is shown.
 */

/** @type {Question<BatchAnalysis>} */
const askLayouts = question("analyze/batch");

/**
 * The cards as they were.
 * @param {ReviewedDecision} decision
 * @param {Arrangement} layout
 * @param {(card: Card) => (() => unknown) | undefined} [tapOf]
 */
export function position({ upcard, played }, layout, tapOf) {
  const face = (/** @type {Card} */ card) =>
    cardFace(card, {
      ...(card === played.card && { class: "advised", note: "played" }),
      onclick: tapOf?.(card),
    });
  return h("div.felt", {}, layoutView(layout, face, upcard && fan("Upcard", [face(upcard)])));
}

/**
 * @param {ReviewedDecision} reviewed
 * @param {Arrangement} layout
 */
function answer(reviewed, layout) {
  const { decision, best, grade, reason, luck } = reviewed;
  const better = decision === "layout" ? "another layout" : moveName(best);
  return [
    position(reviewed, layout),
    grade !== "good" && h("p", {}, h("b", {}, "Better: "), better),
    h("p.why", {}, withChips(reason)),
    luck !== null && h("p.hint", {}, `Luck of the draw: ${signed(luck)}`),
  ];
}

/**
 * @param {ReviewedDecision} decision
 * @param {Child[]} body
 * @param {boolean} open
 */
function row({ turn, played, loss, grade }, body, open) {
  const summary = h(
    "summary",
    {},
    h("span", {}, h("b", {}, `Turn ${turn + 1}: `), moveName(played)),
    h("em.badge", {}, titled(grade), grade !== "good" && ` ${signed(-loss)}`),
  );
  return h(
    "li.decision",
    { class: `grade-${grade}` },
    h("details", { open }, summary, h("div.stack", {}, body)),
  );
}

/**
 * @param {ReviewedDecision[]} decisions
 * @param {Quiz} [quiz]
 */
export function decisionList(decisions, quiz) {
  const layouts = askLayouts({ hands: decisions.map(({ hand }) => hand) }).reply?.results;
  const most = Math.max(...decisions.map(({ loss }) => loss));
  const worst = decisions.find(({ loss, grade }) => loss === most && grade !== "good");
  /** @param {boolean} good */
  const rows = (good) =>
    decisions.flatMap((decision, i) => {
      if (good !== (decision.grade === "good")) return [];
      const layout = { melds: [], deadwood_cards: decision.hand, ...layouts?.[i] };
      const told = answer(decision, layout);
      const body = quiz && !good ? quiz(decision, layout, told) : told;
      return row(decision, body, decision === worst);
    });
  const [slips, good] = [rows(false), rows(true)];
  return h(
    "section.panel.decisions",
    {},
    h("h2", {}, slips.length > 0 ? "What you could have done better" : "Every move was good"),
    h("ol", {}, slips),
    good.length > 0 && folded(counted(good.length, "good move"), h("ol", {}, good)),
  );
}
