// A field for every rule.

import { checkbox, numberField, select, textField } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { GROUPS, WORDING } from "../lib/rule-names.js";
import { wholeNumber } from "../lib/words.js";

/** @typedef {(name: string, value: Rules[string]) => void} SetRule */

const WEIGHTS = "hollywood_weights";

/**
 * Whether a rule does anything at this table.
 * @type {(name: string, rules: Rules, inTeams: boolean) => boolean}
 */
export function applies(name, rules, inTeams) {
  const { needs, teams = inTeams } = WORDING[name];
  return teams === inTeams && (!needs || Boolean(rules[needs]));
}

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
  if (name === WEIGHTS) {
    const readAll = (/** @type {string} */ text) => {
      const three = text.match(/^\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)\s*$/);
      set(three?.slice(1).map(Number) ?? text);
    };
    return textField(label, [value].flat().join(", "), readAll);
  }
  const read = (/** @type {string} */ text) =>
    set(wholeNumber(text) ?? (blank && !text.trim() ? null : text));
  return numberField(label, String(value ?? ""), read, { id: `rule-${name}`, placeholder: blank });
}

/**
 * @param {Rules} rules
 * @param {boolean} inTeams
 * @param {SetRule} setRule
 */
export function houseRules(rules, inTeams, setRule) {
  return Object.entries(GROUPS).map(([title, group]) => {
    const fields = Object.keys(group).map(
      (name) => applies(name, rules, inTeams) && ruleField(rules, name, setRule),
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
  const wanted = name === WEIGHTS ? "three numbers, such as 1, 1, 2" : "a whole number";
  return name ? `“${WORDING[name].label}” must be ${wanted}.` : null;
}

/**
 * @param {string} text
 * @returns {number | null} NaN if it is unclear: "1,000" could be one or a thousand.
 */
export function stakeOf(text) {
  const digits = text.replace(/\p{Sc}(?<!¢)/u, "").trim();
  const isClear = /^(\d+|\d*[.,]\d+)$/.test(digits) && !/^[1-9]\d*[.,]\d{3}$/.test(digits);
  return isClear ? Number(digits.replace(",", ".")) : text.trim() ? NaN : null;
}
