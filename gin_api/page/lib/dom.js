// Screens are functions from state to a description of the page. After every event the page is
// described afresh and only the differences are applied, so focus and half-typed text survive.

import { draw, remark } from "./state.js";

/**
 * @typedef {Record<string, any>} Props Attributes and `on…` handlers. `style` holds custom
 *   properties, and a changed `key` replaces the element instead of updating it. An element with
 *   `reveal` is scrolled into sight when it appears.
 * @typedef {{ tag: string, props: Props, children: ViewOrText[] }} View
 * @typedef {View | string} ViewOrText
 * @typedef {ViewOrText | number | false | null | undefined} Child
 */

/**
 * Describe an element. Strings only ever become text nodes.
 * @param {string} selector A tag and its classes, as in `button.primary`.
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  if (props.class) classes.push(props.class);
  return {
    tag,
    props: { ...props, class: classes.join(" ") || null },
    // An absent child keeps its place as empty text, so that its siblings keep their elements.
    children: children.flat().map((child) => (child === 0 ? "0" : asViewOrText(child))),
  };
}

/** @param {Child} child */
const asViewOrText = (child) => (child && typeof child === "object" ? child : String(child || ""));

/** @type {{ root: HTMLElement, describe: () => View, shown: ViewOrText[], actions: (() => unknown)[] }} */
let page;
/** @type {string | null} */
let wantsFocus = null;
/** @type {Element | null} */
let wantsSight = null;

const SVG_TAGS = ["svg", "g", "line", "polyline", "circle", "rect", "text"];

/**
 * @param {HTMLElement} root
 * @param {() => View} describe
 */
export function mount(root, describe) {
  page = { root, describe, shown: [], actions: [] };
  redraw();
}

/**
 * Move the focus once the page has been redrawn.
 * @param {string} id
 */
export function focusOn(id) {
  wantsFocus = id;
}

/** Synchronous, because a phone opens its keyboard only for a focus set during the tap. */
export function redraw() {
  const focused = document.activeElement;
  const { view, actions } = draw(page.describe);
  updateChildren(page.root, page.shown, [view]);
  Object.assign(page, { shown: [view], actions });
  const target = wantsFocus ?? (focused?.isConnected ? null : "title");
  if (target) document.getElementById(target)?.focus({ preventScroll: target === "title" });
  wantsSight?.scrollIntoView({ block: "nearest" });
  wantsFocus = wantsSight = null;
  // An action that redraws puts the newer drawing's actions in place of the rest.
  while (page.actions.length > 0) page.actions.shift()?.();
}

/**
 * @param {HTMLElement} parent
 * @param {ViewOrText[]} before
 * @param {ViewOrText[]} after
 */
function updateChildren(parent, before, after) {
  const nodes = [...parent.childNodes];
  after.forEach((view, i) => {
    const old = before[i];
    if (old === undefined) parent.append(create(view));
    else if (isSameElement(old, view)) {
      update(/** @type {HTMLElement} */ (nodes[i]), /** @type {View} */ (old), view);
    } else if (old !== view) nodes[i].replaceWith(create(view));
  });
  for (const node of nodes.slice(after.length)) node.remove();
}

/**
 * @param {ViewOrText} old
 * @param {ViewOrText} view
 * @returns {view is View}
 */
function isSameElement(old, view) {
  if (typeof old === "string" || typeof view === "string") return false;
  return old.tag === view.tag && old.props.key === view.props.key;
}

/** @param {ViewOrText} view */
function create(view) {
  if (typeof view === "string") return document.createTextNode(view);
  const space = SVG_TAGS.includes(view.tag) ? "2000/svg" : "1999/xhtml";
  const element = /** @type {HTMLElement} */ (
    document.createElementNS(`http://www.w3.org/${space}`, view.tag)
  );
  if (view.props.reveal) wantsSight = element;
  update(element, h(view.tag), view);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {View} before
 * @param {View} after
 */
function update(element, before, after) {
  // Children first: a select can take a value only once it has the option.
  updateChildren(element, before.children, after.children);
  for (const name of Object.keys({ ...before.props, ...after.props })) {
    const value = after.props[name];
    if (name === "value" || name === "checked") {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? "");
    } else if (name !== "key" && name !== "reveal" && value !== before.props[name])
      setProp(element, name, value);
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 */
function setProp(element, name, value) {
  const absent = value === null || value === undefined;
  if (name.startsWith("on")) Reflect.set(element, name, value ? thenRedraw(value) : null);
  else if (name === "style") {
    for (const property in value) element.style.setProperty(property, value[property]);
  } else if (absent || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else element.setAttribute(name, value);
}

/** @param {(event: Event) => unknown} handler */
function thenRedraw(handler) {
  return (/** @type {Event} */ event) => {
    remark({});
    const result = handler(event);
    redraw();
    if (result instanceof Promise) result.finally(redraw);
  };
}
