// Practice: a game against the computer, with a review after each hand.

import { leaveFor, visit } from "../lib/address.js";
import { ask } from "../lib/api.js";
import { actions, button, failure, notice, titleBar, warning } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted, listed, signed } from "../lib/words.js";
import { advance, currentPractice, handsOf, play, withdraw } from "../practice/game.js";
import { beginShowing, shownSoFar } from "../practice/pace.js";
import { handList, scoreLine, showdown } from "../practice/result.js";
import { setupForm } from "../practice/setup.js";
import { table } from "../practice/table.js";
import { decisionList } from "../review/decisions.js";
import { formView, isNoted, noteHand } from "../review/form.js";
import { mistakes, mistakesScreen } from "../review/mistakes.js";
import { overview } from "../review/overview.js";
import { isSlip, slipOf } from "../review/retry.js";
import { settlement } from "../score/standings.js";

const FORM = "practice/form";

const newGame = (label = "New game", props = {}) =>
  button(label, () => visit("practice/new"), props);
const back = () => button("Back", () => leaveFor("practice"));
const drill = () =>
  mistakes().length > 0 &&
  button(`Mistakes (${mistakes().length})`, () => visit("practice/mistakes"));

/** @type {(practice: Practice, number: number) => ReturnType<typeof handsOf>[number] | undefined} */
const handNumbered = (practice, number) =>
  handsOf(practice).find(({ id }) => id === `${practice.standing?.game.seed}-${number}`);

/** @type {(practice: Practice, sheet: ScoreSheet) => View} */
const handsSoFar = (practice, sheet) =>
  handList(sheet, (number) => Boolean(handNumbered(practice, number)));

/** @param {ReturnType<typeof handNumbered>} hand */
function reviewOf(hand) {
  if (!hand) return [];
  // A knock here lays down its best melds by itself, so no layout was the player's choice.
  const own = (/** @type {Review} */ all) => ({
    ...all,
    decisions: all.decisions.filter((x) => x.decision !== "layout"),
  });
  const answered = (/** @type {Review} */ all) =>
    noteHand(FORM, hand.id, own(all), hand.multiplier);
  const { reply, problem } = ask("review", "review", hand.request, { answered });
  const review = reply && own(reply);
  return [
    h("div", { role: "status" }, failure(problem) ?? overview(review)),
    review?.decisions.length
      ? decisionList(review.decisions, (x) => slipOf(hand.id, x, hand.multiplier))
      : null,
  ];
}

/** @type {(practice: Practice, standing: GameStanding) => View} */
function gameReview(practice, { game, sheet }) {
  const { reply, problem } = ask("game review", "review/game", { game });
  const { decisions = 0, loss = 0, luck = 0, possible_levels: levels = [] } = reply?.summary ?? {};
  const verdict = `You gave up ${loss.toFixed(1)} points in ${counted(decisions, "decision")}`;
  const words = `That is ${listed(levels).replace(" and ", " or ")} play. Luck of the draws: ${signed(luck)}.`;
  /** @param {CostlyDecision} x */
  const asSlip = (x) =>
    slipOf(`${game.seed}-${x.hand}`, x, handNumbered(practice, x.hand)?.multiplier);
  const slips = reply?.worst.filter(isSlip) ?? [];
  return h(
    "div.narrow",
    {},
    titleBar("The game", back()),
    failure(problem) ?? (reply ? notice(verdict, decisions > 0 && words) : overview(null)),
    slips.length > 0 && decisionList(slips, asSlip),
    handsSoFar(practice, sheet),
  );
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
    h(
      "div.stack",
      {},
      sheet.finished && settlement(sheet),
      showdown(ended),
      handsSoFar(practice, sheet),
    ),
    h("div.stack", {}, reviewOf(handsOf(practice).at(-1)), formView([FORM]), actions(drill())),
    h("div.panel.onward", {}, trouble, actions(!sheet.finished && newGame(), onward)),
  );
}

/** @param {string[]} address */
export function practiceScreen([asked, number]) {
  const trouble = troubleWith(
    advance((standing) => {
      beginShowing(standing);
      scrollTo(0, 0);
    }),
  );
  const practice = currentPractice();
  const standing = practice?.standing;
  if (asked === "mistakes") return mistakesScreen();
  if (!practice || asked === "new" || !(standing || practice.asking)) {
    return h(
      "div.narrow",
      {},
      titleBar("Practice", drill()),
      setupForm(practice),
      formView([FORM]),
    );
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
  const line = sheet.hands[Number(number) - 1];
  if (asked === "game") return gameReview(practice, standing);
  if (asked === "hand" && line) {
    const review = h("div.stack", {}, reviewOf(handNumbered(practice, Number(number))));
    return h("div.columns.review", {}, titleBar(`Hand ${number}`, back()), showdown(line), review);
  }
  if (ended && shownSoFar(standing).isDone) return betweenHands(practice, standing, ended, trouble);
  // A hand counts toward the player's form even if they play straight on.
  const last = handsOf(practice).at(-1);
  if (last && !isNoted(FORM, last.id)) reviewOf(last);
  return h(
    "div.stack.practice",
    {},
    h(
      "div.playing",
      {},
      titleBar("Practice", scoreLine(sheet, sheet.hands.length - (ended ? 1 : 0))),
      table(practice, standing, trouble),
    ),
    sheet.hands.length > 0 && handsSoFar(practice, sheet),
    formView([FORM]),
    actions(drill(), newGame()),
  );
}
