// With teams: a player sits at one table, against one of the other team.

/** @import { Entry, Game } from "../saved/format.js" */
/** @import { Unfinished } from "./unfinished.js" */
import { listed } from "../lib/words.js";
import { entryOf, forgetLayouts } from "./draft.js";

/**
 * Those known to have sat at a table. Points name only the winner.
 * @param {Entry | string} entry
 */
function seatedAt(entry) {
  if (typeof entry === "string") return [];
  const { winner, knocker, defenders = [] } = entry;
  return knocker ? [knocker, ...defenders].map(({ name }) => name) : winner ? [winner] : [];
}

/**
 * Show a table. It is offered only the players whom those before it leave.
 * @param {Game} game
 * @param {Unfinished} hand
 * @param {number} table
 */
export function openTable(game, hand, table) {
  hand.table = table;
  const draft = hand.drafts[table];
  const before = hand.drafts.slice(0, table).map((other) => seatedAt(entryOf(game, other)));
  const taken = before.filter((seated) => seated.length <= 2).flat();
  draft.elsewhere = taken.map((name) => game.players.indexOf(name));
  if (draft.elsewhere.includes(draft.winner ?? -1)) draft.winner = null;
  if (draft.elsewhere.includes(draft.knocker)) {
    draft.knocker = draft.picking = game.players.findIndex((name) => !taken.includes(name));
    forgetLayouts(draft);
  }
}

/**
 * @param {Entry} entry
 * @param {Entry[]} others The tables before it.
 * @returns {string | null}
 */
export function misseating(entry, others) {
  const here = seatedAt(entry);
  if (here.length > 2) return `Only one of ${listed(here.slice(1))} was at this table.`;
  const twice = here.find((name) => others.flatMap(seatedAt).includes(name));
  return twice ? `${twice} cannot be at two tables.` : null;
}
