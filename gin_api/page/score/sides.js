// Who plays with whom, and against whom.

/** @import { Game } from "../saved/format.js" */

/**
 * Those who have a score: the teams, or else the players.
 * @param {Game} game
 */
export const sidesOf = (game) => game.teams?.map((team) => team.join(" & ")) ?? game.players;

/**
 * @param {Game} game
 * @param {string} player
 */
export const sideOf = (game, player) =>
  game.teams?.find((team) => team.includes(player))?.join(" & ") ?? player;

/**
 * Those a player can meet in a hand, in turn order.
 * @param {Game} game
 * @param {string} player
 */
export function rivalsOf(game, player) {
  const seat = game.players.indexOf(player);
  const others = [...game.players.slice(seat + 1), ...game.players.slice(0, seat)];
  return others.filter((other) => sideOf(game, other) !== sideOf(game, player));
}
