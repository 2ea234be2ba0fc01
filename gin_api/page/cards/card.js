// One playing card.

import { h } from "../lib/dom.js";

export const RANKS = [..."A23456789TJQK"];
/** Black and red alternate, as players sort a hand. */
const SUITS = [..."SHCD"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
/** How many cards the page waits for before it takes a hand as complete. */
export const FULL_HAND = 10;

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUIT_NAMES = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };

/** @param {Card} card */
export const cardName = ([rank, suit]) => `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`;

/** @param {Card[]} cards */
export const byRank = (cards) =>
  [...cards].sort((a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]) || a.localeCompare(b));

/**
 * @param {Card[]} cards
 * @param {Card} card
 */
export const toggled = (cards, card) =>
  cards.includes(card) ? cards.filter((held) => held !== card) : [...cards, card];

/**
 * A card's face: a button if it has `onclick`, and otherwise a picture.
 * @param {Card} card
 * @param {Props & { note?: string }} [props] `note` says in words what the card's look says.
 * @param {Child} [footer]
 */
export function cardFace(card, { note, ...props } = {}, footer = null) {
  const [rank, suit] = card;
  return h(
    `${props.onclick ? "button" : "span"}.card.${SUIT_NAMES[suit]}`,
    {
      ...(props.onclick ? { type: "button" } : { role: "img" }),
      "aria-label": note ? `${cardName(card)}, ${note}` : cardName(card),
      "data-card": card,
      ...props,
    },
    h("span.rank", { "data-print": rank === "T" ? "10" : rank }),
    h("span.pip"),
    footer,
  );
}

/**
 * A card within a line of text.
 * @param {Card} card
 */
export const cardChip = (card) => cardFace(card, { class: "chip" });

/**
 * A sentence of the server's, with the cards in it drawn as cards: players do not write `TH`.
 * @param {string} sentence
 * @param {Card[]} [cards] Those it may mention, if it also has names, which could be initials.
 */
export const withChips = (sentence, cards = DECK) =>
  sentence.split(/\b(\w\w)\b/).map((text) => (cards.includes(text) ? cardChip(text) : text));
