// The top of a review: the hand's graph, with skill and luck in figures.

import { notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted, signed } from "../lib/words.js";
import { chart } from "./chart.js";
import { lossOf } from "./form.js";

/** @type {(title: string, points: number, words: string) => ReturnType<typeof h>} */
const figure = (title, points, words) =>
  h(
    "div",
    {},
    h("p.eyebrow", {}, title),
    h("p.figure", {}, signed(points)),
    h("p.hint", {}, words),
  );

/** @param {Review | null} review */
export function overview(review) {
  if (!review) return notice("Reviewing…", "Every decision is being weighed again.");
  const { decisions, summary } = review;
  if (decisions.length === 0) return notice("Nothing to grade", "There was no decision to make.");
  return h(
    "div.panel.overview",
    {},
    chart(decisions),
    h(
      "div.standings",
      {},
      figure("Skill", -lossOf(decisions), `over ${counted(decisions.length, "decision")}`),
      figure("Luck", summary.luck, "in draws from the stock"),
    ),
  );
}
