// Between practice hands: the showdown, and the score so far.

import { layoutView } from "../cards/layout.js";
import { folded, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted, does, titled } from "../lib/words.js";
import { showdownView, whoScores } from "../score/showdown.js";
import { COMPUTER, ME } from "./game.js";

/** @param {Pick<EndedHand, "showdown"> & Partial<EndedHand>} ended */
export function showdown({ showdown: shown, layouts }) {
  if (shown) return showdownView(shown);
  const hands = [COMPUTER, ME].flatMap((name) => [
    h("h2.eyebrow", {}, does(name, "hold")),
    layouts && layoutView(layouts[name]),
  ]);
  return h(
    "div.stack",
    {},
    notice("The hand is dead", "The stock ran out, and nobody scores."),
    layouts && h("div.felt.shown", {}, hands),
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

/** @type {(sheet: ScoreSheet, reviewed: (number: number) => boolean) => View} */
export function handList({ hands }, reviewed) {
  const lines = hands.map(({ outcome, winner, points }, i) =>
    h(
      "li",
      {},
      h("b", {}, `${i + 1}. `),
      `${titled(outcome)}${winner ? `: ${whoScores({ winner, points })}` : ""} `,
      reviewed(i + 1) &&
        h("a", { href: `#practice/hand/${i + 1}`, "aria-label": `Review hand ${i + 1}` }, "Review"),
    ),
  );
  return h(
    "section.panel.hand-list",
    {},
    folded(`${counted(hands.length, "hand")} so far`, h("ol", {}, lines)),
    h("a", { href: "#practice/game" }, "Review the game"),
  );
}
