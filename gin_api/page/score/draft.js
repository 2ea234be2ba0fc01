// A hand while it is being entered, and its way to and from the entry that is saved.

/** @import { Card } from "../lib/types.js" */
/** @import { Entry, Game, Side } from "../saved/format.js" */
import { FULL_HAND } from "../cards/card.js";
import { upcardMatters } from "../cards/fields.js";
import { rivalsOf } from "./sheet.js";

/** @typedef {{ name: string, cards: Card[], count: number | null }} Seat */

/**
 * @typedef {object} Draft It keeps the fields of every way, so that switching loses nothing.
 * @property {"points" | "counts" | "cards" | "dead"} way
 * @property {string} player The winner when entered as points, and otherwise the knocker.
 * @property {number | null} points
 * @property {string} outcome
 * @property {Seat[]} seats
 * @property {string} picking Whose cards the grid is picking.
 * @property {Card[][] | null} melds The knocker's layout, unless it is left to the server.
 * @property {Card[]} lifted The cards picked for a new meld of that layout.
 * @property {Card | null} upcard
 * @property {Card[]} pile Discards that the coach saw, which cannot be in a hand.
 */

/**
 * @param {Game} game
 * @param {Entry} entry What is known so far.
 * @param {Partial<Draft>} [overrides]
 * @returns {Draft}
 */
export function draftOf(game, entry, overrides = {}) {
  const { knocker, defenders = [] } = entry;
  const sides = knocker ? [knocker, ...defenders] : [];
  const player = knocker?.name ?? entry.winner ?? game.players[0];
  const showdown = sides.some((side) => side.hand) ? "cards" : "counts";
  return {
    way: entry.dead ? "dead" : knocker ? showdown : "points",
    player,
    points: entry.points ?? null,
    outcome: knocker?.big_gin ? "big_gin" : (entry.outcome ?? "knock"),
    seats: game.players.map((name) => {
      const side = sides.find((other) => other.name === name);
      return { name, cards: side?.hand ?? [], count: side?.deadwood ?? null };
    }),
    picking: sides.find((side) => side.hand && side.hand.length < FULL_HAND)?.name ?? player,
    melds: knocker?.melds ?? null,
    lifted: [],
    upcard: entry.first_upcard ?? null,
    pile: [],
    ...overrides,
  };
}

/**
 * The knocker's seat, then those of everyone who may have defended.
 * @param {Game} game
 * @param {Draft} draft
 */
export const seatsInOrder = (game, { player, seats }) =>
  [player, ...rivalsOf(game, player)].map((name) => seats[game.players.indexOf(name)]);

/**
 * @param {Game} game
 * @param {Draft} draft
 * @returns {Entry | string} The entry, or a request for what it still lacks.
 */
export function entryOf(game, draft) {
  const { way, player, points, outcome, upcard } = draft;
  const withUpcard = upcard ? { first_upcard: upcard } : {};
  if (way === "dead") return { dead: true };
  if (way === "points") {
    if (points === null) return "Enter the points.";
    return { winner: player, points, outcome, ...withUpcard };
  }

  const hasCards = (/** @type {Seat} */ seat) => way === "cards" && seat.cards.length > 0;
  const isBlank = (/** @type {Seat} */ seat) => !hasCards(seat) && seat.count === null;
  const [knocker, ...rivals] = seatsInOrder(game, draft);
  const defenders = rivals.filter((seat) => !isBlank(seat));
  const lacking = [knocker, ...(defenders.length ? defenders : rivals)].find(
    (seat) => isBlank(seat) || (hasCards(seat) && seat.cards.length < FULL_HAND),
  );
  if (lacking) return `Enter ${lacking.name}’s ${way === "cards" ? "ten cards" : "count"}.`;
  if (!upcard && upcardMatters(game.rules)) return "Choose the first upcard.";

  /** @type {(seat: Seat) => Side} */
  const toSide = (seat) =>
    hasCards(seat)
      ? { name: seat.name, hand: seat.cards }
      : { name: seat.name, deadwood: seat.count ?? 0 };
  const shown = toSide(knocker);
  if (shown.hand && draft.melds) shown.melds = draft.melds;
  if (shown.deadwood === 0 && outcome === "big_gin") shown.big_gin = true;
  return { knocker: shown, defenders: defenders.map(toSide), ...withUpcard };
}
