// The game on this tab's table. Every change is stored at once.

import { state, update } from "../lib/state.js";
import * as storage from "../lib/storage.js";
import { Unreadable } from "./format.js";
import * as shelf from "./shelf.js";

/** The game that a new tab starts with. From then on, each tab keeps to its own. */
const LAST_OPENED = "current";

export const currentId = () => state.table.id;

export function currentGame(id = currentId()) {
  const game = shelf.load(id);
  return game instanceof Unreadable ? null : game;
}

function playersAndRules(id = currentId()) {
  const game = currentGame(id);
  return game ? JSON.stringify([game.players, game.rules]) : "";
}

/** Put a game on this tab's table, as it stands now. */
export const takeNote = (id = currentId()) =>
  update({ table: { id, asSeen: playersAndRules(id) } });

export const openLastGame = () => currentId() || takeNote(storage.read(LAST_OPENED) ?? "");

/** @param {string} id */
export function openGame(id) {
  takeNote(id);
  storage.write(LAST_OPENED, id);
}

/** @param {string} id */
export function deleteGame(id) {
  shelf.remove(id);
  if (storage.read(LAST_OPENED) === id) storage.remove(LAST_OPENED);
  if (currentId() === id) takeNote("");
}

/** @param {Partial<Game>} changes */
export function change(changes) {
  const game = currentGame();
  if (game) shelf.store(currentId(), { ...game, ...changes });
  if (changes.rules) takeNote();
}

/** Whether another tab has deleted this game, or changed its players or rules. */
export function isChangedElsewhere() {
  if ([playersAndRules(), ""].includes(state.table.asSeen)) return false;
  // A game that is still stored and cannot be read is neither.
  return Boolean(currentGame()) || !shelf.storedText(currentId());
}
