// The costliest slips of past hands. Each comes back until it is put right at the first try.

import { leaveFor } from "../lib/address.js";
import { actions, button, notice, titleBar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { state, update } from "../lib/state.js";
import * as storage from "../lib/storage.js";
import { counted } from "../lib/words.js";
import { isSlip, retry, slipOf, verdictOn } from "./retry.js";

/** @typedef {Slip & { loss: number, misses: number }} Mistake */

const KEY = "practice/mistakes";
const MOST = 40;

/** @type {() => Mistake[]} In the order in which they are drilled. */
export const mistakes = () => storage.readJson(KEY) ?? [];

/** @type {(id: string, decisions: ReviewedDecision[], multiplier: number) => void} */
export function noteMistakes(id, decisions, multiplier) {
  const slips = decisions.filter(isSlip);
  const added = slips.map((x) => ({
    ...slipOf(id, x, multiplier),
    loss: x.loss / multiplier,
    misses: 0,
  }));
  const costliest = [...mistakes(), ...added].sort(
    (a, b) => b.misses - a.misses || b.loss - a.loss,
  );
  storage.writeJson(KEY, costliest.slice(0, MOST));
}

export function mistakesScreen() {
  const [mistake, ...rest] = mistakes();
  const title = titleBar(
    "Mistakes",
    button("Back", () => leaveFor("practice")),
  );
  if (!mistake)
    return h(
      "div.narrow",
      {},
      title,
      notice("Nothing to drill", "The slips in your reviewed hands come here."),
    );
  // Each time round it is tried afresh.
  const slip = { ...mistake, id: `drill ${mistake.id} ${mistake.misses}` };
  const { isOver, isFound, tries } = verdictOn(slip);
  const isLearnt = isFound && tries === 1;
  const next = () => {
    storage.writeJson(KEY, isLearnt ? rest : [...rest, { ...mistake, misses: mistake.misses + 1 }]);
    update({ tries: { ...state.tries, [slip.id]: [] } });
  };
  const left = `${counted(rest.length + 1, "position")} to go.${isOver && !isLearnt ? " This one will come back." : ""}`;
  const onward = isOver && actions(button("Next", next, { class: "primary", reveal: true }));
  return h(
    "div.narrow",
    {},
    title,
    h("div.panel.decision", { key: slip.id }, retry(slip), onward),
    h("p.hint", {}, left),
  );
}
