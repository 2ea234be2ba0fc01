// Taps on cards that come before the server has said where the hand stands. They wait their turn.

/** @import { Card } from "../lib/types.js" */
/** @import { CoachedHand } from "../saved/format.js" */
import { redraw } from "../lib/dom.js";
import { tabMemory } from "../lib/storage.js";
import { currentGame } from "../saved/current.js";

/** @typedef {{ card: Card, on: "deck" | "hand", again?: boolean }} Tap */

/** They lapse if the hand changes in a way that is not a move or a mend in this tab. */
const waiting = tabMemory("taps", { about: "", taps: /** @type {Tap[]} */ ([]) });

/**
 * @param {CoachedHand} hand
 * @returns {Tap[]} Oldest first, to be changed in place.
 */
export function waitingTaps(hand) {
  const about = JSON.stringify(hand);
  if (waiting.about !== about) Object.assign(waiting, { about, taps: [] });
  return waiting.taps;
}

/**
 * Let the taps go on waiting, after the hand has been changed.
 * @param {CoachedHand} before
 */
export function carryTapsOver(before) {
  waitingTaps(before);
  waiting.about = JSON.stringify(currentGame()?.coach);
}

/**
 * @param {CoachedHand} hand
 * @param {Tap} tap
 */
export function keepTap(hand, tap) {
  const taps = waitingTaps(hand);
  const last = taps.at(-1);
  // The same tap again throws a card that was just drawn, or else only asks if the page heard.
  if (last?.card !== tap.card || last.on !== tap.on) taps.push(tap);
  else if (!last.again) taps.push({ ...tap, again: true });
}

/**
 * Play the oldest, once this redraw is over.
 * @param {CoachedHand} hand
 * @param {(tap: Tap) => Promise<void> | void} play
 */
export function playNextTap(hand, play) {
  const [tap] = waitingTaps(hand);
  if (!tap) return;
  queueMicrotask(async () => {
    if (waiting.taps[0] !== tap) return;
    waiting.taps.shift();
    const done = play(tap);
    redraw();
    if (done) await done.then(redraw);
  });
}
