// A hand at a glance: what it was worth after each decision, what each gave up, and each draw's luck.

import { h } from "../lib/dom.js";
import { signed } from "../lib/words.js";

const [WIDTH, HEIGHT] = [320, 110];
const [LEFT, RIGHT, TOP, BOTTOM] = [32, 312, 10, 90];
const MOST_LABELS = 8;

/** @param {ReviewedDecision[]} decisions */
export function chart(decisions) {
  const worths = decisions.map(({ played }) => played.expected_points);
  const values = decisions.flatMap(({ loss, luck }, i) => [worths[i], worths[i] + loss, luck ?? 0]);
  const high = Math.ceil(Math.max(1, ...values) / 5) * 5;
  const low = Math.floor(Math.min(0, ...values) / 5) * 5;
  const step = (RIGHT - LEFT) / decisions.length;
  const x = (/** @type {number} */ i) => LEFT + step * (i + 0.5);
  const y = (/** @type {number} */ points) =>
    BOTTOM - ((points - low) / (high - low)) * (BOTTOM - TOP);

  // A line too near the zero line would write its number over the other's.
  const levels = [0, ...[high, low].filter((points) => Math.abs(y(points) - y(0)) > 12)];
  const grid = levels.flatMap((points) => [
    h("line.rule", { x1: LEFT, x2: RIGHT, y1: y(points), y2: y(points) }),
    h(
      "text",
      { x: LEFT - 4, y: y(points) + 4, "text-anchor": "end" },
      String(points).replace("-", "−"),
    ),
  ]);
  /** @type {(kind: string, i: number, from: number, to: number) => ReturnType<typeof h>} */
  const upright = (kind, i, from, to) =>
    h("line", { class: kind, x1: x(i), x2: x(i), y1: y(from), y2: y(to) });
  const turns = [...new Set(decisions.map(({ turn }) => turn))];
  const labelEvery = Math.ceil(turns.length / MOST_LABELS);
  /** @type {(turn: number, i: number) => boolean} */
  const isLabelled = (turn, i) =>
    turn !== decisions[i + 1]?.turn && turns.indexOf(turn) % labelEvery === 0;
  const marks = decisions.map(({ turn, grade, loss }, i) =>
    h(
      "g",
      { class: `grade-${grade}` },
      upright("loss", i, worths[i], worths[i] + loss),
      h("circle", { cx: x(i), cy: y(worths[i]), r: 3.5 }),
      isLabelled(turn, i) &&
        h("text", { x: x(i), y: HEIGHT - 4, "text-anchor": "middle" }, turn + 1),
    ),
  );
  const label = `Expected points went from ${signed(worths[0])} to ${signed(worths[worths.length - 1])}.`;
  return h(
    "figure.chart",
    {},
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      decisions.map(({ luck }, i) => luck !== null && upright("luck", i, 0, luck)),
      grid,
      h("polyline", { points: worths.map((points, i) => `${x(i)},${y(points)}`).join(" ") }),
      marks,
    ),
    h(
      "figcaption.hint",
      {},
      "Expected points by turn. A stalk is what a move gave up, and a pale bar a draw’s luck.",
    ),
  );
}
