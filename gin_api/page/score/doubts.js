// Points that are probably a slip of the finger. Most are only queried: a table scores as it likes.

import { multiplierOf } from "../cards/fields.js";
import { titled } from "../lib/words.js";
import { MOST_POINTS } from "../saved/game-shape.js";

/** From each opponent, on top of the bonus and of what an ace counts. */
const MOST_LIKELY = 99;

/** @type {(points: number, times: number) => string | null} */
const notAMultiple = (points, times) =>
  points % times ? `This hand counts × ${times}, which cannot make ${points}.` : null;

/**
 * Points that the sheet would refuse.
 * @param {Entry} entry
 */
export const faultInPoints = ({ points = 0, multiplier = 1 }) =>
  points > MOST_POINTS ? `No hand scores ${points}.` : notAMultiple(points, multiplier);

/**
 * @param {Game} game
 * @param {Entry} entry
 */
export function doubtAbout(
  { rules, players, teams },
  { points, outcome = "knock", first_upcard, multiplier },
) {
  if (points === undefined) return null;
  const times = multiplierOf(rules, first_upcard, multiplier);
  const bonus = Number(rules[`${outcome}_bonus`] ?? 0);
  if (points < bonus)
    return `${titled(outcome)} has a bonus of ${bonus}, and this is only ${points}.`;
  const opponents = teams ? 1 : players.length - 1;
  const isHigh = points > (bonus + (MOST_LIKELY + Number(rules.ace_value)) * opponents) * times;
  return isHigh ? `${points} is a lot for one hand.` : notAMultiple(points, times);
}
