// Two sides' record against each other, over all their games.

import { h } from "../lib/dom.js";
import { money } from "../lib/words.js";

const [WIDTH, HEIGHT, EDGE] = [320, 80, 8];

/** @typedef {{ sheet: ScoreSheet, stake: number | null, sides: string[] }} Meeting */

/** @type {Record<string, (lines: SheetLine[], wins: number) => number>} By one side's winning lines. */
const FIGURES = {
  "Games won": (_, wins) => wins,
  "Hands won": (lines) => lines.length,
  Gins: (lines) => lines.filter((x) => x.outcome.endsWith("gin")).length,
  Undercuts: (lines) => lines.filter((x) => x.outcome === "undercut").length,
  "Biggest hand": (lines) => lines.reduce((most, { points }) => Math.max(most, points), 0),
};

/** @type {(names: string[], finished: Meeting[]) => Child} */
function graph(names, finished) {
  const inMoney = finished.some(({ stake }) => stake);
  const balances = [0];
  for (const { sheet, sides } of finished) {
    const [{ to = "", points = 0, amount = 0 } = {}] = sheet.settlement;
    balances.push(
      balances[balances.length - 1] + (inMoney ? amount : points) * (to === sides[0] ? 1 : -1),
    );
  }
  const [low, high, last] = [
    Math.min(...balances),
    Math.max(...balances),
    balances[finished.length],
  ];
  const x = (/** @type {number} */ k) => EDGE + ((WIDTH - 2 * EDGE) * k) / finished.length;
  const y = (/** @type {number} */ n) =>
    EDGE + ((HEIGHT - 2 * EDGE) * (high - n)) / (high - low || 1);
  const lead = inMoney ? money(Math.abs(last)) : `${Math.abs(last)} points`;
  const words = `${names[0]}’s balance, game by game. ${Math.abs(last) < 0.005 ? "They are level" : `${names[last > 0 ? 0 : 1]} is up ${lead}`}.`;
  return h(
    "figure.chart",
    {},
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
      h("line.rule", { x1: 0, x2: WIDTH, y1: y(0), y2: y(0) }),
      h("polyline", { points: balances.map((n, k) => `${x(k)},${y(n)}`).join(" ") }),
      balances.map((n, k) => h("circle", { cx: x(k), cy: y(n), r: 2.5 })),
    ),
    h("figcaption.hint", {}, words),
  );
}

/** @type {(names: string[], meetings: Meeting[]) => View} The oldest meeting is first. */
export function record(names, meetings) {
  /** @type {(figure: typeof FIGURES[string], side: number) => number} */
  function figureOf(figure, side) {
    const lines = meetings.flatMap(({ sheet, sides }) =>
      sheet.hands.filter((x) => x.counted && x.winner === sides[side]),
    );
    const wins = meetings.flatMap(({ sheet, sides }) =>
      sheet.games.filter((x) => x.winner === sides[side]),
    );
    return figure(lines, wins.length);
  }
  const rows = Object.entries(FIGURES).map(([title, figure]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      names.map((_, side) => h("td", {}, figureOf(figure, side))),
    ),
  );
  const head = h(
    "tr",
    {},
    h("td"),
    names.map((name) => h("th", { scope: "col" }, name)),
  );
  const finished = meetings.filter(({ sheet }) => sheet.finished);
  return h(
    "div.panel.record",
    {},
    h("table", { "aria-label": "Record" }, h("thead", {}, head), h("tbody", {}, rows)),
    names.length === 2 && finished.length > 0 && graph(names, finished),
  );
}
