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
import { listed, titled } from "../lib/words.js";
import { currentGame } from "../saved/current.js";
import { coachJournal, sheetJournal } from "../saved/undo.js";
import { doubtAbout } from "./doubts.js";
import { draftOf, entryOf } from "./draft.js";
import { layoutChoosers } from "./layouts.js";
import { showdownView, whoScores } from "./showdown.js";
import { switchWay } from "./switching.js";
import { addHand, forget, keep, placeOf } from "./unfinished.js";
import { WAYS } from "./ways.js";

const MOVED = "The hand that this corrects has since been changed or removed. Saving adds a hand.";

/** @type {Question<Showdown>[]} One for each table. */
const previews = [question("score/hand"), question("score/hand")];

/**
 * Why Save did not save. It holds until the hand is changed.
 * @type {{ about: string, text: string, onlyDoubt: boolean } | null}
 */
let objection = null;

/** @param {Unfinished} hand */
const objectionTo = (hand) => (objection?.about === JSON.stringify(hand) ? objection : null);

/**
 * @param {Game} game
 * @param {Entry | string} entry
 * @param {number} table
 */
const previewOf = ({ rules }, entry, table) =>
  previews[table](typeof entry !== "string" && entry.knocker ? { ...entry, rules } : null);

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
    hand.table = table;
    objection = { about: JSON.stringify(hand), text, onlyDoubt };
    return null;
  };
  /** @type {Entry[]} */
  const tables = [];
  for (const [table, draft] of hand.drafts.entries()) {
    const entry = entryOf(game, draft);
    if (typeof entry === "string") {
      focusOn("points");
      // Moving on to the second table is the normal course, not a fault.
      return object(table, table > hand.table ? "" : entry);
    }
    // A refusal that has not come yet is not waited for. The sheet will mark the hand instead.
    const { problem } = previewOf(game, entry, table);
    if (problem?.refused) return object(table, problem.message);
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
  const filed = hand.coached ? game.coach : null;
  const coached = replacing ? game.hands[index].coached : filed;
  const hands = [...game.hands];
  const entry = { ...(game.teams ? { tables } : tables[0]), ...(coached && { coached }) };
  hands.splice(index, replacing ? 1 : 0, entry);
  // A deal that has not been played yet follows the sheet's new dealer.
  const unplayed = !replacing &&
    game.coach?.history.length === 0 && { ...game.coach, first_player: null };
  const coach = filed ? null : unplayed || game.coach;
  sheetJournal.change({ hands, coach }, `${replacing ? "changing" : "adding"} hand ${index + 1}`);
  if (filed) coachJournal.forget();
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
    addHand(game, draftOf(game, {}), { index });
  };
  return [
    button("Insert before", insert, { class: "quiet" }),
    button("Remove", remove, { class: "danger" }),
  ];
}

/**
 * What is said beside Save, where it is always in sight.
 * @param {Game} game
 * @param {Unfinished} hand
 * @param {{ reply: Showdown | null, problem: Problem | null }} preview
 */
function lastWord(game, hand, { reply, problem }) {
  const said = warning(objectionTo(hand)?.text) ?? failure(problem);
  if (said || !reply) return said;
  const played = [reply.knocker, ...reply.defenders].map(({ name }) => name);
  const out = game.teams ? [] : game.players.filter((name) => !played.includes(name));
  return h("p.headline", {}, whoScores(reply), out.length > 0 && `. ${listed(out)} sat out`);
}

/**
 * @param {Game} game
 * @param {Unfinished} hand
 */
export function entryForm(game, hand) {
  keep(hand);
  const { drafts, table } = hand;
  const { index, replacing } = placeOf(game, hand);
  const draft = drafts[table];
  const entry = entryOf(game, draft);
  const preview = previewOf(game, entry, table);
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
    warning(hand.replaces && !replacing ? MOVED : null),
    drafts.length > 1 && choice("Table", [1, 2], table + 1, (n) => (hand.table = n - 1)),
    choice("Enter it as", ways, draft.way, (way) => switchWay(game, draft, way), titled),
    h("div.stack", { key: draft.way }, WAYS[draft.way](game, draft)),
    !replacing &&
      Boolean(game.coach?.deal.length) &&
      checkbox("This is the hand in Coach", hand.coached, (coached) => (hand.coached = coached)),
    h("div", { role: "status" }, preview.reply && showdownView(preview.reply)),
    typeof entry !== "string" &&
      draft.way === "cards" &&
      layoutChoosers(game, draft, preview.reply),
    h(
      "div.form-foot",
      {},
      lastWord(game, hand, preview),
      actions(button("Cancel", cancel), submitButton(moreToEnter ? "Next table" : saveLabel)),
    ),
  );
}
