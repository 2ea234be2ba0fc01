// The practice game. The server deals and referees it, and this browser keeps its last reply.

import { ask } from "../lib/api.js";
import * as storage from "../lib/storage.js";
import { same } from "../score/sheet.js";

/**
 * @typedef {object} Practice
 * @property {GameStanding | null} standing Null until the first deal has come.
 * @property {(GameRequest & { move?: GameMove }) | null} asking The call that is not yet answered.
 *   A reload makes it again.
 * @property {Card | null} drawn The card that has just come into my hand.
 * @property {Played[]} [hands] Those of this game that have ended.
 * @property {Played | null} [lastHand] The only one that earlier releases kept.
 * @property {Chosen} chosen As the form for a new game had them.
 *
 * @typedef {{ id: string, request: ReviewRequest, multiplier: number }} Played
 * @typedef {{ level: string, rules: string }} Chosen
 */

export const [ME, COMPUTER] = ["You", "Computer"];
/** Later releases must read what is stored here: `standing.game` is the game itself. */
const KEY = "practice/game";

/** @type {() => Practice | null} */
export const currentPractice = () => storage.readJson(KEY);

/** @param {Practice} practice */
export const handsOf = ({ hands, lastHand }) => hands ?? (lastHand ? [lastHand] : []);

/** @param {Partial<Practice>} changes */
const change = (changes) => storage.writeJson(KEY, { ...currentPractice(), ...changes });

/**
 * @param {Chosen} chosen
 * @param {GameRequest["rules"]} rules
 */
export function startGame(chosen, rules) {
  const players = [ME, COMPUTER];
  // The seed is drawn here, so that a reload or a second try deals the same cards.
  const seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  const computer = /** @type {GameRequest["computer"]} */ ({ [COMPUTER]: chosen.level });
  const asking = { players, computer, rules, seed, first_dealer: players[seed % 2] };
  change({ chosen, asking, standing: null, drawn: null, hands: [] });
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
  const practice = currentPractice();
  /** @param {GameStanding} reply */
  function answered(reply) {
    if (!practice || !same(practice.asking, currentPractice()?.asking)) return;
    const { game, hand, ended, sheet, multiplier } = reply;
    const drew = ["take", "draw_stock"].includes(practice.asking?.move?.action ?? "");
    const drawn = drew ? hand?.hand.find((x) => !practice.standing?.hand?.hand.includes(x)) : null;
    const id = `${game.seed}-${sheet.hands.length}`;
    const played = ended ? [{ id, request: ended.review_requests[ME], multiplier }] : [];
    change({ standing: reply, asking: null, drawn, hands: [...handsOf(practice), ...played] });
    arrived(reply);
  }
  return ask("practice", "game", practice?.asking ?? null, { answered }).problem;
}
