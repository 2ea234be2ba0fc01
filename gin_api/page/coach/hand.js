// The coached hand as a list of what was tapped. Whose turn it is, and what is legal, is for the
// server to say.

import { FULL_HAND } from "../cards/card.js";
import { upcardMatters } from "../cards/fields.js";
import { newId } from "../lib/storage.js";
import { rivalsOf, roundFrom } from "../score/seating.js";

/**
 * @typedef {object} Coaching A coached hand and the way to change it.
 * @property {Game} game
 * @property {CoachedHand} hand
 * @property {string} first Who plays first.
 * @property {boolean} [isFirstOpen] That is only a guess, until the sheet or a player says.
 * @property {string} address Where it is shown. Its editors are beneath that.
 * @property {(changes: Partial<CoachedHand>, what: string) => void} change
 */

/** @typedef {Pick<Coaching, "game" | "hand" | "first" | "isFirstOpen">} Turns A coached hand that is only read. */

/** The API's name for each seat. */
export const ROLES = ["me", "opponent", "opponent2", "opponent3"];
export const [ME, NEXT] = ROLES;
export const UNSEEN = "unseen";

/**
 * @param {CoachedHand} hand
 * @param {string | null} role
 */
export const nameOf = ({ seats }, role) => seats[ROLES.indexOf(role ?? "")] ?? "Nobody";

/**
 * @param {Pick<CoachedHand, "seats">} hand
 * @param {string} name
 */
export const roleOf = ({ seats }, name) => ROLES[seats.indexOf(name)];

/**
 * @param {Game} game
 * @param {string} me
 */
export const seatsFor = (game, me) => [
  me,
  ...rivalsOf(game, me).slice(0, game.teams ? 1 : undefined),
];

/**
 * @param {Game} game
 * @returns {CoachedHand}
 */
export const newHand = (game) => ({
  id: newId(),
  seats: seatsFor(game, game.coached_player),
  first_player: null,
  deal: [],
  first_upcard: null,
  history: [],
});

/** @type {(game: Game, hand: CoachedHand, dealer?: string | null) => string} */
export const firstPlayer = ({ players, first_dealer }, { first_player, seats }, dealer) =>
  first_player ??
  roundFrom(players, dealer ?? first_dealer).find((x) => seats.includes(x)) ??
  seats[0];

/** @param {Game} game */
export const dealsEleven = ({ rules }) => rules.opening === "eleven_cards";

/** @param {Game} game */
export const needsUpcard = (game) => !dealsEleven(game) || upcardMatters(game.rules);

/**
 * The card that starts the pile. With eleven dealt, the knock card is from another deck.
 * @param {Game} game
 * @param {Card | null} upcard
 */
export const turnedUp = (game, upcard) => (dealsEleven(game) ? null : upcard);

/** @param {Turns} coaching */
export const dealSize = ({ game, hand, first }) =>
  FULL_HAND + (dealsEleven(game) && first === hand.seats[0] ? 1 : 0);

/** @param {Turns} coaching */
export const isDealt = (coaching) =>
  coaching.hand.deal.length === dealSize(coaching) &&
  (coaching.hand.first_upcard !== null || !needsUpcard(coaching.game));

/** @param {CoachedHand} hand */
export const endsInKnock = ({ history }) =>
  Boolean(history.at(-1)?.knock || history.at(-1)?.big_gin);

/** @type {(history: Turn[], index: number) => Turn | undefined} */
export const playedBefore = (history, index) =>
  history
    .slice(0, index)
    .filter(({ draw }) => draw !== "pass")
    .at(-1);

/**
 * The card that a turn took from the pile. It is not recorded, so that mending a discard mends
 * the next draw with it.
 * @param {CoachedHand} hand
 * @param {number} index
 */
export function cardTaken({ history, first_upcard }, index) {
  const before = playedBefore(history, index);
  const card = before ? before.discard : first_upcard;
  return card && card !== UNSEEN ? card : null;
}

/**
 * Every place where a card was entered: the deal, or the index of a turn.
 * @param {Coaching} coaching
 * @param {Card} card
 * @returns {("deal" | number)[]}
 */
export function mentionsOf({ game, hand: { deal, first_upcard, history } }, card) {
  const turns = history.flatMap((turn, i) =>
    turn.card === card || turn.discard === card ? [i] : [],
  );
  return deal.includes(card) || turnedUp(game, first_upcard) === card ? ["deal", ...turns] : turns;
}

/**
 * @param {CoachedHand} hand
 * @param {number} index
 * @param {number} removed How many turns go from there.
 * @param {...Turn} added
 */
export const spliced = ({ history }, index, removed, ...added) => ({
  history: [...history.slice(0, index), ...added, ...history.slice(index + removed)],
});

/**
 * For a card that is in the pile, the turn in which another player could have taken it unnoticed.
 * @type {(hand: CoachedHand, card: Card) => number}
 */
export const slipOver = (hand, card) =>
  hand.history.findIndex(({ player, draw }, index) => {
    const hadPassed =
      hand.history[index - 2]?.draw === "pass" && hand.history[index - 2].player === player;
    return player !== ME && draw === "stock" && !hadPassed && cardTaken(hand, index) === card;
  });
