// Moves and the advisor's notes, as a player reads them.

/** @import { Child } from "../lib/dom.js" */
/** @import { Advice, Card, LegalMove, Note } from "../lib/types.js" */
import { h } from "../lib/dom.js";
import { titled } from "../lib/words.js";
import { cardChip, withChips } from "./card.js";

/** @type {Record<string, string>} */
const ACTIONS = {
  draw_stock: "Draw from the stock",
  knock: "Knock, discard",
  gin: "Gin, discard",
  big_gin: "Declare big gin",
};
const MOST_NOTES = 3;

/** @param {{ action: string, card: string | null }} move */
export const moveName = ({ action, card }) => [
  ACTIONS[action] ?? titled(action),
  ...(card && action !== "draw_stock" ? [" ", cardChip(card)] : []),
];

/**
 * @param {{ legal: LegalMove[] | null }} standing
 * @param {string} action
 * @param {Card} [card]
 */
export const allows = ({ legal }, action, card) =>
  legal?.some((move) => move.action === action && (!card || move.card === card)) ?? false;

/** @param {Note[]} notes */
const noteList = (notes) =>
  notes.length > 0 &&
  h(
    "ul.notes",
    {},
    notes.slice(0, MOST_NOTES).map(({ text }) => h("li", {}, withChips(text))),
  );

/**
 * The best move and its reasons, for the coach and for a hint.
 * @param {Advice} advice
 * @param {Child} playIt
 * @param {{ then?: Child, warnings?: string[] }} [more]
 */
export const adviceView = ({ best, notes }, playIt, { then, warnings = [] } = {}) =>
  h(
    "div.result.good",
    {},
    h("div.title-bar", {}, h("p.headline", {}, moveName(best)), playIt),
    then,
    h("p", {}, withChips(best.reason)),
    noteList(notes),
    warnings.map((text) => h("p.hint", {}, withChips(text))),
  );
