// From a coached hand's turns to its entry on the sheet.

/** @import { Card, Standing } from "../lib/types.js" */
/** @import { CoachedHand, Entry, Game, Hand } from "../saved/format.js" */
/** @import { Draft } from "../score/draft.js" */
/** @import { Unfinished } from "../score/unfinished.js" */
/** @import { Coaching, Turns } from "./hand.js" */
import { byRank } from "../cards/card.js";
import { upcardMatters } from "../cards/fields.js";
import { cardsChanged, draftOf } from "../score/draft.js";
import {
  correctionOf,
  everyUnfinished,
  isBehindItsTurns,
  newHand,
  resume,
  store,
  turnsOf,
} from "../score/unfinished.js";
import { endsInKnock, firstPlayer, isDealt, ME, nameOf, roleOf, ROLES } from "./hand.js";
import { standingOf } from "./referee.js";

/**
 * @param {Turns} coaching
 * @param {Standing | null} standing
 * @returns {Entry} What is known of the hand's end.
 */
function entryFrom({ hand }, standing) {
  if (standing?.ending === "dead") return { dead: true };
  if (!standing?.knocker) return { winner: hand.seats[0] };
  const { hands, known, knocker } = standing;
  const shown = (/** @type {string} */ role) => ({
    name: nameOf(hand, role),
    hand: hands[role] ?? known[role],
  });
  const defenders = ROLES.slice(0, hand.seats.length).filter((role) => role !== knocker);
  return {
    knocker: { ...shown(knocker), melds: hand.history.at(-1)?.melds },
    defenders: defenders.map(shown),
  };
}

/**
 * Mending a turn must not cost what was already entered of the other hands.
 * @param {Turns} coaching
 * @param {Standing | null} standing
 * @param {Draft} before
 */
function draftFrom(coaching, standing, before) {
  const { game, hand } = coaching;
  const draft = draftOf(game, entryFrom(coaching, standing), {
    upcard: hand.first_upcard,
    multiplier: before.multiplier,
    elsewhere: before.elsewhere,
    // Another player may have taken the top card to knock with, and that tap is easily skipped.
    pile: standing?.pile.slice(0, standing.knocker === ME ? undefined : -1) ?? [],
  });
  const isFree = (/** @type {Card} */ card) => !standing?.hands.me?.includes(card);
  const keepsLayouts = before.knocker === draft.knocker;
  draft.seats = draft.seats.map((seat, index) => {
    const [role, had] = [roleOf(hand, game.players[index]), before.seats[index]];
    const dealtIn = role !== undefined;
    const layout = keepsLayouts && { melds: seat.melds ?? had.melds, layoffs: had.layoffs };
    if (role === ME) return { ...seat, ...layout, dealtIn };
    const cards = had.cards.length > seat.cards.length ? had.cards.filter(isFree) : seat.cards;
    return { ...seat, ...layout, cards, instead: had.instead || had.count, dealtIn };
  });
  cardsChanged(draft);
  if (before.way === "counts" && draft.way === "cards") {
    draft.way = "counts";
    draft.bigGin = standing?.knocker === ME ? standing.ending === "big_gin" : before.bigGin;
    for (const [index, seat] of draft.seats.entries()) seat.count = before.seats[index].count;
    const mine = draft.seats[game.players.indexOf(hand.seats[0])];
    const had = before.seats[draft.seats.indexOf(mine)].cards;
    if (standing?.knocker === ME) mine.count = String(standing.layouts[ME]?.deadwood ?? "");
    else if (had.length > 0 && String(byRank(had)) !== String(byRank(mine.cards))) mine.count = "";
  }
  return draft;
}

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
 * Fill one table of a form in from the turns as they are now.
 * @param {Turns} coaching
 * @param {Standing | null} standing
 * @param {Unfinished} form
 * @param {number} table
 */
function fill(coaching, standing, form, table) {
  const { game, hand } = coaching;
  let before = form.drafts[table];
  if (form.coached && isPlayedOn(form.coached.hand, hand)) {
    // The other hands have changed since they were entered.
    before = draftOf(game, {}, { multiplier: before.multiplier, elsewhere: before.elsewhere });
  }
  form.drafts[(form.table = table)] = draftFrom(coaching, standing, before);
  form.coached = { hand, players: game.players };
  store(game, form);
}

/** @param {CoachedHand} hand */
export const formOf = ({ id }) => everyUnfinished().find(({ coached }) => coached?.hand.id === id);

/**
 * The coached hand stays until the entry is saved, so cancelling loses none of it.
 * @param {Coaching} coaching
 * @param {Standing | null} standing Null if the hand cannot be followed to its end.
 */
export function toSheet(coaching, standing) {
  const form = formOf(coaching.hand) ?? newHand(coaching.game, draftOf(coaching.game, {}));
  fill(coaching, standing, form, 0);
  resume(form);
}

/**
 * Bring a form up to its turns, if they have changed.
 * @param {Game} game
 * @param {Unfinished} form
 * @param {{ waits?: boolean }} [options] Whether to wait for the server to follow the turns.
 * @returns {boolean} Whether that is done.
 */
export function followCoach(game, form, { waits = true } = {}) {
  const [then, hand] = [form.coached?.hand, turnsOf(game, form)];
  if (!then || !hand || !isBehindItsTurns(game, form)) return true;
  // Only the turns say who was dealt in, so that marks the table which they filled.
  const table = form.drafts.findIndex(({ seats }) => seats.some(({ dealtIn }) => dealtIn));
  const draft = form.drafts[Math.max(table, 0)];
  if (table >= 0 && (endsInKnock(then) || draft.way === "dead")) {
    const coaching = { game, hand, first: firstPlayer(game, hand, null) };
    const { reply, problem } = standingOf(coaching);
    if (waits && !reply && !problem && isDealt(coaching)) return false;
    fill(coaching, reply, form, table);
    return true;
  }
  // The players entered this one themselves, and the turns gave it only its upcard and pile.
  draft.pile = [];
  if (hand.first_upcard !== then.first_upcard) draft.upcard = hand.first_upcard;
  form.coached = { hand, players: game.players };
  store(game, form);
  return true;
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
 * @param {Standing} standing
 */
export function scoreAgain(coaching, index, standing) {
  const correction = correctionOf(coaching.game, index);
  fill(coaching, standing, correction, tableOf(coaching, coaching.game.hands[index]));
  resume(correction);
}
