// A hand as it lies on the table: fans of melds, then the deadwood.

import { ask } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { titled } from "../lib/words.js";
import { byRank, cardFace } from "./card.js";
import { acesOf } from "./fields.js";

/** @typedef {Omit<Layout, "deadwood"> & { deadwood?: number }} Arrangement */

/**
 * @param {string} caption
 * @param {View[]} cards
 */
export const fan = (caption, cards) =>
  cards.length > 0 &&
  h("div.fan", {}, h("div.fan-cards", {}, cards), h("span.caption", {}, caption));

/** @param {...(Child | Child[])} fans */
export const spread = (...fans) => h("div.spread", {}, ...fans);

/** @type {(layout: Arrangement, face: (card: Card) => View) => Child} */
export const deadwoodFan = ({ deadwood, deadwood_cards }, face) =>
  fan(deadwood === undefined ? "" : `Deadwood ${deadwood}`, byRank(deadwood_cards).map(face));

/**
 * @param {Arrangement} layout
 * @param {(card: Card) => View} [face]
 * @param {Child} [aside] One more fan, after the deadwood.
 */
export function layoutView(layout, face = (card) => cardFace(card), aside = null) {
  const melds = layout.melds.map((meld) => fan(titled(meld.type), meld.cards.map(face)));
  return spread(melds, deadwoodFan(layout, face), aside);
}

/**
 * Lay out the cards held now by an analysis that may be a tap behind, so that a tap shows at once
 * and the melds do not fall apart while the server is asked.
 * @param {Card[]} cards
 * @param {Analysis | null | undefined} analysis
 * @returns {Arrangement}
 */
export function arranged(cards, analysis) {
  const allHeld = (/** @type {Card[]} */ some) => some.every((card) => cards.includes(card));
  if (analysis?.hand.length === cards.length && allHeld(analysis.hand)) return analysis;
  const melds = analysis?.melds.filter((meld) => allHeld(meld.cards)) ?? [];
  const melded = melds.flatMap((meld) => meld.cards);
  return { melds, deadwood_cards: cards.filter((card) => !melded.includes(card)) };
}

/**
 * The one hand that a screen holds, laid out as well as is known so far.
 * @param {Card[]} cards
 * @param {Rules} rules
 */
export const layoutOf = (cards, rules) =>
  arranged(
    cards,
    ask("layout", "analyze", cards.length > 0 ? { hand: cards, rules: acesOf(rules) } : null)
      .latest,
  );
