// The level and the rules for a new practice game.

import { leaveFor } from "../lib/address.js";
import { actions, button, choice, failure, form, select, submitButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { askPresets } from "../lib/presets.js";
import { state, update } from "../lib/state.js";
import { titled } from "../lib/words.js";
import { games } from "../saved/shelf.js";
import { shortRuleLine, whyNoAdvice } from "../score/rule-line.js";
import { sideNames } from "../score/seating.js";
import { startGame } from "./game.js";

/** @type {Record<string, string>} */
const LEVELS = {
  beginner: "Knocks at once, and takes upcards that only make a pair.",
  casual: "Knocks at once, and does not watch your pick-ups.",
  club: "Plays well, but knocks too readily.",
  expert: "Makes the move that a hint would give you.",
};
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {Partial<Chosen>} changes */
const choose = (changes) => update({ chosen: { ...state.chosen, ...changes } });

/**
 * Every preset, and then the latest saved game under each other set of rules.
 * @param {Record<string, Rules>} presets
 */
function ruleSets(presets) {
  const all = [
    ...Object.entries(presets).map(([key, rules]) => ({ key, name: titled(key), rules })),
    ...games().map(({ id, game }) => {
      const name = `${sideNames(game).join(" v ")}, ${DAY.format(new Date(game.started))}`;
      return { key: id, name, rules: game.rules };
    }),
  ];
  const spelt = all.map(({ rules }) => JSON.stringify(Object.entries(rules).sort()));
  return all.filter((_, i) => spelt.indexOf(spelt[i]) === i);
}

/** @param {Practice | null} practice */
export function setupForm(practice) {
  const { reply, problem } = askPresets();
  if (!reply) return failure(problem);
  const sets = ruleSets(reply.presets);
  const { level, rules: wanted } = {
    level: "casual",
    rules: reply.default,
    ...practice?.chosen,
    ...state.chosen,
  };
  const { key, rules } = sets.find((set) => set.key === wanted) ?? sets[0];
  const inPlay = practice?.standing && !practice.standing.sheet.finished;
  const most = reply.highest_game_target;
  const why = whyNoAdvice(rules) ?? (Number(rules.target) > most && `It plays to ${most} at most.`);
  const start = () => {
    startGame({ level, rules: key }, rules);
    leaveFor("practice");
  };
  return form(
    { class: "panel" },
    start,
    choice(
      "The computer plays as",
      Object.keys(LEVELS),
      level,
      (chosen) => choose({ level: chosen }),
      titled,
    ),
    h("p.hint", {}, LEVELS[level]),
    select(
      "Rules",
      sets.map((set) => [set.key, set.name]),
      key,
      (chosen) => choose({ rules: chosen }),
    ),
    h("p.hint", {}, shortRuleLine({ rules })),
    why && h("p.note", { role: "status" }, `The computer cannot play by these rules. ${why}`),
    inPlay && !why && h("p.note", {}, "This ends the practice game that is under way."),
    actions(
      practice?.standing && button("Cancel", () => leaveFor("practice")),
      submitButton("Deal", { disabled: Boolean(why) }),
    ),
  );
}
