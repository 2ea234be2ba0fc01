// The whole deck as a 4 × 13 grid to pick from.

import { h } from "../lib/dom.js";
import { state, update } from "../lib/state.js";
import { percent } from "../lib/words.js";
import { cardFace, DECK, RANKS } from "./card.js";

/**
 * @typedef {object} Spot How one card lies in the grid.
 * @property {boolean} [picked] Given where a second tap puts the card back.
 * @property {string | false} [placed] Where the card is, if it lies elsewhere.
 * @property {number} [chance] That the opponent holds it.
 */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
function moveByArrow(event) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const from = buttons.findIndex((button) => button === event.target);
  const to = (from + ARROWS[event.key] + DECK.length) % DECK.length;
  update({ tabStop: DECK[to] });
  buttons[to].focus();
}

/**
 * @param {string} label
 * @param {(card: Card) => Spot} spotOf
 * @param {((card: Card) => void) | null} pick Null while the grid is only to be looked at.
 */
export function deckGrid(label, spotOf, pick) {
  const cards = DECK.map((card) => {
    const { picked, placed, chance } = spotOf(card);
    const hasHeat = chance !== undefined;
    const props = {
      class: placed ? "placed" : null,
      note: placed || (hasHeat ? `${percent(chance)} likely held` : undefined),
      style: { "--heat": chance ?? 0 },
      tabindex: card === state.tabStop ? 0 : -1,
      "aria-pressed": picked,
      // Not `disabled`, which would drop the focus and leave holes for the arrow keys.
      "aria-disabled": !pick,
      onclick: () => {
        update({ tabStop: card });
        pick?.(card);
      },
    };
    return cardFace(
      card,
      props,
      hasHeat && h("span.chance", { "data-print": Math.round(chance * 100) }),
    );
  });
  return h("div.deck", { role: "toolbar", "aria-label": label, onkeydown: moveByArrow }, cards);
}
