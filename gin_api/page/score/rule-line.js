// A table's rules, in one line.

import { askPresets } from "../lib/presets.js";
import { WORDING } from "../lib/rule-names.js";
import { listed, money } from "../lib/words.js";
import { applies } from "./house-rules.js";

/** @type {(rule: string, value: string) => string | undefined} */
const chosen = (rule, value) => WORDING[rule].options?.[value]?.toLowerCase();

/**
 * In the line's order. A rule says nothing where it is what everybody would take it to be.
 * @type {Record<string, (value: any, rules: Rules) => unknown>}
 */
const SAYS = {
  target: (points) => (points === null ? "No target" : `To ${points}`),
  hollywood: (on) => on && "Hollywood",
  hollywood_catch_up: (on) => on && "catching up",
  hollywood_weights: (times) => String(times) !== "1,1,1" && `games × ${[times].flat().join(", ")}`,
  sweep_doubles: (on) => on && "a sweep doubles",
  oklahoma: (on) => on && "the upcard sets the knock",
  oklahoma_ace: (means) => means === "one" && "an ace upcard knocks on 1",
  knock_limit: (n, { oklahoma }) => (n ? !(oklahoma && n === 10) && `knock on ${n}` : "gin only"),
  max_deadwood_cards: (n) => n !== null && (n === 1 ? "nine-card knock" : `${n} unmelded at most`),
  spade_doubles: (on) => on && "spades double",
  ace_runs: (where) => where !== "low" && `aces ${chosen("ace_runs", where)}`,
  ace_value: (points) => points !== 1 && `a loose ace counting ${points}`,
  opening: (deal) => deal !== "upcard" && "eleven dealt",
  throw_back: (on) => on && "throwing back",
  fiftieth_card: (on) => on && "the fiftieth card",
  layoffs: (on) => !on && "no layoffs",
  gin_bonus: (points) => `gin ${points}`,
  big_gin_bonus: (points) => points !== null && `big gin ${points}`,
  undercut_bonus: (points) => `undercut ${points}`,
  knock_bonus: (points) => points && `knock bonus ${points}`,
  tie: (means) => means !== "undercut" && `equal counts: ${chosen("tie", means)}`,
  box_bonus: (points) => `box ${points}`,
  gin_extra_boxes: (n) => n && `extra boxes for gin ${n}`,
  undercut_extra_boxes: (n) => n && `extra boxes for an undercut ${n}`,
  all_win_boxes: (n) => n && `extra boxes each if all win ${n}`,
  game_bonus: (points, { target }) => target && `game ${points}`,
  shutout: (what, { target }) =>
    target && what !== "none" && `a shutout doubles the ${chosen("shutout", what)}`,
};

/** Nearly every table has these, so they would only lengthen the form that starts a game. */
const AT_THE_END = ["box_bonus", "game_bonus", "shutout"];

/**
 * @param {{ rules: Rules, teams?: unknown, stake?: number | null }} table
 * @param {string[]} [leftOut]
 */
export function ruleLine({ rules, teams, stake }, leftOut = []) {
  const said = Object.keys(SAYS)
    .filter((name) => applies(name, rules, Boolean(teams)) && !leftOut.includes(name))
    .map((name) => SAYS[name](rules[name], rules));
  return [...said, stake && `${money(stake)} a point`].filter(Boolean).join(" · ");
}

/** @type {(table: Parameters<typeof ruleLine>[0]) => string} */
export const shortRuleLine = (table) => ruleLine(table, AT_THE_END);

/**
 * Why there is no advice, review or computer player under these rules, if there is none.
 * @param {Rules} rules
 */
export function whyNoAdvice(rules) {
  const untaught = Object.entries(askPresets().reply?.advisor_needs ?? {})
    .filter(([name, taught]) => rules[name] !== taught)
    .map(([name]) => String(SAYS[name](rules[name], rules)));
  return untaught.length > 0
    ? `The advisor was not taught to play with ${listed(untaught)}.`
    : null;
}
