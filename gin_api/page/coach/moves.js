// What a tap does to the coached hand, up to sending it to the sheet.

/** @import { Card, Option } from "../lib/types.js" */
/** @import { CoachedHand, Entry, Game } from "../saved/format.js" */
import { change } from "../saved/current.js";
import { draftOf } from "../score/draft.js";
import { addHand } from "../score/entry.js";
import { afterDiscard, afterDraw, positionOf } from "./hand.js";

/** @param {CoachedHand | null} coach */
export const record = (coach) => change({ coach });

/**
 * The coached hand stays until the entry is saved, so cancelling returns to it.
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {Entry} entry
 * @param {Card[]} pile
 */
function toSheet(game, hand, entry, pile) {
  const known = { winner: hand.seats[0], ...entry };
  addHand(game, draftOf(game, known, { pile, upcard: hand.first_upcard }), { coached: true });
  location.hash = "score";
}

/**
 * End the hand with a knock by whoever's turn it is.
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {Partial<Pick<Option, "card" | "melds">>} [knock] My discard and layout.
 */
export function knock(game, hand, { card, melds } = {}) {
  const { seat } = positionOf(hand);
  const { held, pile } = positionOf(card ? afterDiscard(hand, card) : hand);
  const sides = hand.seats.map((name, i) => ({ name, hand: held[i] }));
  const knocker = { ...sides[seat], melds: melds?.map((meld) => meld.cards) };
  // An opponent may have taken the top card to knock with, and that tap is easily skipped.
  const buried = seat === 0 ? pile : pile.slice(0, -1);
  toSheet(game, hand, { knocker, defenders: sides.filter((_, i) => i !== seat) }, buried);
}

/**
 * @param {Game} game
 * @param {CoachedHand} hand
 */
export const endDead = (game, hand) => toSheet(game, hand, { dead: true }, []);

/**
 * What plays one of the advice's options. Null for a draw from the stock: only a tap on the deck
 * can say which card came.
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {Option} option
 * @returns {(() => void) | null}
 */
export function moveFor(game, hand, option) {
  const { action, card } = option;
  if (action === "draw_stock") return null;
  if (action === "take") return () => record(afterDraw(hand, "pile"));
  if (action === "pass") return () => record(afterDraw(hand, "pass"));
  if (action === "discard" && card) return () => record(afterDiscard(hand, card));
  return () => knock(game, hand, option);
}
