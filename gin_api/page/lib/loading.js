// Fetching the rest of the page, after which no screen needs the server to be shown.

import { place } from "./address.js";
import { tryAgain, trySoon } from "./api.js";
import { button, titleBar, warning } from "./controls.js";
import { h, redraw } from "./dom.js";
import { afterDrawing, state, update } from "./state.js";
import { titled } from "./words.js";

const STYLES = ["photo", "coach", "review", "practice"];

/** @type {typeof import("../later.js") | null} */
export let later = null;

const serverAnswers = () =>
  fetch("static/later.js", { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );

/** @param {string} name */
function styleSheet(name) {
  const link = document.head.appendChild(document.createElement("link"));
  const href = `static/css/${name}.css`;
  return new Promise((onload, onerror) =>
    Object.assign(link, { rel: "stylesheet", href, onload, onerror }),
  );
}

/** @param {Partial<typeof state.loading>} changes */
export const noteLoading = (changes) => update({ loading: { ...state.loading, ...changes } });

export async function fetchTheRest() {
  const { isUnderWay, needsReload, failedIn } = state.loading;
  if (later || isUnderWay || needsReload || failedIn === state.round.number) return;
  noteLoading({ isUnderWay: true });
  if (await serverAnswers()) {
    await Promise.all([import("../later.js"), ...STYLES.map(styleSheet)]).then(
      ([loaded]) => (later = loaded),
      // A browser does not ask twice for a module that failed, until the page is loaded again.
      () => noteLoading({ needsReload: true }),
    );
  } else trySoon();
  noteLoading({ isUnderWay: false, failedIn: state.round.number });
  redraw();
}

/** In place of a screen that has not come. */
export function notYetLoaded() {
  const { needsReload, failedIn } = state.loading;
  afterDrawing(fetchTheRest);
  const again = async () =>
    needsReload && (await serverAnswers()) ? location.reload() : tryAgain();
  return h(
    "div.narrow",
    {},
    titleBar(titled(place()[0])),
    failedIn < 0
      ? h("p.late", {}, "Loading…")
      : warning("The server did not answer. Nothing is lost.", button("Try again", again)),
  );
}
