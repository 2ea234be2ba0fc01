// The score sheet for a spreadsheet.

import { titled } from "../lib/words.js";
import { columnsOf, TOTALS } from "../score/sheet.js";

/** Without it, Excel misreads every name that is not ASCII. */
const BYTE_ORDER_MARK = "\uFEFF";

/** @param {string | number | null} value */
function cell(value) {
  if (typeof value === "number") return String(value);
  if (!value) return "";
  // A spreadsheet would run `=1+1` and make a date of `1/2`. An apostrophe keeps them text.
  const text = /^\p{L}/u.test(value) ? value : `'${value}`;
  return `"${text.replaceAll('"', '""')}"`;
}

/**
 * @param {Game} game
 * @param {ScoreSheet} sheet
 */
export function sheetCsv(game, sheet) {
  const columns = columnsOf(game, sheet);
  const names = columns.map(({ side, index }) =>
    sheet.games.length > 1 ? `${side} (game ${index + 1})` : side,
  );
  const rows = [
    ["Hand", "Dealer", "Outcome", "Winner", "Points", ...names],
    ...sheet.hands.map((row, hand) => [
      hand + 1,
      row.dealer,
      titled(row.outcome) + (row.counted ? "" : " (not counted)"),
      row.winner,
      row.points,
      ...columns.map(({ running }) => running[hand]),
    ]),
    ...TOTALS.map((line) => [
      ...[titled(line), "", "", "", ""],
      ...columns.map(({ score }) => score[line]),
    ]),
    ...sheet.settlement.flatMap(({ from, to, points, amount }) => [
      ["Settlement", from, "pays", to, points],
      ...(amount === undefined ? [] : [["Money", from, "pays", to, amount]]),
    ]),
  ];
  const padded = rows.map((row) => rows[0].map((_, i) => cell(row[i])));
  return BYTE_ORDER_MARK + padded.map((row) => `${row.join(",")}\r\n`).join("");
}
