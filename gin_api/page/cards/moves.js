// Moves and the advisor's notes, as a player reads them.

import { folded } from "../lib/controls.js";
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

/**
 * The best move in one sentence, with the rest a tap away. It is for the coach and for a hint.
 * @type {(advice: Advice, playIt: Child) => View}
 */
export function adviceView({ best, notes, warnings }, playIt) {
  const more = notes.map(({ text }) => h("li", {}, withChips(text)));
  return h(
    "div.result.good",
    {},
    h("div.title-bar", {}, h("p.headline", {}, moveName(best)), playIt),
    h("p", {}, withChips(best.reason)),
    warnings.map((text) => h("p.hint", {}, withChips(text))),
    more.length > 0 && folded("More", h("ul.notes", {}, more)),
  );
}
