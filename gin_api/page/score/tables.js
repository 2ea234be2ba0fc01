// With teams: a player sits at one table, against one of the other team.

import { listed } from "../lib/words.js";

/**
 * Those known to have sat at a table. Points name only the winner.
 * @param {Entry | string} entry
 */
export function seatedAt(entry) {
  if (typeof entry === "string") return [];
  const { winner, knocker, defenders = [] } = entry;
  return knocker ? [knocker, ...defenders].map(({ name }) => name) : winner ? [winner] : [];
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
