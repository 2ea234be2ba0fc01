// A game's score sheet, as the server works it out.

/** @import { Answer, Problem } from "../lib/api.js" */
/** @import { ScoreSheet } from "../lib/types.js" */
/** @import { Game } from "../saved/format.js" */
import { question, send } from "../lib/api.js";

/** The lines under the hands, top to bottom. */
export const TOTALS = /** @type {const} */ ([
  "points",
  "boxes",
  "box_bonus",
  "game_bonus",
  "shutout_bonus",
  "total",
]);

/** @param {Game} game */
const request = ({ players, teams, first_dealer, rules, hands }) => ({
  players,
  ...(teams ? { teams } : { first_dealer }),
  rules,
  hands: hands.map((entry) => ({ ...entry, coached: undefined })),
});

const askSheet = question("score/game");

/** @type {(game: Game) => Answer<ScoreSheet>} */
export const sheetOf = (game) => askSheet(request(game));

/** @type {(game: Game) => Promise<ScoreSheet | Problem>} */
export const scoreGame = (game) => send("score/game", request(game));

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

/**
 * A column for each side, in each of the sheet's games.
 * @param {Game} game
 * @param {ScoreSheet} sheet
 */
export const columnsOf = (game, sheet) =>
  sheet.games.flatMap(({ scores, running, winner }, index) =>
    sidesOf(game).map((side) => ({
      side,
      index,
      won: winner === side,
      score: scores[side],
      running: running.map((row) => row[side]),
    })),
  );
