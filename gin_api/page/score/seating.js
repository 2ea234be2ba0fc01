// Who sits where, and who plays with whom. A hand is set up and entered before any reply comes.

/**
 * Round the table from the one who plays first if `player` deals, and so ending with `player`.
 * @type {(players: string[], player: string) => string[]}
 */
export function roundFrom(players, player) {
  const next = players.indexOf(player) + 1;
  return [...players.slice(next), ...players.slice(0, next)];
}

/** @type {(players: string[], first: string) => string} */
export const dealerFor = (players, first) => roundFrom(players, first)[players.length - 2];

/**
 * The players of each side, which is a column of the sheet.
 * @param {Game} game
 */
export const sidesOf = ({ teams, players }) => teams ?? players.map((name) => [name]);

/** @type {(game: Game, player: string) => number} */
export const sideOf = (game, player) => sidesOf(game).findIndex((side) => side.includes(player));

/**
 * A sheet names the teams. Its keys cannot order players, as JavaScript moves a name like "1" up.
 * @type {(game: Game, sheet?: ScoreSheet | null) => string[]}
 */
export const sideNames = (game, sheet) =>
  game.teams && sheet
    ? Object.keys(sheet.games[0].scores)
    : sidesOf(game).map((side) => side.join(" & "));

/**
 * Those a player can meet in a hand, in turn order.
 * @type {(game: Game, player: string) => string[]}
 */
export const rivalsOf = (game, player) =>
  roundFrom(game.players, player).filter((other) => sideOf(game, other) !== sideOf(game, player));

/**
 * With teams, those who are not in a showdown are at another table.
 * @type {(game: Game, showdown: Showdown) => string[]}
 */
export function satOutOf({ players, teams }, { knocker, defenders }) {
  const played = [knocker, ...defenders].map(({ name }) => name);
  return teams ? [] : players.filter((name) => !played.includes(name));
}
