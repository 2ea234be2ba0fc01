// Hands that are being entered. Each is stored as it is typed, under a key of its own, and stays
// until it is saved or thrown away. The address says which of them a tab has open.

/** @import { Game } from "../saved/format.js" */
/** @import { Draft } from "./draft.js" */
import { visit } from "../lib/address.js";
import { focusOn } from "../lib/dom.js";
import * as storage from "../lib/storage.js";
import { currentId } from "../saved/current.js";
import { renamed } from "../saved/rename.js";
import { draftOf } from "./draft.js";

/**
 * @typedef {object} Unfinished
 * @property {string} id
 * @property {Draft[]} drafts One, or with teams one for each table.
 * @property {number} table Which of them is shown.
 * @property {number | null} index Its place on the sheet. Null is after the last hand.
 * @property {string | null} replaces The likeness of the hand that it corrects.
 * @property {boolean} coached It is the hand that is open in the coach.
 */

/** A change to the shape of `Unfinished` or `Draft` needs another name here. */
const FOLDER = "draft/";

/**
 * Each with the text that it was last read or written as. A form is stored only once it is touched.
 * @type {Map<string, { hand: Unfinished, text: string, stored: boolean }>}
 */
const inMemory = new Map();

/** @param {string} id */
const keyOf = (id) => `${FOLDER}${currentId()}/${id}`;

/**
 * @param {string} id
 * @returns {Unfinished | null} To be changed in place.
 */
export function unfinished(id) {
  const key = keyOf(id);
  const [text, known] = [storage.read(key), inMemory.get(key)];
  if (known && (text === known.text || (text === null && !known.stored))) return known.hand;
  const hand = storage.readJson(key);
  if (!text || !hand?.drafts) return null;
  inMemory.set(key, { hand, text, stored: true });
  return hand;
}

export const everyUnfinished = () =>
  storage.keysUnder(keyOf("")).flatMap((key) => unfinished(key.slice(keyOf("").length)) ?? []);

/** @param {Unfinished} hand */
export function keep(hand) {
  const [key, text] = [keyOf(hand.id), JSON.stringify(hand)];
  if (text === inMemory.get(key)?.text) return;
  inMemory.set(key, { hand, text, stored: true });
  storage.write(key, text);
}

/** @param {Unfinished} hand */
export function forget({ id }) {
  inMemory.delete(keyOf(id));
  storage.remove(keyOf(id));
}

/** @param {Unfinished} hand */
export function resume(hand) {
  visit(`score/${hand.id}`);
  focusOn(hand.drafts[hand.table].way === "points" ? "points" : "entry-title");
}

/** @param {Omit<Unfinished, "id" | "table">} start */
function begin(start) {
  const hand = { id: storage.newId(), table: 0, ...start };
  inMemory.set(keyOf(hand.id), { hand, text: JSON.stringify(hand), stored: false });
  resume(hand);
}

/**
 * Each hand in a form that a change of names does not alter. Another tab may move a hand while it
 * is being corrected, so it is found again by this.
 * @param {Game} game
 */
function likenesses(game) {
  const { hands } = renamed(
    game,
    game.players.map((_, seat) => `#${seat}`),
  );
  return hands.map((entry) => JSON.stringify({ ...entry, coached: undefined }));
}

/**
 * Where a hand goes on the sheet as it is now, and whether it takes the place of one.
 * @param {Game} game
 * @param {Unfinished} hand
 */
export function placeOf(game, { index, replaces }) {
  const wanted = Math.min(index ?? Infinity, game.hands.length);
  const [found] = likenesses(game)
    .flatMap((likeness, i) => (likeness === replaces ? [i] : []))
    .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  return { index: found ?? wanted, replacing: found !== undefined };
}

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {{ index?: number | null, coached?: boolean }} [options]
 */
export function addHand(game, draft, { index = null, coached = false } = {}) {
  const player = game.players[draft.knocker];
  const partner = game.teams
    ?.find((pair) => pair.includes(player))
    ?.find((name) => name !== player);
  const otherTable = partner ? [draftOf(game, { winner: partner })] : [];
  begin({ drafts: [draft, ...otherTable], index, replaces: null, coached });
}

/**
 * @param {Game} game
 * @param {number} index
 */
export function editHand(game, index) {
  const begun = everyUnfinished().find((hand) => {
    const place = placeOf(game, hand);
    return place.replacing && place.index === index;
  });
  const entry = game.hands[index];
  const drafts = (entry.tables ?? [entry]).map((table) => draftOf(game, table));
  if (begun) resume(begun);
  else begin({ drafts, index, replaces: likenesses(game)[index], coached: false });
}
