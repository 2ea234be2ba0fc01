// Practice: a game against the computer, with a review after each hand.

/** @import { Problem, Question } from "../lib/api.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { EndedHand, GameStanding, Review } from "../lib/types.js" */
/** @import { Practice } from "../practice/game.js" */
import { visit } from "../lib/address.js";
import { question } from "../lib/api.js";
import { actions, button, failure, titleBar, warning } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { advance, currentPractice, play, withdraw } from "../practice/game.js";
import { beginShowing, shownSoFar } from "../practice/pace.js";
import { handList, scoreLine, showdown } from "../practice/result.js";
import { retrying } from "../practice/retry.js";
import { setupForm } from "../practice/setup.js";
import { table } from "../practice/table.js";
import { decisionList } from "../review/decisions.js";
import { formView, isNoted, noteHand } from "../review/form.js";
import { overview } from "../review/overview.js";
import { settlement } from "../score/standings.js";

const FORM = "practice/form";

/** @type {Question<Review>} */
const askReview = question("review");

const newGame = (label = "New game", props = {}) =>
  button(label, () => visit("practice/new"), props);

/**
 * The last hand's review. It counts toward the player's form even if they play straight on.
 * @param {Practice} practice
 * @param {boolean} isShown
 */
function reviewOf({ lastHand }, isShown) {
  const isWanted = lastHand && (isShown || !isNoted(FORM, lastHand.id));
  const { reply, problem } = askReview(isWanted ? lastHand.request : null);
  // A knock here lays down its best melds by itself, so no layout was the player's choice.
  const review = reply && {
    ...reply,
    decisions: reply.decisions.filter((x) => x.decision !== "layout"),
  };
  if (review && lastHand) noteHand(FORM, lastHand.id, review, lastHand.multiplier);
  return { review, problem };
}

/** @param {Problem | null} problem */
const troubleWith = (problem) =>
  problem?.refused ? warning(problem.message, button("OK", withdraw)) : failure(problem);

/**
 * @param {Practice} practice
 * @param {GameStanding} standing
 * @param {EndedHand} ended
 * @param {Child} trouble
 */
function betweenHands(practice, { sheet }, ended, trouble) {
  const { review, problem } = reviewOf(practice, true);
  const { lastHand } = practice;
  const onward = sheet.finished
    ? newGame("Play again", { class: "primary" })
    : button("Next hand", () => play(), {
        class: "primary",
        "aria-disabled": Boolean(practice.asking),
      });
  return h(
    "div.columns.review",
    { key: "between" },
    titleBar("Practice", scoreLine(sheet, sheet.hands.length)),
    h("div.stack", {}, sheet.finished && settlement(sheet), showdown(ended), handList(sheet)),
    h(
      "div.stack",
      {},
      h("div", { role: "status" }, failure(problem) ?? overview(review)),
      review &&
        lastHand &&
        review.decisions.length > 0 &&
        decisionList(review.decisions, retrying(lastHand.id, lastHand.request)),
      formView([FORM]),
    ),
    h("div.panel.onward", {}, trouble, actions(!sheet.finished && newGame(), onward)),
  );
}

/** @param {string[]} address */
export function practiceScreen([asked]) {
  const trouble = troubleWith(
    advance((standing) => {
      beginShowing(standing);
      scrollTo(0, 0);
    }),
  );
  const practice = currentPractice();
  const standing = practice?.standing;
  if (!practice || asked === "new" || !(standing || practice.asking)) {
    return h("div.narrow", {}, titleBar("Practice"), setupForm(practice), formView([FORM]));
  }
  if (!standing) {
    return h(
      "div.narrow",
      {},
      titleBar("Practice", newGame()),
      trouble ?? h("p.late", {}, "Dealing…"),
    );
  }
  const { ended, sheet } = standing;
  if (ended && shownSoFar(standing).isDone) return betweenHands(practice, standing, ended, trouble);
  reviewOf(practice, false);
  return h(
    "div.narrow.practice",
    {},
    h(
      "div.playing",
      {},
      titleBar("Practice", scoreLine(sheet, sheet.hands.length - (ended ? 1 : 0))),
      table(practice, standing, trouble),
    ),
    formView([FORM]),
    actions(newGame()),
  );
}
