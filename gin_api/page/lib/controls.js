// Buttons, fields and messages. All are native elements, so keyboards and screen readers know them.

import { tryAgain } from "./api.js";
import { h } from "./dom.js";
import { state } from "./state.js";

/** @typedef {{ currentTarget: HTMLInputElement }} InputEvent */

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export const button = (label, onclick, props = {}) =>
  h("button.button", { type: "button", onclick, ...props }, label);

/**
 * @param {string} label
 * @param {Props} [props]
 */
export const submitButton = (label, props = {}) =>
  h("button.button.primary", { type: "submit", ...props }, label);

/**
 * A screen's heading, which takes the focus when the screen changes, and its tools.
 * @param {string} title
 * @param {...Child} tools
 */
export const titleBar = (title, ...tools) =>
  h("div.title-bar", {}, h("h1", { id: "title", tabindex: -1 }, title), tools);

/**
 * @param {Props} props
 * @param {() => unknown} submit
 * @param {...(Child | Child[])} children
 */
export function form(props, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return submit();
  };
  return h("form", { ...props, onsubmit }, ...children);
}

/**
 * @param {string} label
 * @param {View} control
 */
const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} set
 * @param {Props} [props]
 */
export function textField(label, value, set, props = {}) {
  const oninput = (/** @type {InputEvent} */ event) => set(event.currentTarget.value);
  return field(label, h("input", { type: "text", autocomplete: "off", ...props, value, oninput }));
}

/**
 * It keeps whatever is typed, so that a slip can be seen and refused instead of being misread.
 * @type {typeof textField}
 */
export const numberField = (label, value, set, props = {}) =>
  textField(label, value, set, { class: "number", inputmode: "numeric", ...props });

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} set
 */
export function checkbox(label, checked, set) {
  const onchange = (/** @type {InputEvent} */ event) => set(event.currentTarget.checked);
  return h("label.checkbox", {}, h("input", { type: "checkbox", checked, onchange }), label);
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} value
 * @param {(value: string) => void} set
 */
export function select(label, options, value, set) {
  const onchange = (/** @type {InputEvent} */ event) => set(event.currentTarget.value);
  const items = options.map(([option, text]) => h("option", { value: option }, text));
  return field(label, h("select", { value, onchange }, items));
}

/**
 * One of a few, side by side.
 * @template T
 * @param {string} legend
 * @param {T[]} options
 * @param {T | null} chosen
 * @param {(option: T) => void} choose
 * @param {(option: T) => Child | Child[]} [label]
 * @param {boolean} [isGuess] The page chose, so a tap on the chosen one is a choice too.
 */
export function choice(legend, options, chosen, choose, label = String, isGuess = false) {
  const radios = options.map((option) => {
    const radio = { type: "radio", name: legend, checked: option === chosen };
    const pick = () => choose(option);
    const onclick = isGuess && radio.checked ? pick : null;
    const input = h("input", { ...radio, onchange: pick, onclick });
    return h("label", {}, input, h("span", {}, label(option)));
  });
  return h("fieldset.choice", {}, h("legend", {}, legend), h("div", {}, radios));
}

/**
 * @param {string | null | undefined} message
 * @param {Child} [action]
 * @param {Props} [props]
 */
export const warning = (message, action, props = {}) =>
  message ? h("div.warning", { role: "alert", ...props }, h("p", {}, message), action) : null;

/**
 * The answer to a tap, brought into sight.
 * @param {string | null | undefined} message
 */
export const complaint = (message) => warning(message, null, { key: message, reveal: true });

/** @param {string} beside The part of the screen that may have a remark on the last tap. */
export const remarkBeside = (beside) =>
  complaint(state.remark.beside === beside ? state.remark.text : null);

/**
 * Why a question has no reply, with a way to ask again where that could help.
 * @param {Problem | null | undefined} problem
 */
export function failure(problem) {
  if (!problem || problem.refused) return warning(problem?.message);
  return warning(`${problem.message} Nothing is lost.`, button("Try again", tryAgain));
}

/**
 * A headline and a line beneath it.
 * @param {Child | Child[]} headline
 * @param {Child | Child[]} text
 * @param {...Child} rest
 */
export const notice = (headline, text, ...rest) =>
  h("div.result", {}, h("p.headline", {}, headline), h("p", {}, text), ...rest);

/** @type {(summary: Child | Child[], ...content: (Child | Child[])[]) => View} */
export const folded = (summary, ...content) =>
  h("details", {}, h("summary", {}, summary), ...content);

/** @param {...(Child | Child[])} buttons */
export const actions = (...buttons) => h("div.actions", {}, ...buttons);
