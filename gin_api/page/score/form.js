// A hand that is being entered, as it is shown and saved, and the actions that change it.
// Only what was entered is stored. The rest is derived from that, and from the coach's turns.

import { FULL_HAND } from "../cards/card.js";
import { later } from "../lib/loading.js";
import { withCounts, withKnocker, withPoints } from "./derived.js";
import { entryOf, holding, NO_LAYOUT, playersInOrder, withSeat } from "./draft.js";
import { seatedAt } from "./tables.js";
import { store, turnsOf } from "./unfinished.js";

/**
 * @typedef {object} Form One table of a hand.
 * @property {Game} game
 * @property {Unfinished} hand
 * @property {number} table
 * @property {string} name It tells this form's requests and pictures from others'.
 * @property {Draft} entered
 * @property {Draft} draft That, with all that follows from it.
 * @property {Entry | string} entry What would be saved, or what is still lacking.
 * @property {Problem | null} [problem] What keeps the turns from being followed.
 */

export const FOLLOWING = "Checking the turns…";

/** @type {(game: Game, hand: Unfinished) => Form[]} */
export function formsOf(game, hand) {
  /** @type {Form[]} */
  const forms = [];
  for (const [table, stored] of hand.drafts.entries()) {
    const name = `${hand.id} ${table}`;
    const isCoached = hand.coached && table === (hand.coached.table ?? 0);
    const followed =
      isCoached &&
      (later?.withTurns(game, hand, stored) ?? { draft: { ...stored, unsettled: FOLLOWING } });
    const given = { entered: stored, draft: stored, ...followed };
    const taken = forms
      .map((x) => seatedAt(x.entry))
      .filter((x) => x.length <= 2)
      .flat();
    let draft = withKnocker(name, game, without(game, given.draft, taken));
    if (later?.isBeingRead(name))
      draft = { ...draft, unsettled: "Wait for the picture to be read." };
    const shown = draft.way === "points" ? draft.pointsFrom : draft.way;
    if (shown === "counts") draft = withCounts(name, game, draft);
    if (shown && draft.way === "points") draft = withPoints(name, game, draft);
    // Points and a dead hand are whole without the cards.
    if (["points", "dead"].includes(draft.way) && !draft.byTurns)
      draft = { ...draft, unsettled: "" };
    forms.push({ ...given, game, hand, table, name, draft, entry: entryOf(game, draft) });
  }
  return forms;
}

/** @type {(game: Game, draft: Draft, taken: string[]) => Draft} With teams, a player has one table. */
function without({ players }, draft, taken) {
  const elsewhere = taken.map((name) => players.indexOf(name));
  const free = players.findIndex((name) => !taken.includes(name));
  const winner = elsewhere.includes(draft.winner ?? -1) ? null : draft.winner;
  return {
    ...draft,
    elsewhere,
    winner,
    ...(elsewhere.includes(draft.knocker) && { knocker: free }),
  };
}

/** @type {(form: Form, changes: Partial<Draft>) => void} */
export function enter({ game, hand, table, entered, draft: { way, picking } }, changes) {
  const drafts = [...hand.drafts];
  drafts[table] = { ...entered, way, picking, byTurns: false, ...changes };
  const turns = table === (hand.coached?.table ?? 0) && turnsOf(game, hand);
  const coached = turns ? { hand: turns, players: game.players, table } : hand.coached;
  store(game, { ...hand, drafts, coached });
}

/** @type {(form: Form, changes: Partial<Draft>) => void} The other fields stay as they are shown. */
export function enterPoints(form, changes) {
  const { winner, satOut, points, outcome, included } = form.draft;
  enter(form, { winner, satOut, points, outcome, included, pointsFrom: null, ...changes });
}

/** @type {(form: Form, index: number, changes: Partial<Seat>) => void} */
export const enterSeat = (form, index, changes) =>
  enter(form, withSeat(form.entered, index, changes));

/**
 * @param {Form} form
 * @param {Card[][]} hands By seat. The counts of those with cards are worked out again.
 * @param {Partial<Draft>} [more]
 */
export function enterCards(form, hands, more) {
  const seats = form.entered.seats.map((seat, index) => ({
    ...(form.draft.seats[index].isCoached ? seat : holding(seat, hands[index])),
    ...(hands[index].length > 0 && { count: "", isTyped: false }),
  }));
  enter(form, { seats, lifted: [], ...more });
}

/** @type {(form: Form, seats: Seat[]) => Pick<Draft, "seats" | "lifted">} Typed counts give way. */
const recounted = ({ draft }, seats) => ({
  seats: seats.map((x, k) =>
    draft.seats[k].cards.length < FULL_HAND ? x : { ...x, count: "", isTyped: false },
  ),
  lifted: [],
});

/** @type {(form: Form, index: number, laid: Partial<Seat>) => void} */
export const layDown = (form, index, laid) =>
  enter(form, recounted(form, withSeat(form.entered, index, { ...laid, unmelded: null }).seats));

/** @type {(form: Form, knocker: number) => void} */
export function sayWhoKnocked(form, knocker) {
  const { entered, draft } = form;
  const laid =
    knocker !== draft.knocker &&
    recounted(
      form,
      entered.seats.map((x) => ({ ...x, ...NO_LAYOUT })),
    );
  // After a picture, the next one goes to a hand that is still short.
  enter(form, {
    ...laid,
    knocker,
    knockerSaid: true,
    ...(!draft.photographed && { picking: knocker }),
  });
}

/** @type {(form: Form, way: Draft["way"]) => void} It carries over what the last way says. */
export function switchWay(form, way) {
  const { game, draft, entry } = form;
  const { way: from, winner, outcome, seats } = draft;
  const isShown =
    (from === "cards" || from === "counts") && (draft.unsettled || typeof entry !== "string");
  if (isShown) return enter(form, { way, pointsFrom: from });
  if (from !== "points" || winner === null || seats.some((x) => x.count || x.cards.length)) {
    return enter(form, { way });
  }
  const [, loser] = playersInOrder(game, { ...draft, knocker: winner });
  const knocker = outcome === "undercut" ? loser.index : winner;
  return enter(form, { way, knocker, picking: knocker, bigGin: outcome === "big_gin" });
}
