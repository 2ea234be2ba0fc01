// The practice game. The server deals and referees it, and this browser keeps its last reply.

/** @import { Question } from "../lib/api.js" */
/** @import { Card, GameMove, GameRequest, GameStanding, ReviewRequest } from "../lib/types.js" */
import { question } from "../lib/api.js";
import * as storage from "../lib/storage.js";

/**
 * @typedef {object} Practice
 * @property {GameStanding | null} standing Null until the first deal has come.
 * @property {(GameRequest & { move?: GameMove }) | null} asking The call that is not yet answered.
 *   A reload makes it again.
 * @property {Card | null} drawn The card that has just come into my hand.
 * @property {{ id: string, request: ReviewRequest, multiplier: number } | null} lastHand
 * @property {{ level: string, rules: string }} chosen As the form for a new game had them.
 */

export const [ME, COMPUTER] = ["You", "Computer"];
/** Later releases must read what is stored here: `standing.game` is the game itself. */
const KEY = "practice/game";

/** @type {Question<GameStanding>} */
const askGame = question("game");
let lastRead = { text: "", practice: /** @type {Practice | null} */ (null) };

/** As it is stored now, whichever tab played last. */
export function currentPractice() {
  const text = storage.read(KEY) ?? "";
  if (text !== lastRead.text) lastRead = { text, practice: storage.readJson(KEY) };
  return lastRead.practice;
}

/** @param {Partial<Practice>} changes */
const change = (changes) =>
  storage.write(KEY, JSON.stringify({ ...currentPractice(), ...changes }));

/**
 * @param {Practice["chosen"]} chosen
 * @param {GameRequest["rules"]} rules
 */
export function startGame(chosen, rules) {
  const players = [ME, COMPUTER];
  // The seed is drawn here, so that a reload or a second try deals the same cards.
  const seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  const computer = /** @type {GameRequest["computer"]} */ ({ [COMPUTER]: chosen.level });
  const asking = { players, computer, rules, seed, first_dealer: players[seed % 2] };
  change({ chosen, asking, standing: null, drawn: null });
  storage.askToKeep();
}

/** @param {GameMove} [move] Without one, the next hand is dealt. */
export function play(move) {
  const { standing, asking } = currentPractice() ?? {};
  if (standing && !asking) change({ asking: { ...standing.game, move } });
}

/** Take back a call that the server refuses. */
export const withdraw = () => change({ asking: null });

/**
 * Make the call that is waiting, and keep its reply when it comes.
 * @param {(standing: GameStanding) => void} arrived
 */
export function advance(arrived) {
  const { asking = null, standing: before } = currentPractice() ?? {};
  const { reply, problem } = askGame(asking);
  if (!reply) return problem;
  const { game, hand, ended, sheet, multiplier } = reply;
  const drew = ["take", "draw_stock"].includes(asking?.move?.action ?? "");
  const drawn = drew ? hand?.hand.find((card) => !before?.hand?.hand.includes(card)) : null;
  const id = `${game.seed}-${sheet.hands.length}`;
  change({
    standing: reply,
    asking: null,
    drawn,
    ...(ended && { lastHand: { id, request: ended.review_requests[ME], multiplier } }),
  });
  arrived(reply);
  return null;
}
