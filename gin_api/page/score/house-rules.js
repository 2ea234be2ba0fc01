// A field for every rule. Only the wording is here: values and limits are the server's.

/** @import { Rules } from "../saved/format.js" */
import { checkbox, numberField, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/** @typedef {{ label: string, blank?: string, options?: Record<string, string> }} Wording */

/** @type {Record<string, Record<string, Wording>>} */
const GROUPS = {
  Knocking: {
    knock_limit: { label: "Knock limit" },
    max_deadwood_cards: { label: "Most unmelded cards", blank: "Any" },
    layoffs: { label: "Layoffs are allowed" },
    fiftieth_card: { label: "The last discard may be taken to knock" },
    oklahoma: { label: "The upcard sets the knock limit" },
    spade_doubles: { label: "A spade upcard doubles the hand" },
    oklahoma_ace: {
      label: "An ace upcard means",
      options: { gin_only: "Gin only", one: "Knock on 1" },
    },
  },
  "Scoring a hand": {
    gin_bonus: { label: "Gin bonus" },
    big_gin_bonus: { label: "Big gin bonus", blank: "Not played" },
    undercut_bonus: { label: "Undercut bonus" },
    knock_bonus: { label: "Knock bonus" },
    tie: { label: "Equal counts", options: { undercut: "Undercut", no_score: "No score" } },
  },
  "Scoring the game": {
    target: { label: "Play to" },
    game_bonus: { label: "Game bonus" },
    box_bonus: { label: "Box bonus" },
    gin_extra_boxes: { label: "Extra boxes, gin" },
    undercut_extra_boxes: { label: "Extra boxes, undercut" },
    next_dealer: {
      label: "Next dealer",
      options: { winner: "Winner", loser: "Loser", alternate: "Take turns" },
    },
    shutout: {
      label: "A shutout doubles",
      options: {
        double_game_bonus: "Game bonus",
        double_points: "Points",
        double_total: "Total",
        none: "Nothing",
      },
    },
    hollywood: { label: "Hollywood: three games at once" },
  },
};

/**
 * @param {Rules} rules Changed in place.
 * @param {string} name
 * @param {Wording} wording
 */
function ruleField(rules, name, { label, blank, options }) {
  const value = rules[name];
  const set = (/** @type {Rules[string]} */ chosen) => (rules[name] = chosen);
  if (typeof value === "boolean") return checkbox(label, value, set);
  if (typeof value === "string") return select(label, Object.entries(options ?? {}), value, set);
  return numberField(label, value, set, { placeholder: blank, required: !blank });
}

/** @param {Rules} rules */
export const houseRules = (rules) =>
  Object.entries(GROUPS).map(([title, group]) => {
    const fields = Object.entries(group).map(([name, wording]) => ruleField(rules, name, wording));
    return h("fieldset.rules", {}, h("legend", {}, title), h("div.pairs", {}, fields));
  });

/**
 * The rules that players ask about first, in one line.
 * @param {Rules} rules
 */
export function rulesInBrief(rules) {
  const limit = rules.knock_limit === 0 ? "gin only" : `knock on ${rules.knock_limit}`;
  return [
    `To ${rules.target}`,
    rules.oklahoma ? "the upcard sets the knock" : limit,
    `gin ${rules.gin_bonus}`,
    `undercut ${rules.undercut_bonus}`,
  ].join(" · ");
}
