// Asking for advice, and showing it.

import { withChips } from "../cards/card.js";
import { adviceView, moveName } from "../cards/moves.js";
import { ask } from "../lib/api.js";
import { button, folded } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { percent, signed } from "../lib/words.js";
import { whyNoAdvice } from "../score/rule-line.js";
import { fromTheSheet } from "./context.js";
import { ME } from "./hand.js";
import { play } from "./moves.js";

/**
 * Advice is asked for only on my turn, so between turns `latest` is that of my last decision.
 * @param {Coaching} coaching
 * @param {Standing | null} standing
 * @param {Scoring} scoring
 */
export function adviceFor(coaching, standing, scoring) {
  const { game, hand } = coaching;
  if (game.hide_advice || whyNoAdvice(game.rules))
    return { reply: null, latest: null, problem: null };
  const request = standing?.to_play === ME ? standing.advice_request : null;
  const context = fromTheSheet(game, hand, scoring, game.hands.length);
  return ask("advice", "advice", request && context && { ...request, ...context, effort: "deep" }, {
    topic: hand.id,
  });
}

/**
 * @param {number | null | undefined} chance
 * @param {string} what
 */
const odds = (chance, what) => (typeof chance === "number" ? [`${percent(chance)} ${what}`] : []);

/** @param {Option} option */
const chances = ({ action, undercut_risk, danger, win_probability }) =>
  [
    ...(action === "knock" ? odds(undercut_risk, "undercut risk") : []),
    ...(action === "discard" ? odds(danger, "they meld it") : []),
    ...odds(win_probability, "to win"),
  ].join(" · ");

/** @param {Option} option */
function worth({ cost, expected_points, expected_settlement: paid }) {
  const beneath =
    paid === null ? `${signed(expected_points)} this hand` : `${signed(paid)} settled`;
  return h("p.worth", {}, h("b", {}, signed(-cost)), " ", h("small", {}, beneath));
}

/** @param {Option} option */
const endings = ({ outcomes: { gin, knock, undercut, lose_gin, lose_knock, lose_undercut } }) =>
  `You win the hand ${percent(gin + knock + undercut)} of the time, ${percent(gin)} by gin, ` +
  `and lose it ${percent(lose_gin + lose_knock + lose_undercut)}.`;

/**
 * A draw from the stock has no button: only a tap on the deck can say which card came.
 * @param {Coaching} coaching
 * @param {Standing} standing
 * @param {Option} option
 * @param {boolean} [best]
 */
const playButton = (coaching, standing, option, best = false) =>
  option.action !== "draw_stock" &&
  button(best ? "Play it" : "Play", () => play(coaching, standing, option), {
    class: best && "primary",
  });

/** @type {(coaching: Coaching, standing: Standing, advice: Advice) => View} */
export const bestMove = (coaching, standing, advice) =>
  adviceView(advice, playButton(coaching, standing, advice.best, true));

/**
 * @param {Coaching} coaching
 * @param {Standing} standing
 * @param {Advice} advice
 */
export function optionList(coaching, standing, { options, opponent, play_for }) {
  /** @param {Option} option */
  function item(option) {
    const name = h("div", {}, h("p", {}, moveName(option)), h("p.hint", {}, chances(option)));
    const why = h(
      "div.title-bar",
      {},
      h("p", {}, withChips(option.reason), " ", endings(option)),
      playButton(coaching, standing, option),
    );
    return h("li", {}, folded([name, worth(option)], why));
  }

  const [first, rest] = [options.slice(0, 4).map(item), options.slice(4).map(item)];
  const next = coaching.hand.seats[1];
  return h(
    "section.panel.options",
    {},
    h(
      "div.title-bar",
      {},
      h("h2", {}, "Every option"),
      h("p.hint", {}, `Cost, in points${play_for === "points" ? "" : `, for the ${play_for}`}`),
    ),
    h("ol", {}, first),
    rest.length > 0 && folded(`${rest.length} more`, h("ol", {}, rest)),
    h(
      "p.hint",
      {},
      `${next} has about ${Math.round(opponent.expected_deadwood)} deadwood. `,
      opponent.summary,
    ),
  );
}
