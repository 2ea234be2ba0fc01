// Points that are probably a slip of the finger. They are only queried: a table may score as it likes.

/** @import { Entry, Game } from "../saved/format.js" */
import { isDoubled } from "../cards/fields.js";
import { titled } from "../lib/words.js";

const MOST_DEADWOOD = 100;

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
  const times = multiplier * (isDoubled(rules, first_upcard) ? 2 : 1);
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
