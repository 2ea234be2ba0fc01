// The game on this tab's table. Every change is stored at once.

/** @import { Game } from "./format.js" */
import * as storage from "../lib/storage.js";
import { Unreadable } from "./format.js";
import * as shelf from "./shelf.js";

/** The game that a new tab starts with. From then on, each tab keeps to its own. */
const LAST_OPENED = "current";

/** `asSeen` is the players and rules, as this tab's user last saw them. */
const table = storage.tabMemory("table", { id: "", asSeen: "" });
table.id ||= storage.read(LAST_OPENED) ?? "";

export const currentId = () => table.id;

export function currentGame() {
  const game = shelf.load(table.id);
  return game instanceof Unreadable ? null : game;
}

function playersAndRules() {
  const game = currentGame();
  return game ? JSON.stringify([game.players, game.rules]) : "";
}

/** @param {string} id */
export function openGame(id) {
  table.id = id;
  table.asSeen = playersAndRules();
  storage.write(LAST_OPENED, id);
}

/** @param {string} id */
export function deleteGame(id) {
  shelf.remove(id);
  if (storage.read(LAST_OPENED) === id) storage.remove(LAST_OPENED);
  if (table.id === id) table.id = table.asSeen = "";
}

/** @param {Partial<Game>} changes */
export function change(changes) {
  const game = currentGame();
  if (game) shelf.store(table.id, { ...game, ...changes });
  if (changes.rules) table.asSeen = playersAndRules();
}

/** Whether another tab has deleted this game, or changed its players or rules. */
export function isChangedElsewhere() {
  table.asSeen ||= playersAndRules();
  if (table.asSeen === playersAndRules()) return false;
  // A game that is still stored and cannot be read is neither.
  return Boolean(currentGame()) || !shelf.storedText(table.id);
}

export function takeNote() {
  table.asSeen = playersAndRules();
}
