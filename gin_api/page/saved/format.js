// The saved game: one JSON document, the same in the browser's storage and in an exported file.
// It holds what was entered and never a computed score. Players keep these files, so a change of
// shape needs a new version and a step in upgrade.js.

/** @import { Card } from "../lib/types.js" */
/** @import { Check } from "./shape.js" */
import { described, flag, is, listOf, oneOf, optional, or, shaped, text, whole } from "./shape.js";
import { fromVersion1 } from "./upgrade.js";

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
 * @property {string} coached_player Who is coached in the next hand.
 * @property {boolean} hide_advice The coach says nothing until the review.
 */

/**
 * @typedef {Record<string, number | string | boolean | null>} Rules
 * @typedef {{
 *   name: string, hand?: Card[], melds?: Card[][], layoffs?: Card[],
 *   deadwood?: number, big_gin?: boolean
 * }} Side
 * @typedef {{
 *   winner?: string, points?: number, outcome?: string, dead?: boolean,
 *   knocker?: Side, defenders?: Side[], first_upcard?: Card, multiplier?: number,
 *   tables?: Entry[], coached?: CoachedHand
 * }} Entry One hand as it was entered: points, dead, a showdown, or two tables of those.
 */

/**
 * @typedef {{
 *   player: string, draw?: "stock" | "pile" | "pass", card?: Card, discard?: Card | "unseen",
 *   knock?: boolean, melds?: Card[][], big_gin?: boolean
 * }} Turn
 * @typedef {object} CoachedHand What was tapped, which need not be a hand that can have happened.
 * @property {string[]} seats The coached player, then the others in turn order.
 * @property {string | null} first_player Null while it follows the sheet's dealer.
 * @property {Card[]} deal
 * @property {Card | null} first_upcard
 * @property {Turn[]} history
 */

const FORMAT = "gin-api-game";
const VERSION = 2;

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
  if (version !== 1 && version !== VERSION) return new Unreadable("is damaged: it has no version");
  const game = version === 1 ? fromVersion1(fields, stored) : fields;
  const flaw = gameShape(game)(game);
  return flaw ? new Unreadable(`is damaged: ${described(flaw)}`) : game;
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

const card = is('a card, such as "TH"', (value) =>
  /^"[A2-9TJQK][CDHS]"$/.test(JSON.stringify(value)),
);
const cards = listOf(card);
const melds = optional(listOf(cards));
const mark = optional(oneOf(true));

// prettier-ignore
const rules = shaped({
  knock_limit: whole, max_deadwood_cards: or(null, whole), oklahoma: flag, oklahoma_ace: text,
  spade_doubles: flag, layoffs: flag, gin_bonus: whole, big_gin_bonus: or(null, whole),
  knock_bonus: whole, undercut_bonus: whole, tie: text, fiftieth_card: flag, opening: text,
  throw_back: flag, target: is("1 or more", (value) => Number.isInteger(value) && value > 0),
  box_bonus: whole, gin_extra_boxes: whole, undercut_extra_boxes: whole, game_bonus: whole,
  shutout: text, next_dealer: text, hollywood: flag,
});

const turn = shaped({
  player: oneOf("me", "opponent", "opponent2", "opponent3"),
  draw: optional(oneOf("stock", "pile", "pass")),
  card: optional(card),
  discard: optional(or("unseen", card)),
  knock: mark,
  melds,
  big_gin: mark,
});

/** @type {(names: unknown) => Check} */
const among = (names) =>
  is("one of the players", (name) => Array.isArray(names) && names.includes(name));

/** @type {(check: Check) => Check} */
const distinct = (check) => (names) =>
  check(names) ??
  is("different names", () => new Set(names.flat()).size === names.flat().length)(names);

/** @param {any} game */
function gameShape(game) {
  const player = among(game.players);
  /** @type {Check} */
  const coached = (hand) =>
    shaped({
      seats: distinct(listOf(player, 2, 4)),
      first_player: or(null, among(hand?.seats)),
      deal: listOf(card, 0, 11),
      first_upcard: or(null, card),
      history: listOf(turn),
    })(hand);

  const withCards = shaped({ name: player, hand: cards, melds, layoffs: optional(cards) });
  const withCount = shaped({ name: player, deadwood: whole, big_gin: mark });
  /** @type {Check} */
  const side = (given) => (given?.hand ? withCards : withCount)(given);

  const stakes = { first_upcard: optional(card), multiplier: optional(whole) };
  /** @type {(given: any) => Record<string, Check>} */
  const tableFields = (given) => {
    if (given?.dead) return { dead: mark };
    if (given?.knocker) return { knocker: side, defenders: listOf(side, 1), ...stakes };
    return { winner: player, points: whole, outcome: optional(text), ...stakes };
  };
  const tables = listOf((given) => shaped(tableFields(given))(given), 2, 2);
  /** @type {Check} */
  const entry = (given) =>
    shaped({ ...(game.teams ? { tables } : tableFields(given)), coached: optional(coached) })(
      given,
    );

  return shaped({
    started: is("a date", (time) => typeof time === "string" && !Number.isNaN(Date.parse(time))),
    players: distinct(listOf(text, 2, 4)),
    teams: or(null, distinct(listOf(listOf(player, 2, 2), 2, 2))),
    first_dealer: player,
    preset: text,
    rules,
    hands: listOf(entry),
    coach: or(null, coached),
    coached_player: player,
    hide_advice: flag,
  });
}
