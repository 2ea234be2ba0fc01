// One table's hand while it is being entered, and its way to and from the entry that is saved.
// It names players by seat, so that it outlasts a change of name.

import { FULL_HAND } from "../cards/card.js";
import { multiplierOf, upcardMatters } from "../cards/fields.js";
import { wholeNumber } from "../lib/words.js";
import { MOST_POINTS } from "../saved/game-shape.js";
import { rivalsOf } from "./seating.js";

/**
 * @typedef {object} Seat
 * @property {Card[]} cards
 * @property {Card[][] | null} melds Null while they are left to the server, as are the layoffs.
 * @property {Card[] | null} layoffs
 * @property {Card | null} [unmelded] A card whose going undid the melds that were declared.
 * @property {string} count Under Counts. Until one is typed, the cards give it.
 * @property {boolean} [isTyped]
 * @property {string} instead A defender's count, as typed under Cards in place of their cards.
 * @property {boolean} [dealtIn] Known to have played, and so not to be left blank.
 * @property {boolean} [isCoached] The turns give these cards.
 */

/**
 * @typedef {object} Draft It keeps the fields of every way, so that switching loses nothing. Only
 *   those of the way that is showing are scored. What follows from them is added by `form.js`.
 * @property {"points" | "counts" | "cards" | "dead"} way
 * @property {boolean} [byTurns] The coach's turns choose the way, until something is entered.
 * @property {"counts" | "cards" | null} [pointsFrom] The showdown that gives the fields of Points.
 * @property {number | null} winner
 * @property {number} [satOut] Under Points. It is no seat where nobody did.
 * @property {string} points
 * @property {number} included The multiplier that the points are known to include.
 * @property {string} outcome
 * @property {number} knocker
 * @property {boolean} [knockerSaid] A player named the knocker, so no cards overrule that.
 * @property {boolean} [photographed] A picture gave cards, and it does not show who knocked.
 * @property {boolean} bigGin
 * @property {Seat[]} seats
 * @property {number} picking Whose cards the grid is picking.
 * @property {Card[]} lifted The cards picked for a new meld or a layoff.
 * @property {Card | null} upcard
 * @property {number} multiplier
 * @property {Card[]} [pile] Discards that the coach saw, which cannot be in a hand.
 * @property {number[]} [elsewhere] With teams, the players at the tables before this one.
 * @property {{ index: number, count: number }[]} [able] After a picture, who could have knocked.
 * @property {string} [unsettled] What stands in place of a score, though the form may look complete.
 * @property {string} typed Cards that are typed and not yet added.
 */

/**
 * @param {Game} game
 * @param {Entry} entry What is known so far.
 * @param {Partial<Draft>} [overrides]
 * @returns {Draft}
 */
export function draftOf(game, entry, overrides = {}) {
  const { knocker, defenders = [], winner } = entry;
  const hands = knocker ? [knocker, ...defenders] : [];
  const seatOf = (/** @type {string} */ name) => game.players.indexOf(name);
  const byCards = hands.some((shown) => shown.hand);
  const first = knocker?.name ?? winner ?? game.players[0];
  return {
    way: entry.dead ? "dead" : knocker ? (byCards ? "cards" : "counts") : "points",
    winner: winner ? seatOf(winner) : null,
    satOut: seatOf(entry.sat_out ?? ""),
    points: String(entry.points ?? ""),
    included:
      entry.points === undefined
        ? 1
        : multiplierOf(game.rules, entry.first_upcard, entry.multiplier),
    outcome: entry.outcome ?? "knock",
    knocker: seatOf(first),
    knockerSaid: Boolean(knocker),
    bigGin: knocker?.big_gin ?? false,
    seats: game.players.map((name) => {
      const shown = hands.find((other) => other.name === name);
      const count = String(shown?.deadwood ?? "");
      const { hand: cards = [], melds = null, layoffs = null } = shown ?? {};
      return { cards, melds, layoffs, count, instead: byCards ? count : "" };
    }),
    picking: seatOf(hands.find(({ hand }) => hand && hand.length < FULL_HAND)?.name ?? first),
    lifted: [],
    upcard: entry.first_upcard ?? null,
    multiplier: entry.multiplier ?? 1,
    typed: "",
    ...overrides,
  };
}

/** @typedef {{ name: string, index: number, seat: Seat }} Player */

/**
 * The knocker, then everyone who may have defended.
 * @param {Game} game
 * @param {Draft} draft
 * @returns {Player[]}
 */
export function playersInOrder(game, { knocker, seats, elsewhere = [] }) {
  return [game.players[knocker], ...rivalsOf(game, game.players[knocker])].flatMap((name) => {
    const index = game.players.indexOf(name);
    return elsewhere.includes(index) ? [] : { name, index, seat: seats[index] };
  });
}

/** @type {(game: Game, draft: Draft) => number[]} Those who are not at another table. */
export const freeSeats = ({ players }, { elsewhere }) =>
  [...players.keys()].filter((seat) => !elsewhere?.includes(seat));

export const WHO_KNOCKED = "Say who knocked.";

/**
 * @param {Draft} draft
 * @param {Player} player
 * @returns {ShownHand | string | null} What they showed, what is wrong with it, or null if it is blank.
 */
function shownBy({ way, knocker, bigGin }, { name, index, seat }) {
  const { cards, melds, layoffs } = seat;
  const count = way === "cards" ? seat.instead : seat.count;
  if (way === "cards" && cards.length >= FULL_HAND) {
    return {
      name,
      hand: cards,
      ...(melds && { melds }),
      ...(layoffs && index !== knocker && { layoffs }),
    };
  }
  if (way === "cards" && (index === knocker || (cards.length > 0 && !count.trim()))) {
    return `Enter ${name}’s ten cards.`;
  }
  if (!count.trim()) return null;
  const deadwood = wholeNumber(count);
  if (deadwood === null) return `${name}’s count must be a whole number, not “${count}”.`;
  if (deadwood > MOST_POINTS) return `${name}’s count cannot be ${count}.`;
  return {
    name,
    deadwood,
    ...(index === knocker && deadwood === 0 && bigGin && { big_gin: true }),
  };
}

/**
 * @param {Game} game
 * @param {Draft} draft
 * @returns {Entry | string} The entry, or a request for what it still lacks.
 */
export function entryOf(game, draft) {
  const { way, winner, outcome, upcard, multiplier } = draft;
  const stakes = { ...(upcard && { first_upcard: upcard }), ...(multiplier > 1 && { multiplier }) };
  if (draft.unsettled) return draft.unsettled;
  if (way === "dead") return { dead: true };
  if (way === "points") {
    const points = wholeNumber(draft.points);
    if (winner === null) return "Choose who won.";
    if (!draft.points.trim()) return "Enter the points.";
    if (points === null) return `The points must be a whole number, not “${draft.points}”.`;
    const sat_out = draft.satOut !== winner && game.players[draft.satOut ?? -1];
    return {
      winner: game.players[winner],
      points,
      outcome,
      ...stakes,
      ...(sat_out && { sat_out }),
    };
  }

  const players = playersInOrder(game, draft);
  const given = players.map((player) => shownBy(draft, player));
  /** @type {ShownHand[]} */
  const hands = [];
  for (const [i, shown] of given.entries()) {
    if (typeof shown === "string") return shown;
    if (shown) hands.push(shown);
    else if (i === 0 || players[i].seat.dealtIn || !given.slice(1).some(Boolean)) {
      return `Enter ${players[i].name}’s ${way === "cards" ? "ten cards, or their count" : "count"}.`;
    }
  }
  if (!upcard && upcardMatters(game.rules)) return "Choose the first upcard.";
  return { knocker: hands[0], defenders: hands.slice(1), ...stakes };
}

/** @type {(draft: Draft, index: number, changes: Partial<Seat>) => Pick<Draft, "seats">} */
export const withSeat = ({ seats }, index, changes) => ({
  seats: seats.map((seat, place) => (place === index ? { ...seat, ...changes } : seat)),
});

export const NO_LAYOUT = { melds: null, layoffs: null, unmelded: null };

/**
 * A seat with other cards. What was declared stays while its cards do.
 * @type {(seat: Seat, cards: Card[]) => Seat}
 */
export function holding(seat, cards) {
  if (cards.length === 0) return { ...seat, ...NO_LAYOUT, cards };
  const unmelded = seat.melds?.flat().find((card) => !cards.includes(card));
  const layoffs = seat.layoffs?.filter((card) => cards.includes(card)) ?? null;
  return { ...seat, cards, layoffs, ...(unmelded && { melds: null, unmelded }) };
}
