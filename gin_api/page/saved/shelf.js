// The games in this browser. Each has its own key, so that trouble with one cannot reach another.

/** @import { Game } from "./format.js" */
import * as storage from "../lib/storage.js";
import { readGame, Unreadable, writeGame } from "./format.js";

const GAME = "game/";

export const COPY =
  "This is a copy of a game that was here already. Who is ahead goes by that one.";

/** @type {Map<string, { text: string, game: Game | Unreadable }>} */
const lastRead = new Map();

/** @param {string} id */
export const storedText = (id) => storage.read(GAME + id) ?? "";

/**
 * The game as it is stored now, whichever tab changed it last.
 * @param {string} id
 */
export function load(id) {
  const text = storedText(id);
  let known = lastRead.get(id);
  if (known?.text !== text) known = { text, game: readGame(text, { stored: true }) };
  lastRead.set(id, known);
  return known.game;
}

/**
 * @param {string} id
 * @param {Game} game
 */
export const store = (id, game) => storage.write(GAME + id, writeGame(game));

/**
 * @param {Game} game
 * @returns {string} Its id.
 */
export function add(game) {
  const id = storage.newId();
  store(id, game);
  storage.askToKeep();
  return id;
}

/**
 * Remove a game, with its drafts and whatever else is kept under its id.
 * @param {string} id
 */
export function remove(id) {
  for (const key of storage.keysUnder("")) if (key.split("/").includes(id)) storage.remove(key);
}

/** Newest first. */
export const gameIds = () =>
  storage
    .keysUnder(GAME)
    .map((key) => key.slice(GAME.length))
    .reverse();

/** @param {Game} game */
const identity = ({ started, players }) =>
  JSON.stringify([Date.parse(started), players.map((name) => name.toLowerCase()).sort()]);

/**
 * Those that can be opened, newest first. Of a game's versions, the first to come to this browser
 * counts, and the others are copies.
 */
export function games() {
  const readable = gameIds().flatMap((id) => {
    const game = load(id);
    return game instanceof Unreadable ? [] : [{ id, game, key: identity(game) }];
  });
  const oldest = new Map(readable.map(({ key, id }) => [key, id]));
  return readable.map(({ id, game, key }) => ({ id, game, isCopy: oldest.get(key) !== id }));
}

/**
 * The same game, in whatever state.
 * @param {Game} game
 */
export const versionsOf = (game) => games().filter((x) => identity(x.game) === identity(game));
