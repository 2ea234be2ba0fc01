// Changing the way a hand is entered, carrying over what the last way already says.

/** @import { Analysis, Showdown } from "../lib/types.js" */
/** @import { Entry, Game } from "../saved/format.js" */
/** @import { Draft, Seat } from "./draft.js" */
import { FULL_HAND } from "../cards/card.js";
import { acesOf } from "../cards/fields.js";
import { Problem, send } from "../lib/api.js";
import { entryOf, isBeingRead, isKnockerOpen, isUnsettled, playersInOrder } from "./draft.js";
import { satOutOf } from "./seating.js";

/**
 * What each draft last asked. The reply to anything earlier is dropped.
 * @type {WeakMap<Draft, Promise<unknown>>}
 */
const asking = new WeakMap();

/**
 * @template T
 * @param {Draft} draft
 * @param {Promise<T>} asked
 */
async function unlessOutdated(draft, asked) {
  asking.set(draft, asked);
  const reply = await asked;
  return asking.get(draft) === asked ? reply : null;
}

/** @type {(game: Game, entry: Entry) => Promise<Showdown | Problem>} */
const scored = ({ rules }, entry) => send("score/hand", { ...entry, rules });

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {Entry} showdown
 */
async function fillPoints(game, draft, showdown) {
  Object.assign(draft, { winner: null, points: "" });
  const reply = await unlessOutdated(draft, scored(game, showdown));
  if (!reply || reply instanceof Problem) return;
  const { winner, points, outcome, breakdown } = reply;
  if (!winner || draft.winner !== null || draft.points) return;
  Object.assign(draft, { winner: game.players.indexOf(winner), points: String(points), outcome });
  draft.included = breakdown.multiplier;
  draft.satOut = game.players.indexOf(satOutOf(game, reply)[0]);
}

/**
 * Each player's count by the cards, where they give one.
 * @param {Game} game
 * @param {Draft} draft
 * @param {Entry | null} showdown Null if not every hand is known, so that no layoff can be either.
 */
async function countsOf(game, draft, showdown) {
  const players = playersInOrder(game, draft);
  const [knocker, defender] = players;
  const { cards: hand, melds } = knocker.seat;
  // Only a showdown counts a layout that was declared, and any defender will do for that.
  const alone = melds && {
    knocker: { name: knocker.name, hand, melds },
    defenders: [{ name: defender.name, deadwood: 0 }],
    first_upcard: draft.upcard ?? undefined,
  };
  const entry = showdown ?? alone;
  const result = entry && (await scored(game, entry));
  if (result instanceof Problem && !result.refused) return [];
  const shown =
    result && "knocker" in result ? [result.knocker, ...(showdown ? result.defenders : [])] : [];
  const counts = players.map(async ({ name, seat }) => {
    /** @type {Partial<Pick<Analysis, "deadwood">> | undefined} */
    let counted = shown.find((other) => other.name === name);
    if (seat.cards.length >= FULL_HAND)
      counted ??= await send("analyze", { hand: seat.cards, rules: acesOf(game.rules) });
    return { seat, count: String(counted?.deadwood ?? seat.instead) };
  });
  return Promise.all(counts);
}

/**
 * Fill Counts in from Cards. A count that was typed stays until what is under Cards changes.
 * @param {Game} game
 * @param {Draft} draft
 */
export async function countCards(game, draft) {
  const { knocker, seats } = draft;
  const entry = entryOf(game, { ...draft, way: "cards" });
  const isKnown = !isKnockerOpen(game, draft) && !isBeingRead(draft);
  const laid = seats.map(({ cards, melds, layoffs, instead }) => [cards, melds, layoffs, instead]);
  const from = JSON.stringify([isKnown && knocker, laid]);
  if (from !== draft.countedFrom && seats.some(givesCount)) {
    for (const seat of seats.filter(givesCount)) seat.count = "";
    if (seats[knocker].cards.length > 0) draft.bigGin = seats[knocker].cards.length > FULL_HAND;
    draft.countedFrom = from;
  }
  const showdown = typeof entry === "string" ? null : entry;
  const asked = isKnown ? countsOf(game, draft, showdown) : Promise.resolve([]);
  for (const { seat, count } of (await unlessOutdated(draft, asked)) ?? []) seat.count ||= count;
}

/** @param {Seat} seat */
const givesCount = ({ cards, instead }) => cards.length >= FULL_HAND || instead !== "";

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {Draft["way"]} way
 */
export async function switchWay(game, draft, way) {
  const { way: from, winner, outcome, seats } = draft;
  const entry = entryOf(game, draft);
  const showdown = typeof entry !== "string" && entry.knocker ? entry : null;
  draft.way = way;
  asking.delete(draft);
  if (isUnsettled(entry)) Object.assign(draft, { winner: null, points: "" });
  if (from === "points" && winner !== null && seats.every((s) => !s.count && !s.cards.length)) {
    const [, loser] = playersInOrder(game, { ...draft, knocker: winner });
    draft.knocker = draft.picking = outcome === "undercut" ? loser.index : winner;
    draft.bigGin = outcome === "big_gin";
  }
  if (way === "counts") await countCards(game, draft);
  // Dead too, or a way round by it would bring back the points of an earlier showdown.
  else if (showdown && way !== "cards") await fillPoints(game, draft, showdown);
}
