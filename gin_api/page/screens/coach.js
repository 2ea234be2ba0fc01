// The coach: follow a hand turn by turn, with advice at each of my decisions.

import { stakes } from "../cards/fields.js";
import { layoutOf } from "../cards/layout.js";
import { adviceFor, bestMove, optionList } from "../coach/advice.js";
import { board, tapName } from "../coach/board.js";
import { maySettle } from "../coach/context.js";
import { dealBoard, isLookingAtPicture, seatFields } from "../coach/deal.js";
import { firstPlayer, isDealt, ME, nameOf, newHand } from "../coach/hand.js";
import { editor } from "../coach/mend.js";
import { recordWarning, standingOf, turnAtFault } from "../coach/referee.js";
import { misplaced } from "../coach/taps.js";
import { handOver, toSheet } from "../coach/to-sheet.js";
import { turnList } from "../coach/turns.js";
import { dealTyper } from "../coach/typing.js";
import { letWait, waitingTaps } from "../coach/waiting.js";
import { visit } from "../lib/address.js";
import { actions, button, checkbox, choice, failure, notice, titleBar } from "../lib/controls.js";
import { focusOn, h } from "../lib/dom.js";
import { titled } from "../lib/words.js";
import { change, currentId } from "../saved/current.js";
import { coachJournal } from "../saved/undo.js";
import { whyNoAdvice } from "../score/rule-line.js";
import { formsOf } from "../score/form.js";
import { everyUnfinished } from "../score/unfinished.js";
import { askSheet, scoringOf } from "../score/sheet.js";
import { settlement } from "../score/standings.js";

/** @type {Game["play_for"][]} */
const GOALS = ["game", "settlement"];

const GO_ON =
  "Go on tapping. To throw a card that your hand does not show yet, tap it in the deck.";

/** @param {Game} game */
const adviceSettings = (game) =>
  !whyNoAdvice(game.rules) &&
  h(
    "div",
    {},
    maySettle(game) &&
      choice("Play for the", GOALS, game.play_for, (play_for) => change({ play_for }), titled),
    checkbox("Hide advice until the review", game.hide_advice, (hide) =>
      change({ hide_advice: hide }),
    ),
  );

/**
 * What is said while there is no advice to show.
 * @param {Coaching} coaching
 * @param {Standing} standing
 */
function withoutAdvice(coaching, standing) {
  const { game, hand } = coaching;
  const { to_play, knocker, ending, advice_request } = standing;
  if (ending) {
    const who = knocker === ME ? "You" : nameOf(hand, knocker);
    const headline = {
      dead: "The hand is dead",
      knock: `${who} knocked`,
      gin: `${who} went gin`,
      big_gin: `${who} went big gin`,
    }[ending];
    const score = button("Score it", () => toSheet(coaching), { class: "primary" });
    return notice(headline, "Put it on the sheet, where its turns are kept.", actions(score));
  }
  if (to_play !== ME) {
    return notice(
      `${nameOf(hand, to_play)}’s turn`,
      "If they draw from the stock, just tap their discard.",
    );
  }
  const why = whyNoAdvice(game.rules);
  if (why) return notice("Your turn, with no advice", why);
  if (game.hide_advice) return notice("Your turn", "Advice is hidden until the review.");
  if (!advice_request)
    return notice("Your turn", "Advice comes back once the missed discard is covered.");
  return notice("Thinking…", "You need not wait: enter your move whenever you like.");
}

/**
 * The part of the screen that fits a phone without scrolling, and the rest.
 * @param {Child} facts
 * @param {Child[]} stage
 * @param {Child[]} more
 * @param {Child[]} [tools]
 */
const frame = (facts, stage, more, tools = coachJournal.buttons()) =>
  h(
    "div.columns.coach",
    {},
    h(
      "div.stage",
      {},
      h(
        "div.heading",
        {},
        titleBar(
          "Coach",
          ...tools,
          button("Turns", () => focusOn("turns")),
        ),
        h("p.hint.facts", {}, facts),
      ),
      stage,
    ),
    h("div.stack.more", {}, more),
  );

/**
 * @param {Coaching} coaching
 * @param {Scoring} scoring
 */
function playView(coaching, scoring) {
  const { game, hand } = coaching;
  const answer = standingOf(coaching);
  const { reply: standing, problem } = answer;
  const shown = problem?.refused ? null : answer.latest;
  const advice = adviceFor(coaching, standing, scoring);
  const message =
    recordWarning(coaching, problem) ??
    (standing
      ? (misplaced(coaching, standing) ??
        failure(advice.problem) ??
        (advice.reply
          ? bestMove(coaching, standing, advice.reply)
          : withoutAdvice(coaching, standing)))
      : h("div.result", {}, h("p.late", {}, "Checking the hand…")));
  const goOn = !standing && !problem?.refused && h("p.hint.late", {}, GO_ON);
  const facts = [
    `Coaching ${hand.seats[0]}`,
    ...(scoring.current && scoring.sheet?.finished ? ["The game is over"] : []),
    ...(shown ? [stakes(shown.knock_limit, shown.multiplier), `${shown.stock} in stock`] : []),
  ];
  const taps = waitingTaps(hand);
  const last = taps.at(-1);
  const lastTap = last && {
    what: `tapping ${tapName(last)}`,
    undo: () => letWait(taps.slice(0, -1)),
  };
  const dealAgain = () => {
    handOver(coaching);
    coachJournal.change({ coach: null }, "dealing again");
    scrollTo(0, 0);
  };
  return frame(
    facts.join(" · "),
    [
      h("div.advice", { key: "advice", role: "status", tabindex: 0 }, message, goOn),
      board(
        coaching,
        { ...answer, latest: shown },
        shown?.layouts.me ?? layoutOf(hand.deal, game.rules),
        advice,
      ),
    ],
    [
      advice.latest && h("p.hint.legend", {}, `Chance in 100 that ${hand.seats[1]} holds the card`),
      standing && advice.reply && optionList(coaching, standing, advice.reply),
      turnList(coaching, turnAtFault(problem)),
      adviceSettings(game),
      actions(
        button("Score it now", () => toSheet(coaching)),
        button("Deal again", dealAgain),
      ),
    ],
    coachJournal.buttons(lastTap),
  );
}

/** @param {Coaching} coaching */
const dealView = (coaching) =>
  frame(
    [`Coaching ${coaching.hand.seats[0]}`, whyNoAdvice(coaching.game.rules) ?? []]
      .flat()
      .join(". "),
    [
      h("div.advice", { key: "seats" }, seatFields(coaching)),
      dealBoard(coaching, layoutOf(coaching.hand.deal, coaching.game.rules)),
    ],
    [
      h("div.panel", {}, dealTyper(coaching), adviceSettings(coaching.game)),
      turnList(coaching, null),
    ],
  );

/** @param {ScoreSheet} sheet */
const gameOver = (sheet) =>
  h(
    "div.narrow",
    {},
    titleBar("Coach"),
    settlement(sheet),
    actions(button("New game", () => visit("coach/new"), { class: "primary" })),
  );

/**
 * Who deals, after every hand that has been played, whether it is saved or not.
 * @returns {string | null | undefined} Null if a player must say, and undefined until the server has.
 */
function dealerOf(
  /** @type {Game} */ game,
  /** @type {CoachedHand} */ hand,
  /** @type {Scoring} */ scoring,
) {
  if (hand.first_player || game.teams) return game.first_dealer;
  const unsaved = everyUnfinished().filter((x) => !x.corrects && x.coached?.hand.id !== hand.id);
  if (unsaved.length === 0) {
    if (game.hands.length === 0) return game.first_dealer;
    return scoring.current
      ? (scoring.sheet?.next_dealer ?? game.first_dealer)
      : scoring.problem
        ? null
        : undefined;
  }
  const played = unsaved.flatMap((form) => {
    const [{ entry }] = formsOf(game, form);
    return typeof entry === "string" ? [] : { ...entry, id: form.id, coached: form.coached?.hand };
  });
  if (played.length < unsaved.length) return null;
  return (
    askSheet("unsaved", { ...game, hands: [...game.hands, ...played] }).reply?.next_dealer ?? null
  );
}

/**
 * @param {Game} game
 * @param {string[]} address
 */
export function coachScreen(game, address) {
  const scoring = scoringOf(currentId(), game);
  const { sheet, current } = scoring;
  const hand = game.coach ?? newHand(game);
  const dealer = dealerOf(game, hand, scoring);
  /** @type {Coaching} */
  const coaching = {
    game,
    hand,
    first: firstPlayer(game, hand, dealer),
    isFirstOpen: !dealer,
    address: "coach",
    change(changes, what) {
      const [coach, taps] = [{ ...hand, ...changes }, waitingTaps(hand)];
      coachJournal.change({ coach, coached_player: coach.seats[0] }, what);
      letWait(taps);
    },
  };
  if (current && sheet?.finished && hand.deal.length === 0) return gameOver(sheet);
  const isPlaying =
    isDealt(coaching) &&
    dealer !== null &&
    (hand.history.length > 0 || !isLookingAtPicture(coaching));
  return (
    editor(coaching, address, coachJournal.buttons()) ??
    (isPlaying ? playView(coaching, scoring) : dealView(coaching))
  );
}
