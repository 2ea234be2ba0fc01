// The decisions of a reviewed hand: the slips first, and the good moves folded away.

import { cardFace, withChips } from "../cards/card.js";
import { fan, layoutView } from "../cards/layout.js";
import { moveName } from "../cards/moves.js";
import { ask } from "../lib/api.js";
import { actions, button, folded } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { state, update } from "../lib/state.js";
import { counted, signed, titled } from "../lib/words.js";
import { attemptAt, retry } from "./retry.js";

/** @typedef {ReviewedDecision | CostlyDecision} Decision */

/** @type {(decision: Decision, layout: Arrangement, slip?: Slip) => Child[]} A slip hides its answer. */
function body({ decision, upcard, played, best, grade, reason, luck }, layout, slip) {
  if (slip && state.trying === slip.id) return [retry(slip)];
  const isHidden = slip && !state.tries[slip.id]?.includes(null);
  /** @param {Card} card */
  const face = (card) => {
    const note = card === best.card && !isHidden ? "best" : card === played.card && "played";
    return cardFace(card, note ? { class: note, note } : {});
  };
  const position = h(
    "div.felt",
    {},
    layoutView(layout, face, upcard && fan("Upcard", [face(upcard)])),
  );
  if (isHidden) {
    const again = button("Try it again", () => update({ trying: slip.id }), { class: "primary" });
    return [
      position,
      actions(
        again,
        button("Show the answer", () => attemptAt(slip, null)),
      ),
    ];
  }
  return [
    position,
    grade !== "good" &&
      h("p", {}, h("b", {}, "Better: "), decision === "layout" ? "another layout" : moveName(best)),
    h("p.why", {}, withChips(reason)),
    luck !== null && h("p.hint", {}, `Luck of the draw: ${signed(luck)}`),
  ];
}

/** @type {(decision: Decision, content: Child[], open: boolean) => View} */
function row({ hand, turn, played, loss, grade }, content, open) {
  const summary = h(
    "summary",
    {},
    h(
      "span",
      {},
      h("b", {}, typeof hand === "number" && `Hand ${hand} · `, `Turn ${turn + 1}: `),
      moveName(played),
    ),
    h("em.badge", {}, titled(grade), grade !== "good" && ` ${signed(-loss)}`),
  );
  return h(
    "li.decision",
    { class: `grade-${grade}` },
    h("details", { open }, summary, h("div.stack", {}, content)),
  );
}

/**
 * @template {Decision} D
 * @param {D[]} decisions
 * @param {(decision: D) => Slip} [asSlip] With it, a slip can be tried again before its answer is shown.
 */
export function decisionList(decisions, asSlip) {
  const hands = decisions.map((x) => /** @type {Card[]} */ (x.advice_request.hand));
  const layouts = ask("decisions", "analyze/batch", { hands }).reply?.results;
  const most = Math.max(...decisions.map(({ loss }) => loss));
  const worst = decisions.find(({ loss, grade }) => loss === most && grade !== "good");
  /** @param {boolean} good */
  const rows = (good) =>
    decisions.flatMap((decision, i) => {
      if (good !== (decision.grade === "good")) return [];
      const layout = { melds: [], deadwood_cards: hands[i], ...layouts?.[i] };
      return row(
        decision,
        body(decision, layout, good ? undefined : asSlip?.(decision)),
        decision === worst,
      );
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
