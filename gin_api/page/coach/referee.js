// Asking the server where a coached hand stands.

import { visit } from "../lib/address.js";
import { ask } from "../lib/api.js";
import { button, failure, warning } from "../lib/controls.js";
import { isDealt, nameOf, needsUpcard, roleOf } from "./hand.js";

/**
 * The hand as the API's routes take it.
 * @param {Turns} coaching
 */
export const recordOf = ({ game, hand, first }) => ({
  deal: hand.deal,
  first_upcard: needsUpcard(game) ? hand.first_upcard : null,
  first_player: roleOf(hand, first),
  history: hand.history,
  player_count: hand.seats.length,
  rules: game.rules,
  catching_up: true,
});

/** @param {Turns} coaching */
export function standingOf(coaching, asker = "coach") {
  const record = isDealt(coaching) && !coaching.isFirstOpen ? recordOf(coaching) : null;
  return ask(asker, "play", record, { topic: coaching.hand.id });
}

/**
 * The turn that the server refused, if it was a turn.
 * @param {Problem | null} problem
 */
export function turnAtFault(problem) {
  const index = problem?.faults[0]?.pointer.match(/^#\/history\/(\d+)/)?.[1];
  return index ? Number(index) : null;
}

/**
 * Why the hand cannot have happened, with a way to where it goes wrong.
 * @param {Coaching} coaching
 * @param {Problem | null} problem
 * @param {number | "deal"} [editing] What is being mended already.
 * @param {(path: string) => void} [go]
 */
export function recordWarning({ hand, address }, problem, editing, go = visit) {
  if (!problem?.refused) return failure(problem);
  const index = turnAtFault(problem);
  // The API's ids for the further seats are codes, as those of the cards are.
  const why = problem.faults[0].detail.replace(/\bopponent\d\b/gi, (role) =>
    nameOf(hand, role.toLowerCase()),
  );
  const [where, path] =
    index === null
      ? ["The deal", "deal"]
      : [`Turn ${index + 1} (${nameOf(hand, hand.history[index].player)})`, `turn/${index + 1}`];
  const mend = (index ?? "deal") !== editing && button("Mend it", () => go(`${address}/${path}`));
  return warning(`${where}: ${why}`, mend);
}
