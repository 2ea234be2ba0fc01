// Taps on cards that come before the server has said where the hand stands. They wait their turn.

/** @import { Card } from "../lib/types.js" */
/** @import { CoachedHand } from "../saved/format.js" */
import { redraw } from "../lib/dom.js";
import { tabMemory } from "../lib/storage.js";
import { currentGame } from "../saved/current.js";

/** @typedef {{ card: Card, on: "deck" | "hand" }} Tap */

/** They lapse if the hand changes in another way, as by Undo. */
const waiting = tabMemory("taps", { about: "", taps: /** @type {Tap[]} */ ([]) });

/** @param {CoachedHand} hand */
export function waitingTaps(hand) {
  const about = JSON.stringify(hand);
  if (waiting.about !== about) Object.assign(waiting, { about, taps: [] });
  return waiting.taps;
}

export const dropTaps = () => (waiting.taps = []);

/**
 * @param {CoachedHand} hand
 * @param {Tap} tap
 */
export function keepTap(hand, tap) {
  const taps = waitingTaps(hand);
  // A player who sees nothing happen taps again.
  if (JSON.stringify(taps.at(-1)) !== JSON.stringify(tap)) taps.push(tap);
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
    waiting.about = JSON.stringify(currentGame()?.coach);
    redraw();
    if (done) await done.then(redraw);
  });
}
