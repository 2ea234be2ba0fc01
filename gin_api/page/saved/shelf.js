// The games in this browser. Each has its own key, so that trouble with one cannot reach another.

import * as storage from "../lib/storage.js";
import { readGame, Unreadable, writeGame } from "./format.js";
import { renamed } from "./rename.js";

const GAME = "game/";

export const COPY =
  "This is a copy of a game that was here already. Who is ahead goes by that one.";

/** @param {string} id */
export const storedText = (id) => storage.read(GAME + id) ?? "";

/** @type {(id: string) => Game | Unreadable} */
export const load = (id) => storage.readJson(GAME + id, (text) => readGame(text, { stored: true }));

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

/** @type {(one: Game, other: Game) => boolean} In whatever state, and under whatever names. */
function isSameGame(one, other) {
  if (Date.parse(one.started) !== Date.parse(other.started)) return false;
  const [names, openings] = [
    (/** @type {Game} */ x) => x.players.map((name) => name.toLowerCase()).sort(),
    (/** @type {Game} */ x) =>
      renamed(
        { ...x, hands: x.hands.slice(0, 1) },
        x.players.map((_, k) => `${k}`),
      ).hands,
  ].map((part) => [one, other].map((game) => JSON.stringify(part(game))));
  return names[0] === names[1] || openings[0] === openings[1] || openings.includes("[]");
}

/**
 * Those that can be opened, newest first. Of a game's versions, the first to come to this browser
 * counts, and the others are copies.
 */
export function games() {
  const readable = gameIds().flatMap((id) => {
    const game = load(id);
    return game instanceof Unreadable ? [] : [{ id, game }];
  });
  return readable.map(({ id, game }, place) => {
    const isCopy = readable.slice(place + 1).some((older) => isSameGame(older.game, game));
    return { id, game, isCopy };
  });
}

/**
 * The same game, in whatever state.
 * @param {Game} game
 */
export const versionsOf = (game) => games().filter((x) => isSameGame(x.game, game));
