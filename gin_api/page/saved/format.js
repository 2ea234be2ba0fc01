// The saved game: one JSON document, the same in the browser's storage and in an exported file.
// It holds what was entered and never a computed score. Players keep these files, so a change of
// shape needs a new version and a step in upgrade.js.

import { gameShape } from "./game-shape.js";
import { renamed } from "./rename.js";
import { described } from "./shape.js";
import { fromVersion1, fromVersion2, fromVersion3 } from "./upgrade.js";

/**
 * @typedef {object} Game
 * @property {string} started An ISO 8601 time. It tells a game from its copies.
 * @property {string[]} players In seat order.
 * @property {string[][] | null} teams
 * @property {string} first_dealer
 * @property {string} preset Only a label: `rules` decides.
 * @property {Rules} rules Every rule, so that a later change to a preset cannot rescore the game.
 * @property {number | null} stake The money for one point.
 * @property {Hand[]} hands
 * @property {boolean} ended The players agreed to stop.
 * @property {CoachedHand | null} coach The hand being played with the coach.
 * @property {string} coached_player Who is coached in the next hand.
 * @property {boolean} hide_advice The coach says nothing until the review.
 * @property {"game" | "settlement"} play_for What the coach plays for.
 */

/**
 * @typedef {Record<string, number | number[] | string | boolean | null>} Rules
 * @typedef {{
 *   name: string, hand?: Card[], melds?: Card[][], layoffs?: Card[],
 *   deadwood?: number, big_gin?: boolean
 * }} ShownHand
 * @typedef {{
 *   winner?: string, points?: number, outcome?: string, dead?: boolean,
 *   knocker?: ShownHand, defenders?: ShownHand[], first_upcard?: Card, multiplier?: number,
 *   sat_out?: string, tables?: Entry[]
 * }} Entry One hand as it was entered: points, dead, a showdown, or a table of those for each pair.
 * @typedef {Entry & { id: string, coached?: CoachedHand }} Hand Its id outlasts every correction.
 */

/**
 * @typedef {{
 *   player: string, draw?: "stock" | "pile" | "pass", card?: Card, discard?: Card | "unseen",
 *   knock?: boolean, melds?: Card[][], big_gin?: boolean
 * }} Turn
 * @typedef {object} CoachedHand What was tapped, which need not be a hand that can have happened.
 * @property {string} id
 * @property {string[]} seats The coached player, then the others in turn order.
 * @property {string | null} first_player Null while it follows the sheet's dealer.
 * @property {Card[]} deal
 * @property {Card | null} first_upcard
 * @property {Turn[]} history
 */

const FORMAT = "gin-api-game";
export const VERSION = 4;

/** A document that cannot be opened. The message completes "It …". */
export class Unreadable extends Error {}

/**
 * @param {Game} game
 * @param {number} [indent]
 */
export const writeGame = (game, indent) =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...game }, null, indent);

/**
 * Check the document's shape. Whether its hands and rules are legal is for the server to say.
 * @param {string} written
 * @param {{ stored?: boolean }} [source] Whether it comes from this browser's storage.
 * @returns {Game | Unreadable}
 */
export function readGame(written, { stored = false } = {}) {
  let saved;
  try {
    saved = JSON.parse(written);
  } catch (error) {
    return new Unreadable(syntaxFault(written, String(error)));
  }
  const { format, version, ...fields } = saved ?? {};
  if (format !== FORMAT) return new Unreadable("is not a saved game");
  if (Number.isInteger(version) && version > VERSION) {
    return new Unreadable("was saved by a newer version of this page");
  }
  if (![1, 2, 3, VERSION].includes(version)) return new Unreadable("is damaged: it has no version");
  let game = fields;
  if (version < 2) game = fromVersion1(game, stored);
  if (version < 3) game = fromVersion2(game);
  if (version < 4) game = fromVersion3(game);
  const file = version < 3 ? "olderFile" : "file";
  const flaw = gameShape(game, stored ? "storage" : file)(game);
  return flaw ? new Unreadable(`is damaged: ${described(flaw)}`) : withCleanNames(game);
}

/**
 * The API drops control characters around a name, and a sheet is read by the names that it gives.
 * @param {Game} game
 */
function withCleanNames(game) {
  const names = game.players.map((name) =>
    /\p{Cc}/u.test(name) ? name.replace(/^[\s\p{Cc}]+|[\s\p{Cc}]+$/gu, "") : name,
  );
  const isChanged = names.some((name, seat) => name !== game.players[seat]);
  return isChanged && new Set(names).size === names.length ? renamed(game, names) : game;
}

/**
 * @param {string} written
 * @param {string} error Browsers word it as they like, and not all of them give a line.
 */
function syntaxFault(written, error) {
  if (!written.includes(FORMAT)) return "is not a saved game";
  if (written.split("{").length > written.split("}").length) {
    return `is cut short, at line ${written.trimEnd().split("\n").length}`;
  }
  const line = error.match(/line (\d+)/)?.[1];
  return line ? `is damaged at line ${line}` : `is damaged (${error})`;
}
