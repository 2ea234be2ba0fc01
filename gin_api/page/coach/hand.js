// The coached hand: a record of what was seen, and where that leaves the cards.

/** @import { Card } from "../lib/types.js" */
/** @import { CoachedHand, Turn } from "../saved/format.js" */

/** The API's name for each seat. */
export const ROLES = ["me", "opponent", "opponent2", "opponent3"];

/**
 * @typedef {object} Position
 * @property {Card[][]} held By seat: all of my cards, and those the others were seen to take.
 * @property {Card[]} pile Oldest first.
 * @property {number} seat Whose turn it is. Mine is 0.
 * @property {boolean} hasDrawn That player has yet to discard.
 * @property {Card | undefined} taken What that player has just taken from the pile.
 */

/** @param {Turn | undefined} turn */
const isUnderWay = (turn) => turn !== undefined && turn.draw !== "pass" && !turn.discard;

/**
 * @param {CoachedHand} hand
 * @returns {Position}
 */
export function positionOf({ seats, first_player, deal, first_upcard, history }) {
  const held = ROLES.map((role) => (role === "me" ? [...deal] : []));
  const pile = first_upcard ? [first_upcard] : [];
  let taken;
  for (const { player, draw, card, discard } of history) {
    const seat = ROLES.indexOf(player);
    taken = draw === "pile" ? pile.pop() : undefined;
    const drawn = taken ?? card;
    if (drawn) held[seat].push(drawn);
    if (discard) {
      held[seat] = held[seat].filter((other) => other !== discard);
      pile.push(discard);
      taken = undefined;
    }
  }
  const hasDrawn = isUnderWay(history.at(-1));
  const turnsDone = history.length - (hasDrawn ? 1 : 0);
  const seat = (seats.indexOf(first_player ?? seats[0]) + turnsDone) % seats.length;
  return { held, pile, seat, hasDrawn, taken };
}

/**
 * @param {CoachedHand} hand
 * @param {Turn["draw"]} draw
 * @param {Card} [card] What I drew from the stock.
 * @returns {CoachedHand}
 */
export function afterDraw(hand, draw, card) {
  const turn = { player: ROLES[positionOf(hand).seat], draw, ...(card && { card }) };
  return { ...hand, history: [...hand.history, turn] };
}

/**
 * A player who discards without having taken the upcard drew from the stock, which saves a tap.
 * @param {CoachedHand} hand
 * @param {Card} discard
 * @returns {CoachedHand}
 */
export function afterDiscard(hand, discard) {
  const { history } = positionOf(hand).hasDrawn ? hand : afterDraw(hand, "stock");
  const turn = { ...history[history.length - 1], discard };
  return { ...hand, history: [...history.slice(0, -1), turn] };
}

/**
 * The hand as it was one tap ago. It needs no memory, so it works after a reload.
 * @param {CoachedHand} hand
 * @returns {CoachedHand}
 */
export function oneTapBack(hand) {
  const last = hand.history.at(-1);
  if (!last && hand.first_upcard) return { ...hand, first_upcard: null };
  if (!last) return { ...hand, deal: hand.deal.slice(0, -1) };
  const { discard, ...draw } = last;
  const drawWasTapped = discard && (draw.card || draw.draw === "pile");
  return { ...hand, history: [...hand.history.slice(0, -1), ...(drawWasTapped ? [draw] : [])] };
}

/**
 * The hand at my latest decision, which may be now. Null if I have had none.
 * @param {CoachedHand} hand
 * @returns {CoachedHand | null}
 */
export function atMyLastDecision(hand) {
  if (positionOf(hand).seat === 0) return hand;
  return hand.history.length > 0 ? atMyLastDecision(oneTapBack(hand)) : null;
}
