// The form that adds a hand to the sheet, or corrects one.

import { leaveFor } from "../lib/address.js";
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
import { remark, state } from "../lib/state.js";
import { listed, titled } from "../lib/words.js";
import { currentGame } from "../saved/current.js";
import { sheetJournal } from "../saved/undo.js";
import { askShowdown } from "./derived.js";
import { doubtAbout, faultInPoints } from "./doubts.js";
import { draftOf, WHO_KNOCKED } from "./draft.js";
import { formsOf, switchWay } from "./form.js";
import { satOutOf } from "./seating.js";
import { showdownView, whoScores } from "./showdown.js";
import { misseating } from "./tables.js";
import {
  everyUnfinished,
  forget,
  idsOf,
  inCoach,
  isTouched,
  newHand,
  placeOf,
  resume,
  store,
  turnsOf,
} from "./unfinished.js";
import { WAYS } from "./ways.js";

const MOVED = "The hand that this corrects has since been removed. Saving adds a hand.";

/** @param {Form} at */
const previewOf = ({ name, game, entry }) => askShowdown(name, game, entry);

/** @type {(game: Game, hand: Unfinished, table: number) => unknown} */
const openTable = (game, hand, table) => table === hand.table || store(game, { ...hand, table });

/** @param {Unfinished} hand */
function close(hand) {
  forget(hand);
  leaveFor("score");
  focusOn("next-hand");
}

/**
 * The entry of each table, unless something stands in the way.
 * @type {(game: Game, hand: Unfinished, insists: boolean) => Entry[] | null}
 */
function checkedTables(game, hand, insists) {
  /** @type {(table: number, text: string, onlyDoubt?: boolean) => null} */
  const object = (table, text, onlyDoubt = false) => {
    openTable(game, hand, table);
    remark({ beside: "save", text, onlyDoubt });
    return null;
  };
  /** @type {Entry[]} */
  const tables = [];
  for (const at of formsOf(game, hand)) {
    const { entry, table, draft } = at;
    if (later?.openQuestion(at)) return object(table, "");
    if (typeof entry === "string") {
      focusOn(entry === WHO_KNOCKED ? "knocker" : "points");
      // Moving on to the next table is no fault, and the foot says what is unsettled.
      return object(table, table > hand.table || draft.unsettled ? "" : entry);
    }
    // A refusal that has not come yet is not waited for. The sheet will mark the hand instead.
    const { problem } = previewOf(at);
    const fault =
      (game.teams && misseating(entry, tables)) ??
      faultInPoints(entry) ??
      (problem?.refused && problem.message);
    if (fault) return object(table, fault);
    tables.push(entry);
  }
  const doubts = tables.map((entry) => doubtAbout(game, entry));
  if (!doubts.some(Boolean) || insists) return tables;
  return object(
    doubts.findIndex(Boolean),
    `${doubts.filter(Boolean).join(" ")} Is it right?`,
    true,
  );
}

/** @type {(hand: Unfinished, insists: boolean) => void} */
function save(hand, insists) {
  const game = currentGame();
  const tables = game && checkedTables(game, hand, insists);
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
  for (const other of everyUnfinished())
    if (coached && other.coached?.hand.id === coached.id) forget(other);
  close(hand);
  remark({ saved: hand.id });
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
  const tick = (/** @type {boolean} */ ticked) =>
    store(game, { ...hand, coached: ticked ? inCoach(game) : null });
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
    warning(state.remark.beside === "save" ? state.remark.text : null) ??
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
  const { drafts, table } = hand;
  const { index, replacing } = placeOf(game, hand);
  const forms = formsOf(game, hand);
  const at = forms[table];
  const { draft, entry } = at;
  const [preview, question] = [forms.map(previewOf)[table], later?.openQuestion(at)];
  const isShowdown = typeof entry !== "string" && entry.knocker;
  const moreToEnter = forms.slice(table + 1).some((x) => typeof x.entry === "string");
  const ways = /** @type {Draft["way"][]} */ (Object.keys(WAYS));
  const title = `${replacing || index === game.hands.length ? "Hand" : "Insert hand"} ${index + 1}`;
  const cancel = () => {
    const hasCards = drafts.some(({ seats }) => seats.some(({ cards }) => cards.length > 0));
    if (replacing || !hasCards || confirm("Throw away the cards in this form?")) close(hand);
  };
  const insists = Boolean(state.remark.onlyDoubt);
  const saveLabel = moreToEnter ? "Next table" : insists ? "Save anyway" : "Save hand";
  const verdict = draft.unsettled
    ? (failure(at.problem) ?? h("p.headline", { role: "status" }, draft.unsettled))
    : resultOrWarning(game, hand, preview, replacing ? refused[index] : undefined);

  return form(
    { key: hand.id, class: "panel entry", "aria-labelledby": "entry-title" },
    () => save(hand, insists),
    h(
      "div.title-bar",
      {},
      h("h2", { id: "entry-title", tabindex: -1 }, title),
      replacing && tools(game, hand, index),
      question && button("Cancel", cancel, { class: "quiet" }),
    ),
    warning(hand.corrects && !replacing ? MOVED : null),
    drafts.length > 1 &&
      choice(
        "Table",
        drafts.map((_, n) => n + 1),
        table + 1,
        (n) => openTable(game, hand, n - 1),
      ),
    choice("Enter it as", ways, draft.way, (way) => switchWay(at, way), titled),
    h("div.stack", { key: draft.way }, WAYS[draft.way](at, question?.props.key)),
    !replacing && coachsBox(game, hand),
    isShowdown && draft.way === "cards" && later?.layoutChoosers(at, preview.reply),
    // The last showdown keeps its room until the next comes, or the page would jump at each tap.
    h(
      "div",
      { role: "status", class: !preview.reply && "outdated" },
      isShowdown && preview.latest && showdownView(preview.latest),
    ),
    h(
      "div.form-foot",
      {},
      question ?? verdict,
      !question && actions(button("Cancel", cancel), submitButton(saveLabel)),
    ),
  );
}
