// The game on this tab's table. Every change is stored at once.

/** @import { Game } from "./format.js" */
import * as storage from "../lib/storage.js";
import { Unreadable } from "./format.js";
import * as shelf from "./shelf.js";

/** The game that a new tab starts with. From then on, each tab keeps to its own. */
const LAST_OPENED = "current";

const table = storage.tabMemory("table", { id: "" });
table.id ||= storage.read(LAST_OPENED) ?? "";

export const currentId = () => table.id;

export function currentGame() {
  const game = shelf.load(table.id);
  return game instanceof Unreadable ? null : game;
}

/** @param {string} id */
export function openGame(id) {
  table.id = id;
  storage.write(LAST_OPENED, id);
}

/** @param {Partial<Game>} changes */
export function change(changes) {
  const game = currentGame();
  if (game) shelf.store(table.id, { ...game, ...changes });
}
