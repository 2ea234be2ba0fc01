// What a tap adds to the coached hand, up to sending it to the sheet.

/** @import { Card, Meld, Standing } from "../lib/types.js" */
/** @import { Entry, Turn } from "../saved/format.js" */
/** @import { Coaching } from "./hand.js" */
import { place } from "../lib/address.js";
import { Problem, send } from "../lib/api.js";
import { currentGame } from "../saved/current.js";
import { draftOf } from "../score/draft.js";
import { addHand, everyUnfinished, forget } from "../score/unfinished.js";
import { nameOf, ROLES, spliced } from "./hand.js";
import { recordOf } from "./referee.js";

/** @typedef {{ action: string, card?: Card | null, melds?: Meld[] | null }} Move */

/**
 * @param {Standing} standing
 * @param {string} action
 * @param {Card} [card]
 */
export const allows = ({ legal }, action, card) =>
  legal?.some((move) => move.action === action && (!card || move.card === card)) ?? false;

/**
 * The opening passes need no taps: a draw from the stock says that they were made. The only other
 * pass is of the hand's last discard, when the pile is no longer a single card.
 * @param {Standing} standing
 */
export const mayDraw = (standing) =>
  allows(standing, "draw_stock") ||
  (allows(standing, "pass") && standing.pile.length + standing.unseen_discards === 1);

/**
 * @param {Move} move
 * @returns {Partial<Turn>}
 */
function partOfTurn({ action, card, melds }) {
  if (action === "take") return { draw: "pile" };
  if (action === "pass") return { draw: "pass" };
  if (action === "draw_stock") return { draw: "stock", ...(card && { card }) };
  if (action === "big_gin") return { big_gin: true };
  const laid = melds && { melds: melds.map((meld) => meld.cards) };
  return { ...(card && { discard: card }), ...(action !== "discard" && { knock: true, ...laid }) };
}

/**
 * Record a move by the player whose turn it is. One that ends the hand opens it on the sheet.
 * @param {Coaching} coaching
 * @param {Standing} standing
 * @param {Move} move
 */
export async function play(coaching, standing, move) {
  const { hand, first, change } = coaching;
  const player = standing.to_play ?? ROLES[0];
  const underWay = standing.phase === "discard" ? hand.history.at(-1) : undefined;
  // A player who discards without having taken the upcard drew from the stock, which saves a tap.
  /** @type {Partial<Turn>} */
  const drawn = standing.phase === "draw" ? { draw: mayDraw(standing) ? "stock" : "pile" } : {};
  const turn = { player, ...drawn, ...underWay, ...partOfTurn(move) };
  const index = hand.history.length - (underWay ? 1 : 0);
  const changes = { first_player: first, ...spliced(hand, index, 1, turn) };
  change(changes, `the last tap of turn ${index + 1}`);
  if (!turn.knock && !turn.big_gin) return;

  const ended = { ...coaching, hand: { ...hand, ...changes } };
  const game = currentGame();
  const over = await send("play", recordOf(ended));
  const untouched = place().join() === "coach" && currentGame() === game;
  if (untouched && !(over instanceof Problem)) toSheet(ended, over);
}

/**
 * @param {Coaching} coaching
 * @param {Standing | null} standing
 * @returns {Entry} What is known of the hand's end.
 */
function entryFrom({ hand }, standing) {
  if (standing?.ending === "dead") return { dead: true };
  if (!standing?.knocker) return { winner: hand.seats[0] };
  const { hands, known, knocker } = standing;
  const side = (/** @type {string} */ role) => ({
    name: nameOf(hand, role),
    hand: hands[role] ?? known[role],
  });
  const defenders = ROLES.slice(0, hand.seats.length).filter((role) => role !== knocker);
  return {
    knocker: { ...side(knocker), melds: hand.history.at(-1)?.melds },
    defenders: defenders.map(side),
  };
}

/**
 * The coached hand stays until the entry is saved, so cancelling loses none of it.
 * @param {Coaching} coaching
 * @param {Standing | null} standing Null if the hand cannot be followed to its end.
 */
export function toSheet(coaching, standing) {
  const { game, hand } = coaching;
  const draft = draftOf(game, entryFrom(coaching, standing), { upcard: hand.first_upcard });
  // Another player may have taken the top card to knock with, and that tap is easily skipped.
  draft.pile = standing?.pile.slice(0, standing.knocker === ROLES[0] ? undefined : -1) ?? [];
  const begun = everyUnfinished().find(({ coached }) => coached);
  for (const [index, seat] of draft.seats.entries()) {
    const role = ROLES[hand.seats.indexOf(game.players[index])];
    seat.dealtIn = role !== undefined;
    // Coming back from mending a turn must not cost the cards that were already entered.
    const { cards = [], count = "", instead = "" } = begun?.drafts[0].seats[index] ?? {};
    if (role === ROLES[0]) continue;
    const isFree = (/** @type {Card} */ card) => !standing?.hands.me?.includes(card);
    Object.assign(
      seat,
      { count, instead },
      cards.length > seat.cards.length && { cards: cards.filter(isFree) },
    );
  }
  if (begun) forget(begun);
  addHand(game, draft, { coached: true });
}
