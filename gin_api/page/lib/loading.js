// Fetching the rest of the page, after which no screen needs the server to be shown.

import { place } from "./address.js";
import { currentRound, tryAgain, trySoon } from "./api.js";
import { button, titleBar, warning } from "./controls.js";
import { h, redraw } from "./dom.js";
import { titled } from "./words.js";

const STYLES = ["photo", "coach", "review", "practice"];

/** @type {typeof import("../later.js") | null} */
export let later = null;
let [loading, failedIn] = [false, -1];
/** A browser does not ask twice for a module that failed, until the page is loaded again. */
let needsReload = false;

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

export async function fetchTheRest() {
  if (later || loading || needsReload || failedIn === currentRound()) return;
  loading = true;
  if (await serverAnswers()) {
    await Promise.all([import("../later.js"), ...STYLES.map(styleSheet)]).then(
      ([loaded]) => (later = loaded),
      () => (needsReload = true),
    );
  } else trySoon();
  [loading, failedIn] = [false, currentRound()];
  redraw();
}

/** In place of a screen that has not come. */
export function notYetLoaded() {
  fetchTheRest();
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
