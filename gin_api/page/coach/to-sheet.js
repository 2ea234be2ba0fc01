// From a coached hand's turns to its entry on the sheet.

import { byRank, FULL_HAND } from "../cards/card.js";
import { upcardMatters } from "../cards/fields.js";
import { draftOf, holding } from "../score/draft.js";
import {
  correctionOf,
  everyUnfinished,
  newHand,
  resume,
  store,
  turnsOf,
} from "../score/unfinished.js";
import { FOLLOWING } from "../score/form.js";
import { endsInKnock, isDealt, ME, nameOf, roleOf } from "./hand.js";
import { standingOf } from "./referee.js";

/**
 * Whether a knock was taken back, and not merely mended.
 * @param {CoachedHand} then
 * @param {CoachedHand} now
 */
function isPlayedOn(then, now) {
  const [before, after] = [then, now].map(({ history }) => history.map((x) => JSON.stringify(x)));
  const goesFurther = after.length > before.length && after.at(-1) !== before.at(-1);
  return endsInKnock(then) && (!endsInKnock(now) || goesFurther);
}

/**
 * What was entered of a coached hand, and that with what its turns say.
 * @type {(game: Game, form: Unfinished, stored: Draft) => Pick<Form, "entered" | "draft" | "problem">}
 */
export function withTurns(game, form, stored) {
  const hand = /** @type {CoachedHand} */ (turnsOf(game, form));
  const seatOf = (/** @type {string | null} */ role) => game.players.indexOf(nameOf(hand, role));
  // If play went on, the other hands have changed since they were entered.
  const entered =
    form.coached && isPlayedOn(form.coached.hand, hand)
      ? draftOf(game, { winner: hand.seats[0] }, { multiplier: stored.multiplier, byTurns: true })
      : stored;
  const coaching = { game, hand, first: hand.first_player ?? hand.seats[0] };
  const { reply: standing, problem } = standingOf(coaching, `${form.id} turns`);
  const isAwaited =
    isDealt(coaching) && !standing && !problem?.refused && (endsInKnock(hand) || entered.byTurns);
  const mine = (standing?.knocker && standing.hands[ME]) || [];

  const seats = entered.seats.map((seat, index) => {
    const role = roleOf(hand, game.players[index]);
    const dealtIn = Boolean(role);
    if (!standing?.knocker || !role) return { ...seat, dealtIn };
    const laid = role === standing.knocker &&
      !seat.melds && { melds: hand.history.at(-1)?.melds ?? null };
    if (role === ME) return { ...holding(seat, mine), ...laid, dealtIn, isCoached: true };
    const cards =
      seat.cards.length > 0 ? seat.cards.filter((x) => !mine.includes(x)) : standing.known[role];
    return { ...holding(seat, cards), dealtIn };
  });
  const short = seats.findIndex(({ cards, dealtIn }) => dealtIn && cards.length < FULL_HAND);
  /** @type {Partial<Draft>} */
  const opening = standing?.knocker
    ? { way: "cards", picking: short < 0 ? seatOf(standing.knocker) : short, pointsFrom: "cards" }
    : { way: standing?.ending ? "dead" : "points" };
  const draft = {
    ...entered,
    ...(entered.byTurns && opening),
    ...(standing?.knocker && { knocker: seatOf(standing.knocker), knockerSaid: true }),
    ...(isAwaited && { unsettled: FOLLOWING }),
    seats,
    upcard: entered.upcard ?? hand.first_upcard,
    // Another player may have taken the top card to knock with, and that tap is easily skipped.
    pile: standing?.pile.slice(0, standing.knocker === ME ? undefined : -1) ?? [],
  };
  return { entered, draft, problem };
}

/** @param {CoachedHand} hand */
export const formOf = ({ id }) => everyUnfinished().find(({ coached }) => coached?.hand.id === id);

/** @type {(coaching: Turns, form: Unfinished, table: number, changes?: Partial<Draft>) => void} */
function follow({ game, hand }, form, table, changes) {
  const drafts = [...form.drafts];
  const { entered } = form.coached
    ? withTurns(game, form, drafts[table])
    : { entered: drafts[table] };
  drafts[table] = { ...entered, ...changes };
  store(game, { ...form, drafts, table, coached: { hand, players: game.players, table } });
}

/** @param {Turns} coaching The form keeps its turns when the coach lets go of them. */
export function handOver(coaching) {
  const form = formOf(coaching.hand);
  if (form) follow(coaching, form, form.coached?.table ?? 0);
}

/** @param {Turns} coaching The hand stays with the coach until it is saved. */
export function toSheet(coaching) {
  const { game, hand } = coaching;
  const form = formOf(hand) ?? newHand(game, draftOf(game, { winner: hand.seats[0] }));
  follow(coaching, form, 0, { byTurns: true });
  resume(/** @type {Unfinished} */ (formOf(hand)));
}

/**
 * The place, among an entry's tables, of the one where the coached hand was played.
 * @param {Coaching} coaching
 * @param {Hand} entry
 */
function tableOf({ hand }, { tables = [] }) {
  const isHere = (/** @type {Entry} */ { winner, knocker }) =>
    hand.seats.includes(winner ?? knocker?.name ?? "");
  const found = [tables.findIndex(isHere), tables.findIndex(({ dead }) => dead), 0];
  return found.find((table) => table >= 0) ?? 0;
}

/**
 * How a hand's turns disagree with its entry on the sheet, if they do. Points say too little to.
 * @param {Coaching} coaching
 * @param {Hand} entry
 * @param {Standing | null} standing
 * @returns {string | null} It completes "By the turns, …".
 */
export function disagreement(coaching, entry, standing) {
  if (!standing?.ending) return null;
  const { game, hand } = coaching;
  const {
    dead,
    knocker,
    defenders = [],
    first_upcard,
  } = entry.tables?.[tableOf(coaching, entry)] ?? entry;
  const ender = standing.knocker && nameOf(hand, standing.knocker);
  if (!ender) return dead ? null : "the hand is dead";
  if (dead || (knocker && knocker.name !== ender)) return `${ender} knocked`;
  if (upcardMatters(game.rules) && first_upcard !== hand.first_upcard) {
    return "the first upcard was another";
  }
  const [me] = hand.seats;
  const mine = [knocker, ...defenders].find((shown) => shown?.name === me);
  if (mine?.hand && String(byRank(mine.hand)) !== String(byRank(standing.hands[ME] ?? []))) {
    return `${me} held other cards`;
  }
  const least = standing.layouts[ME]?.deadwood;
  const isCounted = mine && mine === knocker && !mine.hand && !hand.history.at(-1)?.melds;
  return isCounted && mine.deadwood !== least ? `${me} knocked with ${least}` : null;
}

/**
 * Open a correction of the hand's entry, with what the turns now say.
 * @param {Coaching} coaching
 * @param {number} index
 */
export function scoreAgain(coaching, index) {
  const correction = correctionOf(coaching.game, index);
  const table = tableOf(coaching, coaching.game.hands[index]);
  const seats = correction.drafts[table].seats.map((seat) => ({
    ...seat,
    instead: seat.instead || seat.count,
    count: "",
  }));
  follow(coaching, correction, table, { byTurns: true, upcard: null, seats });
  resume(correction);
}
