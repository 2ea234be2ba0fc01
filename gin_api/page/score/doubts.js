// Points that are probably a slip of the finger. Most are only queried: a table scores as it likes.

/** @import { Entry, Game } from "../saved/format.js" */
import { timesOf } from "../cards/fields.js";
import { titled } from "../lib/words.js";
import { MOST_POINTS } from "../saved/game-shape.js";

const MOST_DEADWOOD = 100;

/**
 * Points that the sheet would refuse.
 * @param {Entry} entry
 * @returns {string | null}
 */
export function faultInPoints({ points = 0, multiplier = 1 }) {
  if (points > MOST_POINTS) return `No hand scores ${points}.`;
  return points % multiplier
    ? `This hand counts × ${multiplier}, which cannot make ${points}.`
    : null;
}

/**
 * @param {Game} game
 * @param {Entry} entry
 * @returns {string | null}
 */
export function doubtAbout(
  { rules, players, teams },
  { points, outcome = "knock", first_upcard, multiplier = 1 },
) {
  if (points === undefined) return null;
  const times = timesOf(rules, first_upcard, multiplier);
  const bonus = (/** @type {string} */ how) => Number(rules[`${how}_bonus`] ?? 0);
  const margin = outcome === "knock" && rules.tie !== "knocker" ? 1 : 0;
  const least = (bonus(outcome) + margin) * times;
  const highestBonus = Math.max(...["knock", "gin", "big_gin", "undercut"].map(bonus));
  const most = (MOST_DEADWOOD * (teams ? 1 : players.length - 1) + highestBonus) * times;
  if (points < least) return `${titled(outcome)} scores at least ${least} here, not ${points}.`;
  if (points > most) return `No hand scores ${points} under these rules.`;
  if (points % times) return `This hand counts × ${times}, which cannot make ${points}.`;
  return null;
}
