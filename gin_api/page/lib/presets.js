// The presets. They are kept, so that a game can be started while the server is away.

/** @import { Question } from "./api.js" */
/** @import { Presets } from "./types.js" */
import { question } from "./api.js";
import { WORDING } from "./rule-names.js";
import * as storage from "./storage.js";

const KEY = "presets";

/** @type {Question<Presets>} */
const ask = question("rules");
/** @type {Presets | null} */
let kept = storage.readJson(KEY);
// An earlier release's lack some rules, and a game that was started from them would not open.
if (Object.keys(WORDING).some((rule) => !(rule in (kept?.presets?.classic ?? {})))) kept = null;

export function askPresets() {
  const { reply, problem } = ask();
  if (reply && reply !== kept) storage.write(KEY, JSON.stringify((kept = reply)));
  return { reply: kept, problem: kept ? null : problem };
}
