// Buttons, fields and messages. All are native elements, so keyboards and screen readers know them.

/** @import { Answer } from "./api.js" */
/** @import { Child, Props, View } from "./dom.js" */
import { h } from "./dom.js";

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
 * A whole number, or null while the field is blank.
 * @param {string} label
 * @param {number | null} value
 * @param {(value: number | null) => void} set
 * @param {Props} [props]
 */
export function numberField(label, value, set, props = {}) {
  const read = (/** @type {string} */ text) => {
    // Ignoring the whole edit is safer than reading a pasted "2.5" as 25.
    if (/^\d*$/.test(text)) set(text ? Number(text) : null);
  };
  const numeric = { class: "number", inputmode: "numeric", maxlength: 5, ...props };
  return textField(label, String(value ?? ""), read, numeric);
}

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
 * @param {(option: T) => string} [label]
 */
export function choice(legend, options, chosen, choose, label = String) {
  const radios = options.map((option) => {
    const radio = { type: "radio", name: legend, checked: option === chosen };
    const input = h("input", { ...radio, onchange: () => choose(option) });
    return h("label", {}, input, h("span", {}, label(option)));
  });
  return h("fieldset.choice", {}, h("legend", {}, legend), h("div", {}, radios));
}

/**
 * @param {string | null | undefined} message
 * @param {Child} [action]
 */
export const warning = (message, action) =>
  message ? h("div.warning", { role: "alert" }, h("p", {}, message), action) : null;

/**
 * Why a question has no reply, with a way to ask again where that could help.
 * @param {Answer<unknown> | null} answer
 */
export function failure(answer) {
  if (!answer?.problem) return null;
  const { message, refused } = answer.problem;
  if (refused) return warning(message);
  return warning(`${message} Nothing is lost.`, button("Try again", answer.retry));
}
