// The review of a coached hand that is on the sheet.

/** @import { Coaching } from "../coach/hand.js" */
/** @import { Question } from "../lib/api.js" */
/** @import { Review } from "../lib/types.js" */
/** @import { Game } from "../saved/format.js" */
import { fromTheSheet } from "../coach/context.js";
import { firstPlayer } from "../coach/hand.js";
import { editor } from "../coach/mend.js";
import { recordOf, refereesWord, turnAtFault } from "../coach/referee.js";
import { turnList } from "../coach/turns.js";
import { visit } from "../lib/address.js";
import { question } from "../lib/api.js";
import { button, notice, titleBar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted, signed } from "../lib/words.js";
import { chart } from "../review/chart.js";
import { decisionList } from "../review/decisions.js";
import { currentId } from "../saved/current.js";
import { sheetJournal } from "../saved/undo.js";
import { scoringOf } from "../score/sheet.js";

/** @type {Question<Review>} */
const askReview = question("review");

/** @param {Review} review */
function skillAndLuck({ summary: { decisions, loss, level, grades, luck } }) {
  /** @type {(title: string, points: number, words: string) => ReturnType<typeof h>} */
  const figure = (title, points, words) =>
    h(
      "div",
      {},
      h("p.eyebrow", {}, title),
      h("p.figure", {}, signed(points)),
      h("p.hint", {}, words),
    );
  const tally = Object.entries(grades).flatMap(([grade, count]) =>
    count === 0
      ? []
      : grade === "mistake" || grade === "blunder"
        ? counted(count, grade)
        : `${count} ${grade}`,
  );
  return h(
    "div.felt",
    {},
    h(
      "div.standings",
      {},
      figure(
        "Skill",
        -loss,
        `points against the best play, over ${counted(decisions, "decision")}`,
      ),
      figure("Luck", luck, "points against average draws from the stock"),
    ),
    h("p", {}, `Played at ${level} level: ${tally.join(", ")}.`),
  );
}

/**
 * @param {Game} game
 * @param {string[]} address The hand's number, and then any editor that is open.
 */
export function reviewScreen(game, [number, ...address]) {
  const index = Number(number) - 1;
  const hand = game.hands[index]?.coached;
  const title = titleBar(
    `Hand ${number}`,
    button("Sheet", () => visit("score")),
  );
  if (!hand)
    return h(
      "div.narrow",
      {},
      title,
      notice("Nothing to review", "Only a coached hand has a review."),
    );

  const { sheet, current, problem: unscored, refused } = scoringOf(currentId(), game);
  /** @type {Coaching} */
  const coaching = {
    game,
    hand,
    first: firstPlayer(game, hand, null),
    address: `review/${number}`,
    change(changes, what) {
      const hands = [...game.hands];
      hands[index] = { ...hands[index], coached: { ...hand, ...changes } };
      sheetJournal.change({ hands }, `${what} in hand ${number}`);
    },
  };
  const editing = editor(coaching, address, sheetJournal.buttons());
  if (editing) return editing;

  const context = fromTheSheet(game, hand, current ? { sheet, refused } : null, index);
  const { reply, problem } = askReview(
    current || unscored ? { ...recordOf(coaching), ...context } : null,
  );
  const decisions = reply?.decisions ?? [];
  const word = () => {
    if (!reply) return notice("Reviewing…", "Every decision is being weighed again.");
    return decisions.length > 0
      ? skillAndLuck(reply)
      : notice("Nothing to grade", "No decision was entered.");
  };
  return h(
    "div.columns.review",
    {},
    title,
    h(
      "div.stack",
      {},
      h(
        "p.hint",
        {},
        `A review of ${hand.seats[0]}’s moves, judged by what could be seen at the time.`,
      ),
      h("div", { role: "status" }, refereesWord(coaching, problem) ?? word()),
      decisions.length > 0 && chart(decisions),
    ),
    h(
      "div.stack",
      {},
      decisions.length > 0 && decisionList(decisions),
      turnList(coaching, turnAtFault(problem)),
    ),
  );
}
