// Correcting a player's name during a game.

/** @import { Entry, Game, Side } from "../saved/format.js" */

/**
 * A game's hands, with each seat's player under a new name.
 * @param {Game} game
 * @param {string[]} names
 * @returns {Pick<Game, "hands" | "coach">}
 */
export function renamed({ players, hands, coach }, names) {
  const name = (/** @type {string} */ old) => names[players.indexOf(old)];
  const side = (/** @type {Side} */ old) => ({ ...old, name: name(old.name) });
  /** @type {(old: Entry) => Entry} */
  const entry = (old) => ({
    ...old,
    ...(old.winner && { winner: name(old.winner) }),
    ...(old.knocker && { knocker: side(old.knocker), defenders: old.defenders?.map(side) }),
    ...(old.tables && { tables: old.tables.map(entry) }),
  });
  return {
    hands: hands.map(entry),
    coach: coach && {
      ...coach,
      seats: coach.seats.map(name),
      first_player: name(coach.first_player),
    },
  };
}
