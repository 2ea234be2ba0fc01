// The browser's storage, which may be full or blocked. All tabs share it, except for `tabMemory`.

const PREFIX = "gin-api/";
/** Keys under this can be worked out again or done without, so they give way to a game. */
export const SPARE = "spare/";

/**
 * What the browser refused to store, kept for as long as the page stays open.
 * @type {Map<string, string>}
 */
const unstored = new Map();

export const storageFailed = () => [...unstored.keys()].some((key) => !key.startsWith(SPARE));

/**
 * @template T
 * @param {() => T} use
 * @returns {T | null} Null if storage is blocked or full, or its text is damaged.
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} key */
export const read = (key) => unstored.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key));

/**
 * @param {string} key
 * @returns {any}
 */
export const readJson = (key) => attempt(() => JSON.parse(read(key) ?? "null"));

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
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

/** Ids sort by age. */
export const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;

/** Ask the browser not to clear the games away. It can be asked only over https or on localhost. */
export const askToKeep = () => navigator.storage?.persist?.().catch(() => false);

/** @type {Map<string, object>} */
const memories = new Map();

/**
 * State that belongs to this tab and outlasts a reload. Change it in place.
 * @template {object} State
 * @param {string} name
 * @param {State} blank
 * @returns {State}
 */
export function tabMemory(name, blank) {
  const state = { ...blank, ...attempt(() => JSON.parse(sessionStorage[PREFIX + name])) };
  memories.set(name, state);
  return state;
}

export function storeTabMemories() {
  for (const [name, state] of memories) {
    attempt(() => sessionStorage.setItem(PREFIX + name, JSON.stringify(state)));
  }
}
