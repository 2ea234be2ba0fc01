// Taps that come before the server has said where the hand stands. They wait their turn.

import { state, update } from "../lib/state.js";
import { currentGame } from "../saved/current.js";

/**
 * @typedef {object} Tap
 * @property {"deck" | "hand" | "take" | "pass" | "knock"} on A card in one of two places, or a button.
 * @property {Card} card Empty for a button.
 * @property {boolean} [again]
 */

/** @param {CoachedHand} hand They lapse if it changes by anything but a move or a mend in this tab. */
export const waitingTaps = (hand) =>
  state.taps.about === JSON.stringify(hand) ? state.taps.waiting : [];

/** @param {Tap[]} waiting For the coach's hand as it now is. */
export const letWait = (waiting) =>
  update({ taps: { about: JSON.stringify(currentGame()?.coach), waiting } });

/** @type {(hand: CoachedHand, tap: Tap) => void} */
export function keepTap(hand, tap) {
  const taps = waitingTaps(hand);
  const last = taps.at(-1);
  // The same tap again throws a card that was just drawn, or else only asks if the page heard.
  if (last?.card !== tap.card || last.on !== tap.on || tap.on === "pass") letWait([...taps, tap]);
  else if (!last.again && tap.card) letWait([...taps, { ...tap, again: true }]);
}
