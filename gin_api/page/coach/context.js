// What the score sheet tells the advisor about a hand.

/** @import { ScoreSheet } from "../lib/types.js" */
/** @import { CoachedHand, Game } from "../saved/format.js" */
import { sideOf } from "../score/sides.js";
import { ROLES } from "./hand.js";

/**
 * With the score, the advisor plays to win the game and not just the hand.
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {ScoreSheet} sheet
 * @param {number} index
 */
function scoreBefore(game, { seats }, sheet, index) {
  const open = sheet.games
    .map(({ running }) => running[index - 1] ?? null)
    .find((points) => Object.values(points ?? {}).every((n) => n < Number(game.rules.target)));
  if (open === undefined) return undefined;
  return Object.fromEntries(seats.map((name, i) => [ROLES[i], open?.[sideOf(game, name)] ?? 0]));
}

/**
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {ScoreSheet | null} sheet
 * @param {number} index The hand's place on the sheet.
 */
export const fromTheSheet = (game, hand, sheet, index) =>
  sheet && { score: scoreBefore(game, hand, sheet, index) };
