// What a tap adds to the coached hand.

import { allows } from "../cards/moves.js";
import { endsInKnock, ME, roleOf, spliced } from "./hand.js";
import { toSheet } from "./to-sheet.js";

/** @typedef {{ action: string, card?: Card | null, melds?: Meld[] | null }} Move */

/**
 * The only other pass is of the hand's last discard, when the pile is no longer a single card.
 * @param {Standing} standing
 */
const isOpening = (standing) =>
  allows(standing, "pass") && standing.pile.length + standing.unseen_discards === 1;

/** @param {Standing} standing */
export const mayDraw = (standing) => allows(standing, "draw_stock") || isOpening(standing);

/**
 * Who would draw from the stock now. The opening passes need no taps, since a draw says that they
 * were all made, and the first player is then to play again.
 * @param {Coaching} coaching
 * @param {Standing} standing
 */
export const drawerOf = ({ hand, first }, standing) =>
  isOpening(standing) ? roleOf(hand, first) : (standing.to_play ?? ME);

/**
 * @param {Move} move
 * @returns {Partial<Turn>}
 */
function moveAsTurn({ action, card, melds }) {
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
export function play(coaching, standing, move) {
  const { hand, first, change } = coaching;
  const drawer = drawerOf(coaching, standing);
  const player = ["draw_stock", "discard"].includes(move.action)
    ? drawer
    : (standing.to_play ?? drawer);
  const draw = mayDraw(standing) && player === drawer ? "stock" : "pile";
  const underWay = standing.phase === "discard" ? hand.history.at(-1) : undefined;
  // A player who discards without having taken the upcard drew from the stock, which saves a tap.
  /** @type {Partial<Turn>} */
  const drawn = standing.phase === "draw" ? { draw } : {};
  const turn = { player, ...drawn, ...underWay, ...moveAsTurn(move) };
  const index = hand.history.length - (underWay ? 1 : 0);
  const changes = { first_player: first, ...spliced(hand, index, 1, turn) };
  change(changes, `the last tap of turn ${index + 1}`);
  const ended = { ...coaching, hand: { ...hand, ...changes } };
  if (endsInKnock(ended.hand)) toSheet(ended);
}
