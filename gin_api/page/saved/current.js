// The game on the table. Every change is stored at once.

/** @import { Game } from "./format.js" */
import { Unreadable } from "./format.js";
import * as shelf from "./shelf.js";

/** @type {{ id: string, game: Game, past: { what: string, game: Game }[] } | null} */
let open = null;

export const currentGame = () => open?.game ?? null;

export const currentId = () => open?.id ?? null;

/** @param {string | null} id */
function load(id) {
  const game = id && shelf.load(id);
  open = game && !(game instanceof Unreadable) ? { id, game, past: [] } : null;
}

/** Pick up where the last visit left off. */
export const resume = () => load(shelf.currentId());

/**
 * Catch up with another tab, which would otherwise be overwritten by this one's next change.
 * @returns {boolean} Whether that tab changed this game.
 */
export function catchUp() {
  if (!open || JSON.stringify(shelf.load(open.id)) === JSON.stringify(open.game)) return false;
  load(open.id);
  return true;
}

/** @param {string} id */
export function openGame(id) {
  shelf.setCurrentId(id);
  load(id);
}

/**
 * Put a game on the table. The one before stays on the shelf.
 * @param {Game} game
 */
export function addGame(game) {
  const id = shelf.newId();
  shelf.store(id, game);
  openGame(id);
}

/**
 * @param {Partial<Game>} changes
 * @param {string} [what] Names the change for undo, as in "adding hand 3".
 */
export function change(changes, what) {
  if (!open) return;
  if (what) open.past.push({ what, game: open.game });
  open.game = { ...open.game, ...changes };
  shelf.store(open.id, open.game);
}

export const lastChange = () => open?.past.at(-1)?.what ?? null;

export function undo() {
  const before = open?.past.pop()?.game;
  if (!open || !before) return;
  // The coach has its own undo, so a hand in play is kept, as long as its players still exist.
  const { coach } = open.game;
  const inPlay = coach?.seats.every((name) => before.players.includes(name));
  change({ ...before, coach: inPlay ? coach : before.coach });
}
