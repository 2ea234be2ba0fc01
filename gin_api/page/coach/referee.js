// Asking the server where a coached hand stands.

/** @import { Problem, Question } from "../lib/api.js" */
/** @import { Standing } from "../lib/types.js" */
/** @import { CoachedHand } from "../saved/format.js" */
/** @import { Coaching } from "./hand.js" */
import { DECK } from "../cards/card.js";
import { visit } from "../lib/address.js";
import { question } from "../lib/api.js";
import { button, failure, warning } from "../lib/controls.js";
import { plainly } from "../lib/words.js";
import { isDealt, mentionsOf, nameOf, needsUpcard, roleOf, spliced, UNSEEN } from "./hand.js";

/** @type {Question<Standing>} */
const askPlay = question("play");

/**
 * The hand as the API's routes take it.
 * @param {Coaching} coaching
 */
export const recordOf = ({ game, hand, first }) => ({
  deal: hand.deal,
  first_upcard: needsUpcard(game) ? hand.first_upcard : null,
  first_player: roleOf(hand, first),
  history: hand.history,
  player_count: hand.seats.length,
  rules: game.rules,
});

/**
 * The server takes a missed discard only once another covers it. Until then, a card that has not
 * been entered stands in for it, so that play can go on.
 * @param {CoachedHand} hand
 */
function standIn(hand) {
  const index = hand.history.map(({ discard }) => Boolean(discard)).lastIndexOf(true);
  const [turn, next] = [hand.history[index], hand.history[index + 1]];
  if (turn?.discard !== UNSEEN || next?.draw === "pile") return null;
  const card = DECK.find((free) => mentionsOf(hand, free).length === 0);
  return { card, ...spliced(hand, index, 1, { ...turn, discard: card }) };
}

/** What tells one deal from the next. */
export const topicOf = (/** @type {Coaching} */ { hand }) => String([hand.seats, hand.deal]);

/** @param {Coaching} coaching */
export function standingOf(coaching) {
  const missed = standIn(coaching.hand);
  const record = { ...recordOf(coaching), ...(missed && { history: missed.history }) };
  const answer = askPlay(isDealt(coaching) ? record : null, topicOf(coaching));
  if (!missed || !answer.reply) return answer;
  const { legal, pile } = answer.reply;
  const reply = {
    ...answer.reply,
    legal: legal && legal.filter(({ action }) => action !== "take"),
    pile: pile.filter((card) => card !== missed.card),
    advice_request: null,
  };
  return { ...answer, reply, latest: reply };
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
export function refereesWord({ hand, address }, problem, editing, go = visit) {
  if (!problem?.refused) return failure(problem);
  const index = turnAtFault(problem);
  const named = plainly(problem.faults[0].detail).replace(
    /\b(?:the )?(opponent\d?)\b/gi,
    (_, role) => nameOf(hand, role.toLowerCase()),
  );
  const [where, path] =
    index === null ? ["The deal", "deal"] : [`Turn ${index + 1}`, `turn/${index + 1}`];
  const mend = (index ?? "deal") !== editing && button("Mend it", () => go(`${address}/${path}`));
  return warning(`${where}: ${named}`, mend);
}
