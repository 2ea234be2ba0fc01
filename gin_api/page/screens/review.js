// The review of a coached hand that is on the sheet.

import { multiplierOf } from "../cards/fields.js";
import { fromTheSheet } from "../coach/context.js";
import { firstPlayer } from "../coach/hand.js";
import { editor } from "../coach/mend.js";
import { recordOf, recordWarning, standingOf, turnAtFault } from "../coach/referee.js";
import { disagreement, scoreAgain } from "../coach/to-sheet.js";
import { turnList } from "../coach/turns.js";
import { leaveFor, visit } from "../lib/address.js";
import { ask } from "../lib/api.js";
import { button, notice, titleBar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { keysUnder, SPARE } from "../lib/storage.js";
import { decisionList } from "../review/decisions.js";
import { formView, noteHand } from "../review/form.js";
import { overview } from "../review/overview.js";
import { currentId } from "../saved/current.js";
import { sheetJournal } from "../saved/undo.js";
import { whyNoAdvice } from "../score/rule-line.js";
import { scoringOf } from "../score/sheet.js";

/** A player's form is kept with each game, so that it goes when the game does. */
const formFolder = (/** @type {string} */ name) =>
  `${SPARE}form/${name.toLowerCase().replaceAll("/", " ")}/`;

/**
 * What to do about a hand whose turns have been mended away from its score.
 * @param {Coaching} coaching
 * @param {number} index
 * @param {Standing | null} standing
 */
function rescoring(coaching, index, standing) {
  const how = disagreement(coaching, coaching.game.hands[index], standing);
  if (!standing || !how) return null;
  const open = () => {
    leaveFor(coaching.address);
    scoreAgain(coaching, index);
  };
  return {
    note: h("p", {}, `The sheet has it otherwise: by the turns, ${how}.`),
    button: button("Score it again", open, { class: "primary" }),
  };
}

/**
 * @param {Game} game
 * @param {string[]} address The hand's id, and then any editor that is open.
 */
export function reviewScreen(game, [id, ...address]) {
  const index = game.hands.findIndex((entry) => entry.id === id);
  const hand = game.hands[index]?.coached;
  const toSheet = button("Sheet", () => visit("score"));
  if (!hand) {
    const nothing = notice("Nothing to review", "Only a coached hand on the sheet has a review.");
    return h("div.narrow", {}, titleBar("Review", toSheet), nothing);
  }

  /** @type {Coaching} */
  const coaching = {
    game,
    hand,
    first: firstPlayer(game, hand),
    address: `review/${id}`,
    change(changes, what) {
      const hands = [...game.hands];
      hands[index] = { ...hands[index], coached: { ...hand, ...changes } };
      sheetJournal.change({ hands }, `${what} in hand ${index + 1}`);
    },
  };
  const { reply: standing } = standingOf(coaching);
  const rescore = rescoring(coaching, index, standing);
  const editing = editor(coaching, address, sheetJournal.buttons(), rescore?.button);
  if (editing) return editing;

  const why = whyNoAdvice(game.rules);
  const context = why ? null : fromTheSheet(game, hand, scoringOf(currentId(), game), index);
  const [me] = hand.seats;
  const [key, times] = [formFolder(me) + currentId(), multiplierOf(game.rules, hand.first_upcard)];
  const answered = (/** @type {Review} */ review) => noteHand(key, id, review, times);
  const { reply, problem } = ask(
    "review",
    "review",
    context && { ...recordOf(coaching), ...context },
    { answered },
  );
  return h(
    "div.columns.review",
    {},
    titleBar(`Hand ${index + 1}`, toSheet),
    h(
      "div.stack",
      {},
      rescore && h("div.note", {}, rescore.note, rescore.button),
      h(
        "div",
        { role: "status" },
        why ? notice("No review", why) : (recordWarning(coaching, problem) ?? overview(reply)),
      ),
      !why && h("p.hint", {}, `${me}’s moves are judged by what could be seen at the time.`),
    ),
    h(
      "div.stack",
      {},
      reply && reply.decisions.length > 0 && decisionList(reply.decisions),
      reply && formView(keysUnder(formFolder(me))),
      turnList(coaching, turnAtFault(problem), { open: Boolean(problem?.refused) }),
    ),
  );
}
