// The games in this browser. Each has its own key, so that trouble with one cannot reach another.

/** @import { Game } from "./format.js" */
import { readGame, writeGame } from "./format.js";

const GAME = "gin-api/game/";
const CURRENT = "gin-api/current";

/**
 * What the browser refused to store, kept for as long as the page stays open.
 * @type {Map<string, string>}
 */
const unstored = new Map();

export const storageFailed = () => unstored.size > 0;

/** @returns {Partial<Storage>} Nothing, in a browser that blocks storage outright. */
function storage() {
  try {
    return localStorage;
  } catch {
    return {};
  }
}

/** @param {string} key */
const read = (key) => unstored.get(key) ?? storage().getItem?.(key) ?? null;

/**
 * @param {string} key
 * @param {string} text
 */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** Ids sort by age. */
export const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;

export const currentId = () => read(CURRENT);

/** @param {string} id */
export const setCurrentId = (id) => write(CURRENT, id);

/** @param {string} id */
export const storedText = (id) => read(GAME + id) ?? "";

/** @param {string} id */
export const load = (id) => readGame(storedText(id), { stored: true });

/**
 * @param {string} id
 * @param {Game} game
 */
export const store = (id, game) => write(GAME + id, writeGame(game));

/** @param {string} id */
export function remove(id) {
  unstored.delete(GAME + id);
  storage().removeItem?.(GAME + id);
}

/** Newest first. */
export function gameIds() {
  const keys = new Set([...Object.keys(storage()), ...unstored.keys()]);
  const games = [...keys].filter((key) => key.startsWith(GAME));
  return games
    .map((key) => key.slice(GAME.length))
    .sort()
    .reverse();
}
