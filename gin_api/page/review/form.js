// A player's form: what their moves gave up, over their latest reviewed hands.

import { h } from "../lib/dom.js";
import * as storage from "../lib/storage.js";
import { counted } from "../lib/words.js";
import { noteMistakes } from "./mistakes.js";

/**
 * @typedef {{ id: string, loss: number, decisions: number }} Tally Its loss is before any doubling.
 * @typedef {{ hands: Tally[], usual: Record<string, number> }} Tallies
 */

const LATEST = 20;
/** One hand's loss is mostly chance, so no level is named from fewer. */
const FEWEST_FOR_A_LEVEL = 5;

/**
 * @param {string} key
 * @returns {Tallies}
 */
const stored = (key) => storage.readJson(key) ?? { hands: [], usual: {} };

/** @param {ReviewedDecision[]} decisions */
export const lossOf = (decisions) => decisions.reduce((sum, { loss }) => sum + loss, 0);

/** @type {(key: string, id: string) => boolean} */
export const isNoted = (key, id) => stored(key).hands.some((hand) => hand.id === id);

/**
 * A hand that is reviewed again keeps its place.
 * @param {string} key
 * @param {string} id
 * @param {Review} review
 * @param {number} multiplier
 */
export function noteHand(key, id, { decisions, summary }, multiplier) {
  const tally = { id, loss: lossOf(decisions) / multiplier, decisions: decisions.length };
  const hands = [...stored(key).hands];
  const place = hands.findIndex((hand) => hand.id === id);
  if (place < 0) noteMistakes(id, decisions, multiplier);
  hands[place < 0 ? hands.length : place] = tally;
  storage.writeJson(key, { hands: hands.slice(-LATEST), usual: summary.usual_loss });
}

/** @param {string[]} keys Oldest first. */
export function formView(keys) {
  const forms = keys.map(stored);
  const hands = forms.flatMap((form) => form.hands.filter((x) => x.decisions > 0)).slice(-LATEST);
  if (hands.length === 0) return null;
  const total = (/** @type {"loss" | "decisions"} */ what) =>
    hands.reduce((sum, hand) => sum + hand[what], 0);
  const each = total("loss") / total("decisions");
  const [[level]] = Object.entries(forms[forms.length - 1].usual).sort(
    ([, a], [, b]) => Math.abs(a - each) - Math.abs(b - each),
  );
  const most = Math.max(1, ...hands.map(({ loss, decisions }) => loss / decisions));
  const bars = hands.map(({ loss, decisions }) =>
    h("i", { style: { "--share": loss / decisions / most } }),
  );
  const verdict =
    hands.length < FEWEST_FOR_A_LEVEL
      ? `A level takes ${FEWEST_FOR_A_LEVEL} hands to tell.`
      : `That is about ${level} level.`;
  return h(
    "section.panel.form",
    {},
    h("p", {}, h("b.figure", {}, each.toFixed(2)), " points lost a decision"),
    h("div.bars", { "aria-hidden": true }, bars),
    h("p.hint", {}, `Over ${counted(hands.length, "reviewed hand")}. ${verdict}`),
  );
}
