// The presets. They are kept, so that a game can be started while the server is away.

import { ask } from "./api.js";
import { WORDING } from "./rule-names.js";
import * as storage from "./storage.js";

const KEY = "presets";

/** @returns {{ reply: Presets | null, problem: Problem | null }} */
export function askPresets() {
  const answered = (/** @type {Presets} */ presets) => storage.writeJson(KEY, presets);
  const { reply, problem } = ask(KEY, "rules", undefined, { answered });
  const kept = reply ?? storage.readJson(KEY);
  // An earlier release's lack some rules, and a game that was started from them would not open.
  const isWhole = Object.keys(WORDING).every((rule) => rule in (kept?.presets?.classic ?? {}));
  return isWhole ? { reply: kept, problem: null } : { reply: null, problem };
}
