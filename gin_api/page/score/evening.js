// Who is ahead over several games of the same players.

import { h } from "../lib/dom.js";
import { counted, listed } from "../lib/words.js";
import { record } from "./record.js";
import { sideNames, sidesOf } from "./seating.js";

/** @typedef {{ game: Game, sheet: ScoreSheet | null, isCopy: boolean }} Played */

/** Games that start further apart than this are of different evenings. */
const LONGEST_GAP_MS = 6 * 3600 * 1000;

/** @param {Played} played */
const startOf = ({ game }) => Date.parse(game.started);

/**
 * What each side is known by from game to game, whatever the seats and the letter case.
 * @param {Game} game
 */
const sideKeys = (game) =>
  sidesOf(game).map((side) => JSON.stringify(side.map((name) => name.toLowerCase()).sort()));

/**
 * @template {Played} Item
 * @param {Item[]} items
 * @returns {Item[][]} The games of each set of players, newest first.
 */
export function bySamePlayers(items) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of [...items].sort((a, b) => startOf(b) - startOf(a))) {
    const key = String(sideKeys(item.game).sort());
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

/**
 * @param {string} title
 * @param {Played[]} finished
 */
function tally(title, finished) {
  const [latest] = finished;
  const names = sideNames(latest.game, latest.sheet);
  const sides = sideKeys(latest.game).map((key, place) => {
    const results = finished.map(({ game, sheet }) => {
      const side = sideNames(game, sheet)[sideKeys(game).indexOf(key)];
      const wins = sheet?.games.filter(({ winner }) => winner === side).length ?? 0;
      return { total: sheet?.totals[side] ?? 0, wins };
    });
    const sum = (/** @type {"total" | "wins"} */ what) => results.reduce((n, x) => n + x[what], 0);
    return { name: names[place], total: sum("total"), wins: sum("wins") };
  });
  const [first, second] = sides.sort((a, b) => b.total - a.total);
  const level = sides.filter(({ total }) => total === first.total).map(({ name }) => name);
  const lead = `${first.name} is ahead by ${counted(first.total - second.total, "point")}`;
  return h(
    "div",
    {},
    h("p.eyebrow", {}, title),
    h("p.headline", {}, level.length > 1 ? `${listed(level)} are level` : lead),
    sides.map(({ name, wins, total }) =>
      h("p.hint", {}, `${name}: ${counted(wins, "game")} won, ${counted(total, "point")}`),
    ),
  );
}

/** @param {Played[]} games Of the same players, newest first. */
export function whoIsAhead(games) {
  const finished = games.filter(({ sheet, isCopy }) => sheet?.finished && !isCopy);
  if (finished.length === 0) return null;
  const gap = games.findIndex(
    (one, i) => i > 0 && startOf(games[i - 1]) - startOf(one) > LONGEST_GAP_MS,
  );
  const evening = finished.filter((one) => gap < 0 || games.indexOf(one) < gap);
  const over = (/** @type {Played[]} */ some) => counted(some.length, "finished game");
  return h(
    "div.felt.evening",
    {},
    evening.length > 0 && tally(`Latest evening · ${over(evening)}`, evening),
    evening.length < finished.length && tally(`In all · ${over(finished)}`, finished),
  );
}

/** @param {Played[]} games Of the same players, newest first. */
export function recordOf(games) {
  const keys = sideKeys(games[0].game);
  const meetings = games.flatMap(({ game, sheet, isCopy }) => {
    const sides = keys.map((key) => sideNames(game, sheet)[sideKeys(game).indexOf(key)]);
    return sheet?.hands.length && !isCopy ? { sheet, stake: game.stake, sides } : [];
  });
  return meetings.length > 0 && record(meetings[0].sides, meetings.reverse());
}
