// The score pad: a line for each hand, a column for each side, and the totals beneath.

/** @import { SheetLine, ScoreSheet } from "../lib/types.js" */
/** @import { Entry, Game } from "../saved/format.js" */
import { h } from "../lib/dom.js";
import { titled } from "../lib/words.js";
import { editHand } from "./entry.js";
import { columnsOf, TOTALS } from "./sheet.js";

/** @typedef {ReturnType<typeof columnsOf>[number]} Column */

/** More than this do not fit a phone, so Hollywood's games then get a pad each. */
const MOST_COLUMNS = 6;

/**
 * @param {Game} game
 * @param {number} index
 * @param {string} summary
 */
function handButton(game, index, summary) {
  const props = {
    type: "button",
    "aria-label": `Edit hand ${index + 1} ${summary}`,
    onclick: () => editHand(game, index),
  };
  return h("button.hand", props, h("b", {}, index + 1), " ", h("span", {}, summary));
}

/**
 * As on paper, a column is written in only when it grows.
 * @param {SheetLine} row
 * @param {number} hand
 * @param {Column} column
 */
function scoreCell(row, hand, { side, index, running }) {
  if (row.winner !== side || !row.games.includes(index)) return h("td");
  return h("td", {}, h("small", {}, `+${row.points}`), " ", h("b", {}, running[hand]));
}

/**
 * @param {Game} game
 * @param {ScoreSheet} sheet
 * @param {Column[]} columns
 */
function table(game, sheet, columns) {
  const games = [...new Set(columns.map(({ index }) => index))];
  const colspan = columns.length / games.length;
  const gameNames = games.map((index) => h("th", { colspan, scope: "col" }, `Game ${index + 1}`));
  const names = columns.map(({ side, won }) =>
    h("th", { scope: "col", title: side, class: won && "won" }, side),
  );
  const hands = sheet.hands.map((row, hand) => {
    const summary = row.counted ? titled(row.outcome) : "Not counted";
    const cells = columns.map((column) => scoreCell(row, hand, column));
    return h("tr", {}, h("th", { scope: "row" }, handButton(game, hand, summary)), cells);
  });
  const blank = h("tr", {}, h("td.blank", { colspan: columns.length + 1 }, "No hands yet"));

  const settled = games.some((index) => sheet.games[index].finished);
  const earned = (/** @type {(typeof TOTALS)[number]} */ line) =>
    settled && columns.some(({ score }) => score[line] > 0);
  const totals = TOTALS.filter((line) => line === "points" || line === "boxes" || earned(line)).map(
    (line) => {
      const cells = columns.map(({ score }) => h("td", {}, score[line]));
      return h("tr", { class: line }, h("th", { scope: "row" }, titled(line)), cells);
    },
  );

  return h(
    "table",
    { "aria-label": "Score sheet", class: columns.length > 3 && "crowded" },
    h(
      "thead",
      {},
      sheet.games.length > 1 && h("tr.games", {}, h("td"), gameNames),
      h("tr", {}, h("th", { scope: "col" }, "Hand"), names),
    ),
    h("tbody", {}, hands.length ? hands : blank),
    h("tfoot", {}, totals),
  );
}

/**
 * @param {Game} game
 * @param {ScoreSheet} sheet
 */
export function pad(game, sheet) {
  const columns = columnsOf(game, sheet);
  const pages =
    columns.length > MOST_COLUMNS
      ? sheet.games.map((_, n) => columns.filter(({ index }) => index === n))
      : [columns];
  const tables = pages.map((page) => table(game, sheet, page));
  return h("div.pad", {}, tables);
}

/**
 * @param {Entry} entry
 * @returns {string}
 */
function asEntered({ tables, knocker, winner, points }) {
  if (tables) return tables.map(asEntered).join("; ");
  if (knocker) return `${knocker.name} knocked`;
  return winner ? `${winner} won ${points}` : "Dead hand";
}

/**
 * The hands without their scores, so that they can be seen and corrected with no sheet to show.
 * @param {Game} game
 */
export function unscoredPad(game) {
  const hands = game.hands.map((entry, i) => h("li", {}, handButton(game, i, asEntered(entry))));
  return h("div.pad", {}, h("ol", { "aria-label": "Hands, not yet scored" }, hands));
}
