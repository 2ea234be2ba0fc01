// The presets. They are kept, so that a game can be started while the server is away.

/** @import { Question } from "./api.js" */
/** @import { Presets } from "./types.js" */
import { question } from "./api.js";
import * as storage from "./storage.js";

const KEY = "presets";

/** @type {Question<Presets>} */
const ask = question("rules");
/** @type {Presets | null} */
let kept = storage.readJson(KEY);

export function askPresets() {
  const { reply, problem } = ask();
  if (reply && reply !== kept) storage.write(KEY, JSON.stringify((kept = reply)));
  return { reply: kept, problem: kept ? null : problem };
}
