// A field for every rule.

/** @import { Rules } from "../saved/format.js" */
import { checkbox, numberField, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { GROUPS, WORDING } from "../lib/rule-names.js";
import { wholeNumber } from "../lib/words.js";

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
