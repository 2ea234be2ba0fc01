// The form that adds a hand to the sheet, or corrects one.

/** @import { Answer } from "../lib/api.js" */
/** @import { Showdown } from "../lib/types.js" */
/** @import { Entry, Game } from "../saved/format.js" */
/** @import { Draft } from "./draft.js" */
import { Problem, question } from "../lib/api.js";
import { button, choice, failure, form, submitButton, warning } from "../lib/controls.js";
import { focusOn, h } from "../lib/dom.js";
import { titled } from "../lib/words.js";
import { change } from "../saved/current.js";
import { draftOf, entryOf } from "./draft.js";
import { layoutChooser } from "./knocker-layout.js";
import { scoreGame } from "./sheet.js";
import { showdownView, whoScores } from "./showdown.js";
import { WAYS } from "./ways.js";

/**
 * @typedef {object} Entering
 * @property {number} index The hand's place on the sheet.
 * @property {Draft[]} drafts One, or with teams one for each table.
 * @property {number} table Which of them is shown.
 * @property {boolean} coached Saving it ends the coach's hand.
 * @property {{ text: string, about: string } | null} complaint Shown until the drafts change.
 * @property {boolean} saving
 */

/** @type {Entering | null} */
let entering = null;

/** @type {(body: object) => Answer<Showdown>} */
const askShowdown = question("score/hand");

/**
 * @param {number} index
 * @param {Draft[]} drafts
 * @param {boolean} coached
 */
function open(index, drafts, coached) {
  entering = { index, drafts, table: 0, coached, complaint: null, saving: false };
  focusOn(drafts[0].way === "points" ? "points" : "entry-title");
}

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {{ coached?: boolean }} [options]
 */
export function addHand(game, draft, { coached = false } = {}) {
  const team = game.teams?.find((pair) => pair.includes(draft.player));
  const partner = team?.find((name) => name !== draft.player);
  const otherTable = partner ? [draftOf(game, { winner: partner })] : [];
  open(game.hands.length, [draft, ...otherTable], coached);
}

/**
 * @param {Game} game
 * @param {number} index
 */
export function editHand(game, index) {
  const entry = game.hands[index];
  const drafts = (entry.tables ?? [entry]).map((table) => draftOf(game, table));
  open(index, drafts, false);
}

export function closeEntry() {
  entering = null;
}

/**
 * @param {Game} game
 * @param {Entering} hand
 */
async function save(game, hand) {
  if (hand.saving) return;
  const about = JSON.stringify(hand.drafts);
  const complain = (/** @type {string} */ text) => (hand.complaint = { text, about });
  /** @type {Entry[]} */
  const tables = [];
  for (const [table, draft] of hand.drafts.entries()) {
    const entry = entryOf(game, draft);
    if (typeof entry === "string") {
      // Moving on to the second table is the normal course, not a fault.
      if (table <= hand.table) complain(entry);
      hand.table = table;
      focusOn("points");
      return;
    }
    tables.push(entry);
  }
  const entry = game.teams ? { tables } : tables[0];

  hand.saving = true;
  const verdict = await scoreGame({ ...game, hands: [entry] });
  hand.saving = false;
  if (entering !== hand) return;
  // Only a refusal stops the save. With the server away, the hand is kept and scored later.
  if (verdict instanceof Problem && verdict.refused) {
    complain(verdict.message);
    return;
  }
  const hands = [...game.hands];
  hands[hand.index] = entry;
  const what = `${hand.index < game.hands.length ? "changing" : "adding"} hand ${hand.index + 1}`;
  change({ hands, ...(hand.coached && { coach: null }) }, what);
  closeEntry();
  focusOn("next-hand");
}

/**
 * @param {Game} game
 * @param {number} index
 */
function remove(game, index) {
  change({ hands: game.hands.filter((_, i) => i !== index) }, `removing hand ${index + 1}`);
  closeEntry();
}

/** @param {Game} game */
export function entryForm(game) {
  if (!entering) return null;
  const hand = entering;
  const { index, drafts, table } = hand;
  const draft = drafts[table];
  const entry = entryOf(game, draft);
  const isShowdown = typeof entry !== "string" && entry.knocker;
  const preview = isShowdown ? askShowdown({ ...entry, rules: game.rules }) : null;
  const moreToEnter = drafts.slice(table + 1).some((d) => typeof entryOf(game, d) === "string");
  const ways = /** @type {Draft["way"][]} */ (Object.keys(WAYS));
  const complaint = hand.complaint?.about === JSON.stringify(drafts) ? hand.complaint.text : null;

  return form(
    { class: "panel entry", "aria-labelledby": "entry-title" },
    () => save(game, hand),
    h(
      "div.title-bar",
      {},
      h("h2", { id: "entry-title", tabindex: -1 }, `Hand ${index + 1}`),
      index < game.hands.length && button("Remove", () => remove(game, index), { class: "danger" }),
    ),
    drafts.length > 1 && choice("Table", [1, 2], table + 1, (n) => (hand.table = n - 1)),
    choice("Enter it as", ways, draft.way, (way) => (draft.way = way), titled),
    h("div.stack", { key: draft.way }, WAYS[draft.way](game, draft)),
    h("div", { role: "status" }, preview?.reply && showdownView(preview.reply)),
    isShowdown && draft.way === "cards" && layoutChooser(game, draft),
    failure(preview) ?? warning(complaint),
    h(
      "div.form-foot",
      {},
      // On a phone the showdown starts below the fold, so its result is repeated by the button.
      preview?.reply && h("p.headline", { "aria-hidden": true }, whoScores(preview.reply)),
      h(
        "div.actions",
        {},
        button("Cancel", closeEntry),
        submitButton(moreToEnter ? "Next table" : "Save hand", { "aria-disabled": hand.saving }),
      ),
    ),
  );
}
