// The page's only door to the server, and so to the rules of the game.

import { redraw } from "./dom.js";
import { WORDING } from "./rule-names.js";
import { afterDrawing, checkNotDrawing, state, update } from "./state.js";
import { withPips } from "./words.js";

const PATIENCE_MS = 20_000;
const SLOW_MS = 700;
const MOST_TRIES = 5;
const LONGEST_PAUSE_S = 60;
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [2000, 15_000];
// Wrong input, and a server that cannot read photos.
const EXPLAINED = [422, 501];

/**
 * By a fault's code and the field that it points to, where the server would name an API field.
 * @type {Record<string, string>}
 */
const OWN_WORDS = {
  "missing_field first_upcard": "These rules need its first upcard.",
  "missing_field draw": "Say where the card was drawn from.",
  "hand_size deal": "It has the wrong number of cards for these rules.",
  "impossible_history player": "Say whose turn it was.",
  "invalid_value deadwood": "No hand can have that count.",
  "invalid_value stake": "The stake is too high.",
  "invalid_value hands": "The sheet is over full. Remove its last hand, and start a new game.",
};

/** @type {(fault: Fault, request: any) => string} */
function inPlayersWords({ pointer, code, detail }, request) {
  const [, top, name] = pointer.split("/");
  const rule = top === "rules" && WORDING[name];
  if (rule) return `“${rule.label}” cannot be ${request.rules[name]}.`;
  return OWN_WORDS[`${code} ${pointer.split("/").at(-1)}`] ?? withPips(detail);
}

/** A request that failed, with a message fit to show. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {Fault[]} [faults] What the server refused, if it did, in a player's words.
   */
  constructor(message, faults = []) {
    super(message);
    this.faults = faults;
    /** The request itself is wrong, so sending it again cannot help. */
    this.refused = faults.length > 0;
  }
}

/** What to tell a player who is kept waiting. */
export function delay() {
  const delays = Object.values(state.delays);
  if (delays.includes("busy")) return "The server is busy. Trying again…";
  return delays.includes("slow") ? "Waiting for the server…" : null;
}

/**
 * @param {Response} response A 503.
 * @returns {number} Milliseconds, and a little more, so that tables do not all return at once.
 */
function pauseAfter(response) {
  const header = response.headers.get("Retry-After") ?? "";
  const seconds = Number(header) || (Date.parse(header) - Date.now()) / 1000 || 1;
  return 1000 * Math.min(Math.max(seconds, 1), LONGEST_PAUSE_S) * (1 + Math.random() / 4);
}

/** @type {(response: Response, request?: object) => Promise<any>} */
async function replyOf(response, request) {
  if (response.ok) return response.json();
  if (response.status === 503) return new Problem("The server is too busy.");
  if (!EXPLAINED.includes(response.status)) {
    return new Problem(`The server failed (${response.status}).`);
  }
  /** @type {{ errors: Fault[] }} */
  const { errors } = await response.json();
  const faults = errors.map((fault) => ({ ...fault, detail: inPlayersWords(fault, request) }));
  return new Problem([...new Set(faults.map(({ detail }) => detail))].join(" "), faults);
}

let sent = 0;

/**
 * @param {string} route
 * @param {object} [body] A picture, or anything else as JSON. Without one, the request is a GET.
 * @param {AbortController} [controller]
 * @returns {Promise<any>} The reply, or a `Problem`. It never rejects.
 */
export async function send(route, body, controller = new AbortController()) {
  checkNotDrawing();
  const json = () => ({
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  const post = body && { method: "POST", ...(body instanceof Blob ? { body } : json()) };
  const number = ++sent;
  /** @param {"slow" | "busy" | null} why */
  const report = (why) => {
    if (why === (state.delays[number] ?? null)) return;
    update({ delays: { ...state.delays, [number]: why } });
    redraw();
  };
  const slow = setTimeout(() => report(state.delays[number] ?? "slow"), SLOW_MS);
  controller.signal.addEventListener("abort", () => queueMicrotask(() => report(null)));
  let patience;
  try {
    for (let tries = 1; ; tries++) {
      patience = setTimeout(() => controller.abort(), PATIENCE_MS);
      const response = await fetch(`v1/${route}`, { signal: controller.signal, ...post });
      if (response.status !== 503 || tries === MOST_TRIES) return await replyOf(response, body);
      clearTimeout(patience);
      report("busy");
      await new Promise((resolve) => setTimeout(resolve, pauseAfter(response)));
    }
  } catch {
    return new Problem("The server did not answer.");
  } finally {
    clearTimeout(patience);
    clearTimeout(slow);
    report(null);
  }
}

/**
 * @template Reply
 * @typedef {object} Answer
 * @property {Reply | null} reply The reply to the very question asked, once it has come.
 * @property {Reply | null} latest That, or else the one before on the same topic. It keeps cards
 *   from jumping about, and must never be shown as a verdict.
 * @property {Problem | null} problem
 */

/** @typedef {Answer<any> & { wording: string, topic: string, endedIn: number }} Asked */

/** @type {Map<string, AbortController>} */
const underWay = new Map();
const retry = { isSet: false, wait: FIRST_RETRY_MS };

/** Have every question that went unanswered asked again. */
export const tryAgain = () => update({ round: { number: state.round.number + 1, isQuiet: false } });

/** The same in a while, and ever more seldom for as long as the server stays away. */
export function trySoon() {
  if (retry.isSet) return;
  setTimeout(() => {
    retry.isSet = false;
    if (document.hidden) return; // It tries again when it is next looked at.
    update({ round: { number: state.round.number + 1, isQuiet: true } });
    redraw();
  }, retry.wait);
  Object.assign(retry, { isSet: true, wait: Math.min(2 * retry.wait, LAST_RETRY_MS) });
}

/**
 * What the server has said to this request, which is sent after the drawing if it is new. Each
 * asker has one at a time, and the reply to an earlier one is dropped, however late it comes.
 * @template {keyof Replies} Route
 * @param {string} asker
 * @param {Route} route
 * @param {object | null} [body] With null, nothing is asked, and only `latest` is given.
 * @param {{ topic?: string, answered?: (reply: Replies[Route]) => void }} [options]
 * @returns {Answer<Replies[Route]>}
 */
export function ask(asker, route, body, { topic = "", answered } = {}) {
  const before = state.answers[asker];
  const latest = before?.topic === topic ? before.latest : null;
  const waiting = { reply: null, latest, problem: null };
  if (body === null) return waiting;
  const wording = JSON.stringify([body, topic]);
  const isSame = before?.wording === wording;
  if (isSame && !(before.problem?.refused === false && before.endedIn < state.round.number)) {
    return before;
  }
  // In a quiet round, a failure stays in sight until there is a reply.
  const meanwhile = isSame && state.round.isQuiet ? before : waiting;
  /** @type {(answer: Answer<unknown>, endedIn: number) => void} */
  const keep = (answer, endedIn) =>
    update({ answers: { ...state.answers, [asker]: { ...answer, wording, topic, endedIn } } });
  afterDrawing(async () => {
    if (state.answers[asker] !== before) return; // It was asked twice in one drawing.
    const controller = new AbortController();
    underWay.get(asker)?.abort();
    underWay.set(asker, controller);
    keep(meanwhile, Infinity);
    const result = await send(route, body, controller);
    if (underWay.get(asker) !== controller) return;
    const failed = result instanceof Problem;
    const answer = failed
      ? { ...waiting, problem: result }
      : { ...waiting, reply: result, latest: result };
    keep(answer, state.round.number);
    if (failed && !result.refused) trySoon();
    else retry.wait = FIRST_RETRY_MS;
    if (!failed) answered?.(result);
    redraw();
  });
  return meanwhile;
}
