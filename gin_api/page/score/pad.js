// The score pad: a line for each hand, a column for each side, and the totals beneath.

import { multiplierOf } from "../cards/fields.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { state, update } from "../lib/state.js";
import { shortened, titled } from "../lib/words.js";
import { currentId } from "../saved/current.js";
import { columnsOf, TOTALS } from "./sheet.js";
import { sideNames } from "./seating.js";
import { editHand } from "./unfinished.js";

/** @typedef {ReturnType<typeof columnsOf>[number]} Column */

/** What fits across a phone. With more, Hollywood's games get a pad each. */
const MOST_LETTERS = 36;
const FEWEST_LETTERS = 6;
/** A sheet that has run for years would take a phone seconds to draw at every tap. */
const LINES_AT_A_TIME = 100;

const linesShown = () => state.lines[currentId()] ?? LINES_AT_A_TIME;

/**
 * @param {Game} game
 * @param {number} index
 * @param {string} summary
 */
function rowHeading(game, index, summary) {
  const props = {
    type: "button",
    "aria-label": `Edit hand ${index + 1} ${summary}`,
    onclick: () => editHand(game, index),
  };
  const review = {
    href: `#review/${game.hands[index].id}`,
    "aria-label": `Review hand ${index + 1}`,
  };
  return h(
    "th",
    { scope: "row" },
    h("button.hand", props, h("b", {}, index + 1), " ", h("span", {}, summary)),
    game.hands[index].coached && h("a.review-link", review, "Review"),
  );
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
 * @param {Entry} entry
 * @returns {string}
 */
function asEntered({ tables, knocker, winner, points }) {
  if (tables) return tables.map(asEntered).join("; ");
  if (knocker) return `${knocker.name} knocked`;
  return winner ? `${winner} won ${points}` : "Dead hand";
}

/**
 * As in " ♠ × 2". With teams, it is said of each table that was doubled.
 * @param {Game} game
 * @param {Entry} entry
 * @param {SheetLine} row
 */
function doubling({ rules }, entry, row) {
  const marks = (entry.tables ?? [entry]).map(({ first_upcard, multiplier: agreed = 1 }, n) => {
    const { showdown } = row.tables?.[n] ?? row;
    const times = showdown?.breakdown.multiplier ?? multiplierOf(rules, first_upcard, agreed);
    return times > 1 ? ` ${times > agreed ? "♠\u00a0" : ""}×\u00a0${times}` : "";
  });
  return marks.join("");
}

/**
 * @param {Game} game
 * @param {Scoring} scoring
 * @param {Column[]} columns None, without a sheet.
 */
function rows(game, { sheet, scored, refused }, columns) {
  const colspan = columns.length || sideNames(game).length;
  if (game.hands.length === 0)
    return h("tr", {}, h("td.blank", { colspan: colspan + 1 }, "No hands yet"));
  const hidden = Math.max(0, game.hands.length - linesShown());
  return game.hands.slice(hidden).map((entry, place) => {
    const hand = hidden + place;
    const row = hand < scored && !(hand in refused) && sheet?.hands[hand];
    if (!row) {
      const heading = rowHeading(game, hand, hand in refused ? "Needs mending" : "Not yet scored");
      return h(
        "tr",
        { class: hand in refused && "refused" },
        heading,
        h("td.unscored", { colspan }, asEntered(entry)),
      );
    }
    const heading = rowHeading(
      game,
      hand,
      row.counted ? titled(row.outcome) + doubling(game, entry, row) : "Not counted",
    );
    return h(
      "tr",
      {
        key: entry.id,
        class: entry.id === state.remark.saved && "saved",
        reveal: entry.id === state.remark.saved && !columns[0]?.index,
      },
      heading,
      columns.map((column) => scoreCell(row, hand, column)),
    );
  });
}

/**
 * @param {Column[]} columns
 * @param {boolean} settled
 */
function totals(columns, settled) {
  const earned = (/** @type {(typeof TOTALS)[number]} */ line) =>
    settled && columns.some(({ score }) => score[line] > 0);
  return TOTALS.filter((line) => line === "points" || line === "boxes" || earned(line)).map(
    (line) => {
      const cells = columns.map(({ score }) => h("td", {}, score[line]));
      return h("tr", { class: line }, h("th", { scope: "row" }, titled(line)), cells);
    },
  );
}

/**
 * @param {Game} game
 * @param {Scoring} scoring
 * @param {Column[]} columns
 */
function table(game, scoring, columns) {
  const { sheet, current } = scoring;
  const games = [...new Set(columns.map(({ index }) => index))];
  const colspan = columns.length / games.length;
  const gameNames = games.map((index) => h("th", { colspan, scope: "col" }, `Game ${index + 1}`));
  const sides = sideNames(game, sheet);
  const heads = sheet ? columns : sides.map((side) => ({ side, won: false }));
  const short = shortened(sides, Math.floor(MOST_LETTERS / heads.length));
  const names = heads.map(({ side, won }) => {
    const name = h("span.name", { "data-short": short[sides.indexOf(side)] }, h("span", {}, side));
    return h("th", { scope: "col", title: side, class: current && won && "won" }, name);
  });
  const letters = heads.length * Math.max(...short.map((name) => name.length));
  const settled = current && games.some((index) => sheet?.games[index].finished);
  return h(
    "table",
    { "aria-label": "Score sheet", class: names.length > 2 && "crowded" },
    h(
      "thead",
      {},
      (sheet?.games.length ?? 1) > 1 && h("tr.games", {}, h("td"), gameNames),
      h("tr", { style: { "--letters": letters } }, h("th", { scope: "col" }, "Hand"), names),
    ),
    h("tbody", {}, rows(game, scoring, columns)),
    sheet && h("tfoot", {}, totals(columns, settled)),
  );
}

/**
 * @param {Game} game
 * @param {Scoring} scoring
 */
export function pad(game, scoring) {
  const { sheet } = scoring;
  const columns = sheet ? columnsOf(game, sheet) : [];
  const widest = Math.max(FEWEST_LETTERS, ...columns.map(({ side }) => side.length));
  const pages =
    sheet && columns.length * widest > MOST_LETTERS
      ? sheet.games.map((_, n) => columns.filter(({ index }) => index === n))
      : [columns];
  const showMore = () => update({ lines: { ...state.lines, [currentId()]: 2 * linesShown() } });
  return h(
    "div.pad",
    {},
    game.hands.length > linesShown() && button("Show earlier hands", showMore, { class: "quiet" }),
    pages.map((page) => table(game, scoring, page)),
  );
}
