// The browser's storage, which may be full or blocked. All tabs share it.

import { attempt, checkNotDrawing, frozen } from "./state.js";

const PREFIX = "gin-api/";
/** Keys under this can be worked out again or done without, so they give way to a game. */
export const SPARE = "spare/";

/**
 * What the browser refused to store, kept for as long as the page stays open.
 * @type {Map<string, string>}
 */
const unstored = new Map();

export const storageFailed = () => [...unstored.keys()].some((key) => !key.startsWith(SPARE));

/** @param {string} key */
export const read = (key) => unstored.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key));

/** @type {Map<string, { text: string | null, value: any }>} */
const lastRead = new Map();

/**
 * As it is stored now, whichever tab changed it last. The same text is parsed only once.
 * @type {(key: string, parse?: (text: string) => any) => any}
 */
export function readJson(key, parse = JSON.parse) {
  const text = read(key);
  if (lastRead.get(key)?.text !== text) {
    lastRead.set(key, { text, value: frozen(attempt(() => parse(text ?? ""))) });
  }
  return lastRead.get(key)?.value;
}

/** @type {(key: string, value: unknown) => void} */
export const writeJson = (key, value) => write(key, JSON.stringify(value));

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  checkNotDrawing();
  const store = () => attempt(() => (localStorage.setItem(PREFIX + key, text), true));
  let stored = store();
  if (!stored && !key.startsWith(SPARE)) {
    for (const spare of keysUnder(SPARE)) attempt(() => localStorage.removeItem(PREFIX + spare));
    stored = store();
  }
  if (stored) unstored.delete(key);
  else unstored.set(key, text);
  // What is there is out of date, and after a reload would pass for the latest.
  if (!stored && key.startsWith(SPARE)) attempt(() => localStorage.removeItem(PREFIX + key));
}

/** @param {string} key */
export function remove(key) {
  checkNotDrawing();
  unstored.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** @param {string} start */
export function keysUnder(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unstored.keys()])]
    .filter((key) => key.startsWith(start))
    .sort();
}

let latest = 0;
/** Ids sort by age. */
export const newId = () =>
  `${(latest = Math.max(Date.now(), latest + 1))}-${Math.random().toString(36).slice(2, 8)}`;

/** Ask the browser not to clear the games away. It can be asked only over https or on localhost. */
export const askToKeep = () => navigator.storage?.persist?.().catch(() => false);
