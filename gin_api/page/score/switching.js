// Changing the way a hand is entered, carrying over what the last way already says.

/** @import { Analysis, Showdown } from "../lib/types.js" */
/** @import { Entry, Game } from "../saved/format.js" */
/** @import { Draft } from "./draft.js" */
import { FULL_HAND } from "../cards/card.js";
import { Problem, send } from "../lib/api.js";
import { entryOf, playersInOrder } from "./draft.js";

/**
 * @param {Game} game
 * @param {Entry} entry
 * @returns {Promise<Showdown | null>}
 */
async function scored({ rules }, entry) {
  const reply = await send("score/hand", { ...entry, rules });
  return reply instanceof Problem ? null : reply;
}

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {Entry} showdown
 */
async function fillPoints(game, draft, showdown) {
  Object.assign(draft, { winner: null, points: "" });
  const { winner, points, outcome, breakdown } = (await scored(game, showdown)) ?? {};
  if (!winner || draft.winner !== null || draft.points) return;
  Object.assign(draft, { winner: game.players.indexOf(winner), points: String(points), outcome });
  draft.included = breakdown?.multiplier ?? 1;
}

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {Entry | null} showdown Null if not every hand is known, so that no layoff can be either.
 */
async function fillCounts(game, draft, showdown) {
  const players = playersInOrder(game, draft);
  const [
    {
      name: knocker,
      seat: { cards: hand, melds },
    },
  ] = players;
  draft.bigGin ||= hand.length > FULL_HAND;
  // Only a showdown counts a layout that was declared, and any defender will do for that.
  const alone = melds && {
    knocker: { name: knocker, hand, melds },
    defenders: [{ name: players[1].name, deadwood: 0 }],
    first_upcard: draft.upcard ?? undefined,
  };
  const entry = showdown ?? alone;
  const result = entry && (await scored(game, entry));
  const shown = result ? [result.knocker, ...(showdown ? result.defenders : [])] : [];
  for (const { name, seat } of players) {
    /** @type {Partial<Pick<Analysis, "deadwood">> | undefined} */
    let counted = shown.find((side) => side.name === name);
    if (seat.cards.length >= FULL_HAND) counted ??= await send("analyze", { hand: seat.cards });
    seat.count ||= String(counted?.deadwood ?? seat.instead);
  }
}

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
  if (way === "points" && showdown) await fillPoints(game, draft, showdown);
  if (way === "counts" && from === "cards") await fillCounts(game, draft, showdown);
  if (from === "points" && winner !== null && seats.every((s) => !s.count && !s.cards.length)) {
    const [, loser] = playersInOrder(game, { ...draft, knocker: winner });
    draft.knocker = draft.picking = outcome === "undercut" ? loser.index : winner;
    draft.bigGin = outcome === "big_gin";
  }
}
