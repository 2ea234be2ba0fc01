// Hands that are being entered. Each is stored as it is typed, under a key of its own, and stays
// until it is saved or thrown away. The address says which of them a tab has open.

/** @import { CoachedHand, Game } from "../saved/format.js" */
/** @import { Draft } from "./draft.js" */
import { visit } from "../lib/address.js";
import { focusOn } from "../lib/dom.js";
import * as storage from "../lib/storage.js";
import { currentId } from "../saved/current.js";
import { renamedHand } from "../saved/rename.js";
import { draftOf } from "./draft.js";

/**
 * @typedef {object} Unfinished
 * @property {string} id That of the hand on the sheet, which it corrects or will become.
 * @property {Draft[]} drafts One, or with teams one for each table.
 * @property {number} table Which of them is shown.
 * @property {string[] | null} follows The hands that were played before it, whether saved or not.
 *   Null, until something is entered, is all of them.
 * @property {boolean} corrects It was begun from a hand on the sheet.
 * @property {{ hand: CoachedHand, players: string[] } | null} coached Its turns, under the names
 *   of that time. They stay with it if the coach goes on to another deal.
 */

/** A change to the shape of `Unfinished` or `Draft` needs a step in `old-drafts.js`. */
const FOLDER = "unfinished/";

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
export const isTouched = ({ id }) => Boolean(inMemory.get(keyOf(id))?.stored);

/** @param {{ id: string }[]} hands */
export const idsOf = (hands) => hands.map(({ id }) => id);

/**
 * @param {Game} game
 * @param {Unfinished} hand
 */
export function store(game, hand) {
  hand.follows ??= idsOf([...game.hands, ...everyUnfinished()]);
  const [key, text] = [keyOf(hand.id), JSON.stringify(hand)];
  inMemory.set(key, { hand, text, stored: true });
  storage.write(key, text);
}

/** @type {typeof store} */
export function storeIfChanged(game, hand) {
  if (JSON.stringify(hand) !== inMemory.get(keyOf(hand.id))?.text) store(game, hand);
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

/** @param {Omit<Unfinished, "table">} start */
function begun(start) {
  const hand = { table: 0, ...start };
  inMemory.set(keyOf(hand.id), { hand, text: JSON.stringify(hand), stored: false });
  return hand;
}

/**
 * Where a hand goes on the sheet as it is now, and whether it takes the place of one.
 * @param {Game} game
 * @param {Unfinished} hand
 */
export function placeOf(game, { id, follows }) {
  const ids = idsOf(game.hands);
  if (ids.includes(id)) return { index: ids.indexOf(id), replacing: true };
  const before = ids.map((other) => follows?.includes(other) ?? true);
  return { index: before.lastIndexOf(true) + 1, replacing: false };
}

/**
 * The hand that is open in the coach, as an unfinished hand keeps it.
 * @param {Game} game
 */
export const inCoach = ({ coach, players }) => coach && { hand: coach, players };

/**
 * Its turns: as the coach or the sheet has them, for as long as either does.
 * @param {Game} game
 * @param {Unfinished} hand
 */
export function turnsOf({ coach, hands, players }, { coached }) {
  if (!coached) return null;
  const kept = [coach, ...hands.map((hand) => hand.coached)];
  return (
    kept.find((turns) => turns?.id === coached.hand.id) ??
    renamedHand(coached.hand, coached.players, players)
  );
}

/**
 * Whether its turns have changed since it was filled in from them.
 * @param {Game} game
 * @param {Unfinished} hand
 */
export function isBehindItsTurns(game, hand) {
  if (!hand.coached) return false;
  const then = renamedHand(hand.coached.hand, hand.coached.players, game.players);
  const facts = (/** @type {CoachedHand | null} */ turns) =>
    JSON.stringify([turns?.seats, turns?.deal, turns?.first_upcard, turns?.history]);
  return facts(then) !== facts(turnsOf(game, hand));
}

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {Partial<Pick<Unfinished, "follows" | "coached">>} [known]
 */
export const newHand = (game, draft, { follows = null, coached = null } = {}) =>
  begun({
    id: storage.newId(),
    drafts: [draft, ...(game.teams?.[0].slice(1) ?? []).map(() => draftOf(game, {}))],
    follows,
    corrects: false,
    coached,
  });

/**
 * The correction of a hand on the sheet: the one that is under way, or else a new one.
 * @param {Game} game
 * @param {number} index
 */
export function correctionOf(game, index) {
  const entry = game.hands[index];
  const drafts = (entry.tables ?? [entry]).map((table) => draftOf(game, table));
  const follows = idsOf(game.hands.slice(0, index));
  return (
    everyUnfinished().find(({ id }) => id === entry.id) ??
    begun({ id: entry.id, drafts, follows, corrects: true, coached: null })
  );
}

/** @type {(game: Game, index: number) => void} */
export const editHand = (game, index) => resume(correctionOf(game, index));
