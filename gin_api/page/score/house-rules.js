// A field for every rule. Only the wording is here: values and limits are the server's.

/** @import { Problem } from "../lib/api.js" */
/** @import { Rules } from "../saved/format.js" */
import { checkbox, numberField, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { wholeNumber } from "../lib/words.js";
import { refusedHands } from "./sheet.js";

/** @typedef {{ label: string, blank?: string, options?: Record<string, string>, notInTeams?: true }} Wording */

/** @type {Record<string, Record<string, Wording>>} */
const GROUPS = {
  Playing: {
    opening: {
      label: "The deal",
      options: { upcard: "Turn a card up", eleven_cards: "Eleven cards" },
    },
    throw_back: { label: "A card just taken may be thrown back" },
  },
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
    tie: {
      label: "Equal counts",
      options: { undercut: "Undercut", no_score: "No score", knocker: "Knocker wins" },
    },
  },
  "Scoring the game": {
    target: { label: "Play to" },
    game_bonus: { label: "Game bonus" },
    box_bonus: { label: "Box bonus" },
    gin_extra_boxes: { label: "Extra boxes, gin" },
    undercut_extra_boxes: { label: "Extra boxes, undercut" },
    next_dealer: {
      label: "Next dealer",
      notInTeams: true,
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

/** @type {Record<string, Wording>} */
const WORDING = Object.assign({}, ...Object.values(GROUPS));

/** @typedef {(name: string, value: Rules[string]) => void} SetRule */

/**
 * A number that cannot be read stays as the text that was typed.
 * @param {Rules} rules
 * @param {string} name
 * @param {SetRule} setRule
 */
function ruleField(rules, name, setRule) {
  const { label, blank, options } = WORDING[name];
  const value = rules[name];
  const set = (/** @type {Rules[string]} */ chosen) => setRule(name, chosen);
  if (typeof value === "boolean") return checkbox(label, value, set);
  if (options) return select(label, Object.entries(options), String(value), set);
  const read = (/** @type {string} */ text) =>
    set(wholeNumber(text) ?? (blank && !text ? null : text));
  return numberField(label, String(value ?? ""), read, { id: `rule-${name}`, placeholder: blank });
}

/**
 * Rules that would do nothing at this table are not offered.
 * @param {Rules} rules
 * @param {boolean} inTeams
 * @param {SetRule} setRule
 */
export function houseRules(rules, inTeams, setRule) {
  const applies = (/** @type {string} */ name) =>
    !(inTeams && WORDING[name].notInTeams) && (name !== "oklahoma_ace" || Boolean(rules.oklahoma));
  return Object.entries(GROUPS).map(([title, group]) => {
    const fields = Object.keys(group).map(
      (name) => applies(name) && ruleField(rules, name, setRule),
    );
    return h("fieldset.rules", {}, h("legend", {}, title), h("div.pairs", {}, fields));
  });
}

/**
 * @param {Rules} rules
 * @returns {string | null} A complaint about the first number that cannot be read.
 */
export function unreadRule(rules) {
  const name = Object.keys(WORDING).find(
    (rule) => !WORDING[rule].options && typeof rules[rule] === "string",
  );
  return name ? `“${WORDING[name].label}” must be a whole number.` : null;
}

/** @param {string} name */
export const ruleLabel = (name) => WORDING[name].label;

/**
 * Why a game was not scored, with its rules and hands named as the page names them.
 * @param {Problem} problem
 */
export function problemInWords({ faults, message }) {
  const ofRules = faults.flatMap(({ pointer, detail }) => {
    const name = pointer.replace("#/rules/", "");
    if (!Object.hasOwn(WORDING, name)) return [];
    const label = `“${ruleLabel(name)}”`;
    return detail.includes(name) ? detail.replace(name, label) : `${label}: ${detail}`;
  });
  const ofHands = Object.entries(refusedHands(faults)).map(
    ([index, why]) => `Hand ${Number(index) + 1}: ${why}`,
  );
  return [...ofRules, ...ofHands.slice(0, 1)].join(" ") || message;
}

/**
 * The rules that players ask about first, in one line.
 * @param {Rules} rules
 */
export function rulesInBrief(rules) {
  const limit = rules.knock_limit === 0 ? "gin only" : `knock on ${rules.knock_limit}`;
  return [
    `To ${rules.target}`,
    rules.oklahoma ? "the upcard sets the knock" : limit,
    ...(rules.spade_doubles ? ["spades double"] : []),
    `gin ${rules.gin_bonus}`,
    `undercut ${rules.undercut_bonus}`,
  ].join(" · ");
}
