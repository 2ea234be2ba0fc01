// Where the player is, kept after the address's `#`, so that Back and a reload both work.

import { focusOn } from "./dom.js";

const here = () => location.hash.slice(1) || "score";

/** The screen's name, then whatever it shows. */
export const place = () => here().split("/");

export function arrive() {
  scrollTo(0, 0);
  focusOn("title");
}

/**
 * Go somewhere that Back returns from.
 * @param {string} path
 */
export function visit(path) {
  if (history.state?.spent) history.replaceState({ from: here() }, "", `#${path}`);
  else history.pushState({ from: here() }, "", `#${path}`);
  arrive();
}

/**
 * Go on from a form that is done with, so that Back does not open it again.
 * @param {string} path
 */
export function leaveFor(path) {
  // If that is where the form was opened, this entry of the history repeats the one before it.
  // The next visit takes it over, or an evening of hands would need as many presses of Back.
  const { from } = history.state ?? {};
  history.replaceState({ from, spent: from === path }, "", `#${path}`);
  arrive();
}
