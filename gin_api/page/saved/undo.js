// Undo and redo. The sheet has one journal and the coach another. Both are stored, so they outlast
// a reload and every tab sees the same steps.

import { button } from "../lib/controls.js";
import * as storage from "../lib/storage.js";
import { titled } from "../lib/words.js";
import { same } from "../score/sheet.js";
import { change, currentGame, currentId } from "./current.js";
import { readGame, Unreadable, writeGame } from "./format.js";
import { renamed } from "./rename.js";

/**
 * @typedef {{ what: string, game: string, kept?: number }} Step A saved game, so that later releases
 *   can read it. It leaves out the first `kept` hands, which the step did not touch.
 * @typedef {{ undo: Step[], redo: Step[] }} Steps
 */

const MOST_STEPS = 40;

/**
 * @param {string} name
 * @param {(game: Game) => Game} remembered What a step must keep of a game.
 * @param {(now: Game, then: Game) => Partial<Game>} restored
 * @param {(now: Game, step: Step) => boolean} [isSpent] Whether a step is past taking.
 */
function journal(name, remembered, restored, isSpent = () => false) {
  const key = () => `${storage.SPARE}undo/${currentId()}/${name}`;
  /** @type {() => Steps} */
  function steps() {
    const [{ undo = [], redo = [] }, now] = [storage.readJson(key()) ?? {}, currentGame()];
    /** @param {Step[]} some */
    const live = (some) =>
      some.slice(some.map((x) => now && isSpent(now, x)).lastIndexOf(true) + 1);
    return { undo: live(undo), redo: live(redo) };
  }
  const keep = (/** @type {Steps} */ kept) => storage.writeJson(key(), kept);
  /** @type {(what: string, game: Game, next: Partial<Game>) => Step} */
  function step(what, game, { hands: next = game.hands }) {
    const { hands, ...rest } = remembered(game);
    const changed = hands.findIndex((hand, i) => !same(hand, next[i]));
    const kept = changed < 0 ? hands.length : changed;
    return { what, kept, game: writeGame({ ...rest, hands: hands.slice(kept) }) };
  }

  /** @param {keyof Steps} way */
  function travel(way) {
    const [all, now] = [steps(), currentGame()];
    const last = all[way].pop();
    const then = readGame(last?.game ?? "", { stored: true });
    if (!last || !now || then instanceof Unreadable) return;
    then.hands.unshift(...now.hands.slice(0, last.kept ?? 0));
    all[way === "undo" ? "redo" : "undo"].push(step(last.what, now, then));
    change(restored(now, then));
    keep(all);
  }

  return {
    /**
     * @param {Partial<Game>} changes
     * @param {string} what Names the change, as in "adding hand 3".
     */
    change(changes, what) {
      const before = currentGame();
      change(changes);
      if (before)
        keep({ undo: [...steps().undo, step(what, before, changes)].slice(-MOST_STEPS), redo: [] });
    },
    /** @param {{ what: string, undo: () => unknown }} [unmade] A step that waits to be made. */
    buttons(unmade) {
      const all = unmade ? { undo: [unmade], redo: [] } : steps();
      return /** @type {const} */ (["undo", "redo"]).map((way) => {
        const label = `${titled(way)} ${all[way].at(-1)?.what ?? ""}`.trim();
        const props = { "aria-label": label, title: label, "data-repeats": true };
        return button(titled(way), unmade?.undo ?? (() => travel(way)), {
          ...props,
          class: "quiet",
          disabled: all[way].length === 0,
        });
      });
    },
  };
}

/**
 * @param {Game} game
 * @param {CoachedHand | null} hand
 */
const isOnSheet = (game, hand) => game.hands.some(({ coached }) => hand && coached?.id === hand.id);

export const sheetJournal = journal(
  "sheet",
  (game) => game,
  (now, then) => {
    // The coach is left as it is, unless this step moves its hand onto the sheet or off it.
    const { coach, coached_player, hide_advice, play_for } = renamed(now, then.players);
    const returned = isOnSheet(now, then.coach) ? then.coach : null;
    const inPlay = isOnSheet(then, coach) ? null : coach;
    return { ...then, coach: inPlay ?? returned, coached_player, hide_advice, play_for };
  },
);

export const coachJournal = journal(
  "coach",
  (game) => ({ ...game, hands: [] }),
  (now, then) => {
    const { coach, coached_player } = renamed(then, now.players);
    return { coach, coached_player };
  },
  (now, { game }) => isOnSheet(now, JSON.parse(game).coach),
);
