// Correcting a player's name during a game.

/** @import { CoachedHand, Entry, Game, Side } from "../saved/format.js" */

/**
 * A game's hands, with each seat's player under a new name.
 * @param {Game} game
 * @param {string[]} names
 * @returns {Pick<Game, "hands" | "coach" | "coached_player">}
 */
export function renamed({ players, hands, coach, coached_player }, names) {
  const name = (/** @type {string} */ old) => names[players.indexOf(old)];
  const side = (/** @type {Side} */ old) => ({ ...old, name: name(old.name) });
  const coached = (/** @type {CoachedHand} */ old) => ({
    ...old,
    seats: old.seats.map(name),
    first_player: old.first_player && name(old.first_player),
  });
  /** @type {(old: Entry) => Entry} */
  const entry = (old) => ({
    ...old,
    ...(old.winner && { winner: name(old.winner) }),
    ...(old.knocker && { knocker: side(old.knocker), defenders: old.defenders?.map(side) }),
    ...(old.tables && { tables: old.tables.map(entry) }),
    ...(old.coached && { coached: coached(old.coached) }),
  });
  return {
    hands: hands.map(entry),
    coach: coach && coached(coach),
    coached_player: name(coached_player),
  };
}
