// Hands that are being entered. Each is stored as it is typed, under a key of its own, and stays
// until it is saved or thrown away. The address says which of them a tab has open.

import { visit } from "../lib/address.js";
import { focusOn } from "../lib/dom.js";
import { state, update } from "../lib/state.js";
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
 * @property {{ hand: CoachedHand, players: string[], table?: number } | null} coached Its turns
 *   when it was last touched, under the names of that time. They stand in once the coach has none.
 */

/** A change to the shape of `Unfinished` or `Draft` needs a step in `old-drafts.js`. */
const FOLDER = "unfinished/";

/** @param {string} id */
const keyOf = (id) => `${FOLDER}${currentId()}/${id}`;

/** @type {(id: string) => Unfinished | null} */
const stored = (id) => (storage.readJson(keyOf(id))?.drafts ? storage.readJson(keyOf(id)) : null);

/** @type {(id: string) => Unfinished | null} A form is stored only once it is touched. */
export const unfinished = (id) => stored(id) ?? state.blankForms[keyOf(id)] ?? null;

export const everyUnfinished = () =>
  storage.keysUnder(keyOf("")).flatMap((key) => stored(key.slice(keyOf("").length)) ?? []);

/** @param {Unfinished} hand */
export const isTouched = ({ id }) => Boolean(stored(id));

/** @param {{ id: string }[]} hands */
export const idsOf = (hands) => hands.map(({ id }) => id);

/**
 * @param {Game} game
 * @param {Unfinished} hand
 */
export function store(game, hand) {
  const follows = hand.follows ?? idsOf([...game.hands, ...everyUnfinished()]);
  update({ blankForms: {} });
  storage.writeJson(keyOf(hand.id), { ...hand, follows });
}

/** @param {Unfinished} hand */
export function forget({ id }) {
  update({ blankForms: {} });
  storage.remove(keyOf(id));
}

/** @param {Unfinished} hand */
export function resume(hand) {
  if (!isTouched(hand)) update({ blankForms: { ...state.blankForms, [keyOf(hand.id)]: hand } });
  visit(`score/${hand.id}`);
  const { way, byTurns } = hand.drafts[hand.table];
  focusOn(way === "points" && !byTurns ? "points" : "entry-title");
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
 * @param {Game} game
 * @param {Draft} draft
 * @param {Partial<Pick<Unfinished, "follows" | "coached">>} [known]
 */
export const newHand = (game, draft, { follows = null, coached = null } = {}) => ({
  id: storage.newId(),
  table: 0,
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
    stored(entry.id) ?? { id: entry.id, table: 0, drafts, follows, corrects: true, coached: null }
  );
}

/** @type {(game: Game, index: number) => void} */
export const editHand = (game, index) => resume(correctionOf(game, index));
