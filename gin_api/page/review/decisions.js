// Each decision of a reviewed hand: the cards as they were, the move, and any better one.

/** @import { Question } from "../lib/api.js" */
/** @import { BatchAnalysis, BatchResult, ReviewedDecision } from "../lib/types.js" */
import { cardFace, withChips } from "../cards/card.js";
import { fan, layoutView } from "../cards/layout.js";
import { moveName } from "../coach/advice.js";
import { question } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { signed, titled } from "../lib/words.js";

/** @type {Question<BatchAnalysis>} */
const askLayouts = question("analyze/batch");

/**
 * @param {ReviewedDecision} reviewed
 * @param {BatchResult} [layout]
 */
function decisionView(reviewed, { melds = [], deadwood_cards = reviewed.hand, deadwood } = {}) {
  const { turn, decision, upcard, played, best, loss, grade, reason, luck } = reviewed;
  const wasBest =
    decision !== "layout" && played.action === best.action && played.card === best.card;
  const face = (/** @type {string} */ card) =>
    cardFace(card, card === played.card ? { class: "advised", note: "played" } : {});
  return h(
    "li.panel.decision",
    { class: `grade-${grade}` },
    h(
      "div.title-bar",
      {},
      h("h2", {}, `Turn ${turn + 1}: ${decision}`),
      h("em.badge", {}, titled(grade), grade !== "good" && ` ${signed(-loss)}`),
    ),
    h(
      "div.felt",
      {},
      layoutView(
        { melds, deadwood_cards, deadwood },
        face,
        upcard && fan("Upcard", [face(upcard)]),
      ),
    ),
    h("p", {}, h("b", {}, "You: "), moveName(played)),
    !wasBest &&
      loss > 0 &&
      h("p", {}, h("b", {}, "Better: "), decision === "layout" ? "another layout" : moveName(best)),
    h("p.why", {}, withChips(reason)),
    luck !== null && h("p.hint", {}, `Luck of the draw: ${signed(luck)}`),
  );
}

/** @param {ReviewedDecision[]} decisions */
export function decisionList(decisions) {
  const layouts = askLayouts({ hands: decisions.map(({ hand }) => hand) }).reply?.results;
  return h(
    "ol.stack",
    {},
    decisions.map((decision, i) => decisionView(decision, layouts?.[i])),
  );
}
