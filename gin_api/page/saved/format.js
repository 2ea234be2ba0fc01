// The saved game: one JSON document, the same in the browser's storage and in an exported file.
// It holds what was entered and never a computed score. Players keep these files, so a change of
// shape needs a new version and an upgrade in `readGame`.

/** @import { Card } from "../lib/types.js" */

/**
 * @typedef {Record<string, number | string | boolean | null>} Rules
 * @typedef {{ player: string, draw: "stock" | "pile" | "pass", card?: Card, discard?: Card }} Turn
 * @typedef {{ name: string, hand?: Card[], melds?: Card[][], deadwood?: number, big_gin?: boolean
 * }} Side
 * @typedef {{
 *   winner?: string, points?: number, outcome?: string, dead?: boolean,
 *   knocker?: Side, defenders?: Side[], first_upcard?: Card, tables?: Entry[]
 * }} Entry One hand as it was entered: points, dead, a showdown, or two tables of those.
 */

/**
 * @typedef {object} Game
 * @property {string} started An ISO 8601 time.
 * @property {string[]} players In seat order.
 * @property {string[][] | null} teams
 * @property {string} first_dealer
 * @property {string} preset Only a label: `rules` decides.
 * @property {Rules} rules Every rule, so that a later change to a preset cannot rescore the game.
 * @property {Entry[]} hands
 * @property {CoachedHand | null} coach The hand being played with the coach.
 */

/**
 * @typedef {object} CoachedHand
 * @property {string[]} seats The coached player, then the others in turn order.
 * @property {string} first_player
 * @property {Card[]} deal
 * @property {Card | null} first_upcard
 * @property {Turn[]} history The last turn has no discard while it is under way.
 */

const FORMAT = "gin-api-game";
const VERSION = 1;

/** A document that cannot be opened. The message completes "It …". */
export class Unreadable extends Error {}

/** @param {Game} game */
export const writeGame = (game) =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...game }, null, 1);

/**
 * Check the document's shape. Whether its hands and rules are legal is for the server to say.
 * @param {string} text
 * @returns {Game | Unreadable}
 */
export function readGame(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    return new Unreadable("is damaged, or is not a saved game");
  }
  const { format, version, ...game } = saved ?? {};
  if (format !== FORMAT) return new Unreadable("is not a saved game");
  if (Number.isInteger(version) && version > VERSION) {
    return new Unreadable("was saved by a newer version of this page");
  }
  return version === VERSION && isGame(game) ? game : new Unreadable("is damaged");
}

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isCard = (value) => isText(value) && /^[A2-9TJQK][CDHS]$/.test(value);
/** @type {Check} */
const isObject = (value) => value?.constructor === Object;
/** @type {(...allowed: unknown[]) => Check} */
const oneOf =
  (...allowed) =>
  (value) =>
    allowed.includes(value);
/** @type {(...checks: Check[]) => Check} */
const either =
  (...checks) =>
  (value) =>
    checks.some((check) => check(value));
/** @type {(check: Check) => Check} */
const optional = (check) => either(oneOf(undefined), check);
/** @type {(check: Check, least?: number, most?: number) => Check} */
const listOf =
  (check, least = 0, most = Infinity) =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.length <= most && value.every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const shaped = (fields) => (value) =>
  isObject(value) &&
  Object.keys(value).every((name) => Object.hasOwn(fields, name)) &&
  Object.entries(fields).every(([name, check]) => check(value[name]));

/**
 * @param {any} game
 * @returns {boolean}
 */
function isGame(game) {
  const isPlayer = oneOf(...[game.players].flat().filter(isText));
  const isCards = listOf(isCard);
  const isSide = either(
    shaped({ name: isPlayer, hand: isCards, melds: optional(listOf(isCards)) }),
    shaped({ name: isPlayer, deadwood: Number.isInteger, big_gin: optional(oneOf(true)) }),
  );
  const upcard = { first_upcard: optional(isCard) };
  const isTable = either(
    shaped({ dead: oneOf(true) }),
    shaped({ winner: isPlayer, points: Number.isInteger, outcome: optional(isText), ...upcard }),
    shaped({ knocker: isSide, defenders: listOf(isSide, 1), ...upcard }),
  );
  const isTurn = shaped({
    player: oneOf("me", "opponent", "opponent2", "opponent3"),
    draw: oneOf("stock", "pile", "pass"),
    card: optional(isCard),
    discard: optional(isCard),
  });
  const isCoachedHand = shaped({
    seats: listOf(isPlayer, 2, 4),
    first_player: (name) => game.coach.seats.includes(name),
    deal: listOf(isCard, 0, 10),
    first_upcard: either(oneOf(null), isCard),
    history: listOf(isTurn),
  });
  return shaped({
    started: (time) => isText(time) && !Number.isNaN(Date.parse(time)),
    players: listOf(isText, 2, 4),
    teams: either(oneOf(null), listOf(listOf(isPlayer, 2, 2), 2, 2)),
    first_dealer: isPlayer,
    preset: isText,
    rules: isObject,
    hands: listOf(game.teams ? shaped({ tables: listOf(isTable, 2, 2) }) : isTable),
    coach: either(oneOf(null), isCoachedHand),
  })(game);
}
