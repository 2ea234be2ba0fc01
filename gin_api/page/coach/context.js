// What the score sheet tells the advisor: the score, and how the next player ends hands.

/** @import { ScoreSheet, TableResult } from "../lib/types.js" */
/** @import { CoachedHand, Game } from "../saved/format.js" */
/** @import { Scoring } from "../score/sheet.js" */
import { sideOf } from "../score/sides.js";
import { roleOf, ROLES } from "./hand.js";

const MOST_EARLIER_HANDS = 100;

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
 * @param {TableResult} result
 * @returns {{ knocker: string | null, deadwood?: number } | null} Null if it says nothing certain.
 */
function endingOf({ players }, hand, { outcome, winner, showdown }) {
  const next = hand.seats[1];
  if (showdown) {
    const theirs = [showdown.knocker, ...showdown.defenders].find(({ name }) => name === next);
    const knocker = roleOf(hand, showdown.knocker.name);
    return theirs && knocker ? { knocker, deadwood: theirs.deadwood } : null;
  }
  // Points name only the winner, so at a larger table they do not say who else played.
  const surely = players.length === 2 || (winner === next && outcome !== "undercut");
  if (!surely) return null;
  if (!winner) return { knocker: null };
  if (outcome === "undercut") return { knocker: winner === next ? ROLES[0] : ROLES[1] };
  return {
    knocker: roleOf(hand, winner),
    ...(winner === next && outcome !== "knock" && { deadwood: 0 }),
  };
}

/**
 * @param {CoachedHand | undefined} hand
 * @param {string} player
 * @returns {{ turns?: number }} Nothing, unless the hand was followed to its knock.
 */
function turnsOf(hand, player) {
  const last = hand?.history.at(-1);
  if (!hand?.seats.includes(player) || !(last?.knock || last?.big_gin)) return {};
  const theirs = hand.history.filter((turn) => turn.player === roleOf(hand, player));
  return { turns: theirs.filter(({ draw }) => draw !== "pass").length };
}

/**
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {Pick<Scoring, "sheet" | "refused"> | null} scoring
 * @param {number} index The hand's place on the sheet.
 */
export function fromTheSheet(game, hand, scoring, index) {
  if (!scoring?.sheet) return {};
  const earlier = scoring.sheet.hands.slice(0, index).flatMap((line, i) => {
    const endings =
      i in scoring.refused
        ? []
        : (line.tables ?? [line]).flatMap((table) => endingOf(game, hand, table) ?? []);
    return endings.map((ending) => ({
      ...ending,
      ...turnsOf(game.hands[i].coached, hand.seats[1]),
    }));
  });
  return {
    score: scoreBefore(game, hand, scoring.sheet, index),
    earlier_hands: earlier.slice(-MOST_EARLIER_HANDS),
  };
}
