// The computer's moves all come in one reply. They are shown one at a time, so that they can be followed.

import { redraw } from "../lib/dom.js";
import { state, update } from "../lib/state.js";
import { COMPUTER } from "./game.js";

const STEP_MS = 550;

let timer = 0;

function step() {
  timer = setTimeout(() => {
    update({ unshown: state.unshown - 1 });
    if (state.unshown > 0) step();
    redraw();
  }, STEP_MS);
}

/** @param {GameStanding} standing */
export function beginShowing({ played }) {
  clearTimeout(timer);
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  update({ unshown: isStill ? 0 : played.filter(({ player }) => player === COMPUTER).length });
  if (state.unshown > 0) step();
}

/**
 * The table as far as the moves have been shown.
 * @param {GameStanding} standing
 */
export function shownSoFar({ played, pile: last, stock: left, known }) {
  const shown = played.slice(0, played.length - state.unshown);
  const [pile, toCome] = [[...last], played.slice(shown.length)];
  let [stock, theirs] = [left, known[COMPUTER]];
  for (const { action, card } of [...toCome].reverse()) {
    if (action === "draw_stock") stock++;
    else if (action === "take" && card) pile.push(card);
    else if (card) pile.pop();
    if (action === "take") theirs = theirs.filter((held) => held !== card);
  }
  /** @type {PlayedMove[]} */
  const moves = shown.filter(({ player }) => player === COMPUTER);
  const hasDrawn = toCome.length > 0 && !["take", "draw_stock", "pass"].includes(toCome[0].action);
  return { pile, stock, theirs, moves, hasDrawn, isDone: toCome.length === 0 };
}
