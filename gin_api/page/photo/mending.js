// Putting one of a picture's cards right. The first tap was on its name, and any tap here ends it.

import { cardChip } from "../cards/card.js";
import { deckGrid } from "../cards/deck.js";
import { actions, button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { holderOf, loupe } from "./picture.js";

/**
 * Who holds most of the cards that lay with one another.
 * @param {Holder[]} holders
 * @param {Card[]} cards
 * @returns {number} -1 if nobody holds any.
 */
export function mainHolder(holders, cards) {
  const held = holders.map((holder) => holder.cards.filter((card) => cards.includes(card)).length);
  return held.indexOf(Math.max(1, ...held));
}

/** @type {(picture: Picture, hand: number | null) => Card[]} */
export const cardsOf = ({ marks }, hand) =>
  marks.filter((mark) => mark.hand === hand).map(({ card }) => card);

/**
 * @param {Picture} picture
 * @param {Mark} mark
 * @param {Holder[]} holders
 * @param {(hands: Card[][], marks: Mark[]) => void} done It is given every holder's cards.
 */
export function mender(picture, mark, holders, done) {
  const holder = holderOf(holders, mark.card);

  /** @type {(card: Card, to: number) => void} */
  function put(card, to) {
    const hands = holders.map(({ cards }) => cards.filter((x) => x !== card && x !== mark.card));
    // A hand may be one over for a moment, on the way to an exchange. A lone place may not.
    if (to >= 0) hands[to] = holders[to].most === 1 ? [card] : [...hands[to], card];
    const others = (/** @type {Mark} */ x) => (x.card === card ? { ...x, sure: false } : x);
    const mended = to < 0 ? [] : { ...mark, card, sure: true };
    done(
      hands,
      picture.marks.flatMap((x) => (x === mark ? mended : others(x))),
    );
  }

  const home = holder >= 0 ? holder : Math.max(0, mainHolder(holders, cardsOf(picture, mark.hand)));
  const moves = holders.map(({ name, cards, most }, to) => {
    const label = to === holder ? "It is right" : `${holder < 0 ? "Add" : "Move"} to ${name}`;
    const isFull = to !== holder && most > 1 && cards.length > most;
    return !isFull && button(label, () => put(mark.card, to));
  });
  const others = mark.alternatives.filter((card) => card !== mark.card);
  return h(
    "div.stack.mender",
    { key: mark.card, reveal: true },
    h(
      "div.closer",
      {},
      loupe(picture, mark),
      h(
        "p",
        { role: "status" },
        "If this is not ",
        cardChip(mark.card),
        ", tap the right card.",
        others.length > 0 ? [" It may be ", ...others.map(cardChip)] : null,
      ),
    ),
    deckGrid(
      "The right card",
      (card) => ({ picked: card === mark.card }),
      (card) => put(card, home),
    ),
    actions(
      moves,
      button("Leave out", () => put(mark.card, -1)),
    ),
  );
}
