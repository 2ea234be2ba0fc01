// All that the page knows, besides what is in storage. It is frozen, and only an action replaces it.
// Drawing changes nothing: what a screen needs done, it leaves to be done after it.

const TAB = "gin-api/tab";

/** What belongs to this tab, and outlasts a reload. */
const OF_THE_TAB = {
  /** The open game, and its players and rules as this tab's user last saw them. */
  table: { id: "", asSeen: "" },
  /** The coach's taps that wait for the server, and the hand that they were made on. */
  taps: { about: "", waiting: /** @type {Tap[]} */ ([]) },
  typedDeal: "",
  check: { cards: /** @type {Card[]} */ ([]), typed: "", rules: "", upcard: "", deal: "" },
  setup: /** @type {Setup | null} */ (null),
  chosen: /** @type {Partial<Chosen>} */ ({}),
  /** By slip, the moves tried. Null among them gives up. */
  tries: /** @type {Record<string, (LegalMove | null)[]>} */ ({}),
};

const UNTIL_A_RELOAD = {
  /** The page's answer to the last tap. The next tap takes it away. */
  remark: /** @type {Remark} */ ({}),
  answers: /** @type {Record<string, import("./api.js").Asked>} */ ({}),
  /** Unanswered requests are sent again in each round. Nobody asked for a quiet one. */
  round: { number: 0, isQuiet: false },
  delays: /** @type {Record<number, "slow" | "busy" | null>} */ ({}),
  loading: { isWanted: false, isUnderWay: false, failedIn: -1, needsReload: false },
  /** Forms that nothing has been entered in yet. */
  blankForms: /** @type {Record<string, Unfinished>} */ ({}),
  albums: /** @type {Record<string, Album>} */ ({}),
  typedLine: /** @type {{ field: string, line: string } | null} */ (null),
  /** A tap in the coach that needs another to settle it. */
  question: /** @type {{ tap: Tap, mayKnock: boolean, about: string } | null} */ (null),
  /** Which of a turn's two cards its editor is picking. */
  slot: /** @type {{ at: string, slot: "card" | "discard" } | null} */ (null),
  /** What has been asked for at one decision in Practice. */
  decision: { about: "", hint: false, knock: false },
  /** How many of the computer's moves are still to be shown. */
  unshown: 0,
  /** The slip that is being tried again. */
  trying: "",
  /** By game, how many of its sheet's latest lines are shown. */
  lines: /** @type {Record<string, number>} */ ({}),
  isSaving: false,
  /** The deck is one tab stop, on this card. */
  tabStop: "AS",
};

/**
 * @typedef {object} Remark
 * @property {string} [text] Why the tap did nothing.
 * @property {string} [beside] Which part of the screen says so.
 * @property {boolean} [onlyDoubt] The same tap again will do.
 * @property {Card} [card] The card that was tapped.
 * @property {string} [saved] The id of the hand that the tap saved.
 * @property {{ id: string, link: string, code: string | null }} [shared]
 */

/** @type {<T>(use: () => T) => T | null} Null if storage is blocked or full, or its text is damaged. */
export function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @type {<T>(value: T) => T} */
export function frozen(value) {
  const isPlain = Array.isArray(value) || value?.constructor === Object;
  if (isPlain && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** @type {Readonly<typeof OF_THE_TAB & typeof UNTIL_A_RELOAD>} */
export let state = frozen({
  ...OF_THE_TAB,
  ...attempt(() => JSON.parse(sessionStorage.getItem(TAB) ?? "")),
  ...UNTIL_A_RELOAD,
});

/** What the drawing that is under way has left to be done. */
let leftOver = /** @type {(() => unknown)[] | null} */ (null);

export function checkNotDrawing() {
  if (leftOver) throw new Error("Drawing must change nothing.");
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  checkNotDrawing();
  state = frozen({ ...state, ...changes });
  if (!Object.keys(changes).some((name) => name in OF_THE_TAB)) return;
  const kept = Object.fromEntries(Object.entries(state).filter(([name]) => name in OF_THE_TAB));
  attempt(() => sessionStorage.setItem(TAB, JSON.stringify(kept)));
}

/** @param {Remark} said */
export const remark = (said) => update({ remark: said });

/** @param {() => unknown} action */
export const afterDrawing = (action) => void leftOver?.push(action);

/** @param {() => View} describe */
export function draw(describe) {
  const actions = (leftOver = /** @type {(() => unknown)[]} */ ([]));
  try {
    return { view: describe(), actions };
  } finally {
    leftOver = null;
  }
}
