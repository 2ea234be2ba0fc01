// Between practice hands: the showdown, and the score so far.

/** @import { EndedHand, ScoreSheet, Showdown } from "../lib/types.js" */
import { layoutView } from "../cards/layout.js";
import { folded } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted, does, titled } from "../lib/words.js";
import { handsShown, whoScores } from "../score/showdown.js";
import { COMPUTER, ME } from "./game.js";

/** @param {Showdown} showdown */
function arithmetic({ outcome, breakdown: { difference, bonus, multiplier } }) {
  if (outcome === "tie") return "The counts are equal.";
  const extra = bonus > 0 ? `, and ${bonus} for the ${titled(outcome).toLowerCase()}` : "";
  return `${difference} between the counts${extra}${multiplier > 1 ? `, all × ${multiplier}` : ""}.`;
}

/** @type {(headline: string, how: string) => ReturnType<typeof h>} */
const verdict = (headline, how) => h("div.result", {}, h("h2", {}, headline), h("p", {}, how));

/** @param {EndedHand} ended */
export function showdown({ showdown: shown, layouts }) {
  if (shown) {
    const headline = `${titled(shown.outcome)}: ${whoScores(shown)}`;
    return h("div.stack", {}, verdict(headline, arithmetic(shown)), handsShown(shown));
  }
  const hands = [COMPUTER, ME].flatMap((name) => [
    h("h3", {}, does(name, "hold")),
    layoutView(layouts[name]),
  ]);
  return h(
    "div.stack",
    {},
    verdict("The hand is dead", "The stock ran out, and nobody scores."),
    h("div.felt.shown", {}, hands),
  );
}

/**
 * The running score. In Hollywood it is of all three games.
 * @param {ScoreSheet} sheet
 * @param {number} hands As of so many.
 */
export function scoreLine({ games, rules }, hands) {
  const score = (/** @type {string} */ name) =>
    h(
      "span",
      {},
      `${name} `,
      h("b", {}, games.map(({ running }) => running[hands - 1]?.[name] ?? 0).join(" / ")),
    );
  const goal = rules.target && h("small", {}, `to ${rules.target}`);
  return h("p.score-line", {}, score(ME), score(COMPUTER), goal);
}

/** @param {ScoreSheet} sheet */
export function handList({ hands }) {
  const lines = hands.map(({ outcome, winner, points }, i) =>
    h(
      "li",
      {},
      h("b", {}, `${i + 1}. `),
      `${titled(outcome)}${winner ? `: ${whoScores({ winner, points })}` : ""}`,
    ),
  );
  return h(
    "section.panel.hand-list",
    {},
    folded(`${counted(hands.length, "hand")} so far`, h("ol", {}, lines)),
  );
}
