// The form that adds a hand to the sheet, or corrects one.

/** @import { Problem, Question } from "../lib/api.js" */
/** @import { Showdown } from "../lib/types.js" */
/** @import { Entry, Game } from "../saved/format.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Unfinished } from "./unfinished.js" */
import { leaveFor } from "../lib/address.js";
import { question } from "../lib/api.js";
import {
  actions,
  button,
  checkbox,
  choice,
  failure,
  form,
  submitButton,
  warning,
} from "../lib/controls.js";
import { focusOn, h } from "../lib/dom.js";
import { later } from "../lib/loading.js";
import { listed, titled } from "../lib/words.js";
import { currentGame } from "../saved/current.js";
import { MOST_PARTNERS } from "../saved/game-shape.js";
import { coachJournal, sheetJournal } from "../saved/undo.js";
import { doubtAbout, faultInPoints } from "./doubts.js";
import { draftOf, entryOf, isUnsettled, WHO_KNOCKED } from "./draft.js";
import { layoutChoosers } from "./layouts.js";
import { satOutOf } from "./seating.js";
import { showdownView, whoScores } from "./showdown.js";
import { switchWay } from "./switching.js";
import { misseating, openTable } from "./tables.js";
import {
  everyUnfinished,
  forget,
  idsOf,
  inCoach,
  isBehindItsTurns,
  isTouched,
  newHand,
  placeOf,
  resume,
  storeIfChanged,
  turnsOf,
} from "./unfinished.js";
import { WAYS } from "./ways.js";

const MOVED = "The hand that this corrects has since been removed. Saving adds a hand.";

/** @type {Question<Showdown>[]} One for each table. */
const previews = Array.from({ length: MOST_PARTNERS }, () => question("score/hand"));

/**
 * Why Save did not save. It holds until the hand is changed.
 * @type {{ about: string, text: string, onlyDoubt: boolean } | null}
 */
let objection = null;

/** @param {Unfinished} hand */
const objectionTo = (hand) => (objection?.about === JSON.stringify(hand) ? objection : null);

/**
 * @param {Game} game
 * @param {Unfinished} hand
 * @param {Entry | string} entry
 * @param {number} table
 */
const previewOf = ({ rules }, { id }, entry, table) =>
  previews[table](typeof entry !== "string" && entry.knocker ? { ...entry, rules } : null, id);

/** @param {Unfinished} hand */
function close(hand) {
  forget(hand);
  leaveFor("score");
  focusOn("next-hand");
}

/**
 * The entry of each table, unless something stands in the way.
 * @param {Game} game
 * @param {Unfinished} hand
 */
function checkedTables(game, hand) {
  /** @type {(table: number, text: string, onlyDoubt?: boolean) => null} */
  const object = (table, text, onlyDoubt = false) => {
    openTable(game, hand, table);
    objection = { about: JSON.stringify(hand), text, onlyDoubt };
    return null;
  };
  /** @type {Entry[]} */
  const tables = [];
  for (const [table, draft] of hand.drafts.entries()) {
    const entry = entryOf(game, draft);
    if (typeof entry === "string") {
      focusOn(entry === WHO_KNOCKED ? "knocker" : "points");
      // Moving on to the next table is no fault, and the foot says what is unsettled.
      return object(table, table > hand.table || isUnsettled(entry) ? "" : entry);
    }
    // A refusal that has not come yet is not waited for. The sheet will mark the hand instead.
    const { problem } = previewOf(game, hand, entry, table);
    const fault =
      (game.teams && misseating(entry, tables)) ??
      faultInPoints(entry) ??
      (problem?.refused && problem.message);
    if (fault) return object(table, fault);
    tables.push(entry);
  }
  const doubts = tables.map((entry) => doubtAbout(game, entry));
  if (!doubts.some(Boolean) || objectionTo(hand)?.onlyDoubt) return tables;
  return object(
    doubts.findIndex(Boolean),
    `${doubts.filter(Boolean).join(" ")} Is it right?`,
    true,
  );
}

/** @param {Unfinished} hand */
function save(hand) {
  const game = currentGame();
  const tables = game && checkedTables(game, hand);
  if (!tables) return;
  const { index, replacing } = placeOf(game, hand);
  const coached = replacing ? game.hands[index].coached : turnsOf(game, hand);
  const filed = coached && coached.id === game.coach?.id;
  const hands = [...game.hands];
  const entry = {
    id: hand.id,
    ...(game.teams ? { tables } : tables[0]),
    ...(coached && { coached }),
  };
  hands.splice(index, replacing ? 1 : 0, entry);
  // A deal that has not been played yet follows the sheet's new dealer.
  const unplayed = index === game.hands.length &&
    game.coach?.history.length === 0 && { ...game.coach, first_player: null };
  const coach = filed ? null : unplayed || game.coach;
  sheetJournal.change({ hands, coach }, `${replacing ? "changing" : "adding"} hand ${index + 1}`);
  if (filed) coachJournal.forget();
  for (const other of everyUnfinished())
    if (coached && other.coached?.hand.id === coached.id) forget(other);
  close(hand);
}

/**
 * @param {Game} game
 * @param {Unfinished} hand
 * @param {number} index
 */
function tools(game, hand, index) {
  const remove = () => {
    if (!confirm(`Remove hand ${index + 1} from the sheet?`)) return;
    const hands = game.hands.filter((_, i) => i !== index);
    sheetJournal.change({ hands }, `removing hand ${index + 1}`);
    close(hand);
  };
  const insert = () => {
    leaveFor("score");
    resume(newHand(game, draftOf(game, {}), { follows: idsOf(game.hands.slice(0, index)) }));
  };
  return [
    button("Insert before", insert, { class: "quiet" }),
    button("Remove", remove, { class: "danger" }),
  ];
}

/**
 * Offered unless the hand has turns of its own, from an earlier deal.
 * @param {Game} game
 * @param {Unfinished} hand
 */
function coachsBox(game, hand) {
  const { coached } = hand;
  if (!game.coach?.deal.length || (coached && coached.hand.id !== game.coach.id)) return null;
  const tick = (/** @type {boolean} */ ticked) => (hand.coached = ticked ? inCoach(game) : null);
  return checkbox("This is the hand in Coach", Boolean(coached), tick);
}

/**
 * What is said beside Save, where it is always in sight.
 * @param {Game} game
 * @param {Unfinished} hand
 * @param {{ reply: Showdown | null, problem: Problem | null }} preview
 * @param {string} [refusal] The sheet's, of the hand that this corrects.
 */
function resultOrWarning(game, hand, { reply, problem }, refusal) {
  const said =
    warning(objectionTo(hand)?.text) ??
    failure(problem) ??
    warning(isTouched(hand) ? null : refusal);
  if (said || !reply) return said;
  const out = satOutOf(game, reply);
  return h("p.headline", {}, whoScores(reply), out.length > 0 && `. ${listed(out)} sat out`);
}

/**
 * @param {Game} game
 * @param {Unfinished} hand
 * @param {Record<number, string>} refused Why the sheet refuses each hand that it does.
 */
export function entryForm(game, hand, refused) {
  if (isBehindItsTurns(game, hand) && !later?.followCoach(game, hand)) {
    return h("div.panel", {}, h("p.late", {}, "The turns have changed. Checking the hand…"));
  }
  storeIfChanged(game, hand);
  const { drafts, table } = hand;
  const { index, replacing } = placeOf(game, hand);
  const draft = drafts[table];
  const entry = entryOf(game, draft);
  const preview = previewOf(game, hand, entry, table);
  const isShowdown = typeof entry !== "string" && entry.knocker;
  const moreToEnter = drafts.slice(table + 1).some((d) => typeof entryOf(game, d) === "string");
  const ways = /** @type {Draft["way"][]} */ (Object.keys(WAYS));
  const title = `${replacing || index === game.hands.length ? "Hand" : "Insert hand"} ${index + 1}`;
  const cancel = () => {
    const hasCards = drafts.some(({ seats }) => seats.some(({ cards }) => cards.length > 0));
    if (replacing || !hasCards || confirm("Throw away the cards in this form?")) close(hand);
  };
  const saveLabel = objectionTo(hand)?.onlyDoubt ? "Save anyway" : "Save hand";

  return form(
    { key: hand.id, class: "panel entry", "aria-labelledby": "entry-title" },
    () => save(hand),
    h(
      "div.title-bar",
      {},
      h("h2", { id: "entry-title", tabindex: -1 }, title),
      replacing && tools(game, hand, index),
    ),
    warning(hand.corrects && !replacing ? MOVED : null),
    drafts.length > 1 &&
      choice(
        "Table",
        drafts.map((_, n) => n + 1),
        table + 1,
        (n) => openTable(game, hand, n - 1),
      ),
    choice("Enter it as", ways, draft.way, (way) => switchWay(game, draft, way), titled),
    h("div.stack", { key: draft.way }, WAYS[draft.way](game, draft)),
    !replacing && coachsBox(game, hand),
    isShowdown && draft.way === "cards" && layoutChoosers(game, draft, preview.reply),
    // The last showdown keeps its room until the next comes, or the page would jump at each tap.
    h(
      "div",
      { role: "status", class: !preview.reply && "outdated" },
      isShowdown && preview.latest && showdownView(preview.latest),
    ),
    h(
      "div.form-foot",
      {},
      isUnsettled(entry)
        ? h("p.headline", { role: "status" }, String(entry))
        : resultOrWarning(game, hand, preview, replacing ? refused[index] : undefined),
      actions(button("Cancel", cancel), submitButton(moreToEnter ? "Next table" : saveLabel)),
    ),
  );
}
