// Asking for advice, and showing it.

/** @import { Answer } from "../lib/api.js" */
/** @import { Advice, Option, ScoreSheet } from "../lib/types.js" */
/** @import { CoachedHand, Game } from "../saved/format.js" */
import { cardChip, withChips } from "../cards/card.js";
import { question } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { percent, signed, titled } from "../lib/words.js";
import { sideOf } from "../score/sheet.js";
import { positionOf, ROLES } from "./hand.js";
import { moveFor } from "./moves.js";

/** @type {Record<string, string>} */
const ACTIONS = {
  draw_stock: "Draw from the stock",
  knock: "Knock, discard",
  gin: "Gin, discard",
  big_gin: "Declare big gin",
};

/** @type {(body: object) => Answer<Advice>} */
const askAdvice = question("advice");

/**
 * @param {Game} game
 * @param {CoachedHand} hand At a decision of mine.
 * @param {ScoreSheet | null} sheet With the score, the advice plays to win the game, not just the hand.
 */
export function adviceFor(game, hand, sheet) {
  const scores = sheet?.games.find(({ finished }) => !finished)?.scores;
  const score =
    scores && hand.seats.map((name, i) => [ROLES[i], scores[sideOf(game, name)].points]);
  return askAdvice({
    hand: positionOf(hand).held[0],
    first_upcard: hand.first_upcard,
    history: hand.history,
    player_count: hand.seats.length,
    rules: game.rules,
    score: score && Object.fromEntries(score),
  });
}

/** @param {Option} option */
const moveName = ({ action, card }) => [
  ACTIONS[action] ?? titled(action),
  ...(card ? [" ", cardChip(card)] : []),
];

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
function worth({ expected_points: points, margin }) {
  if (points === null) return null;
  const error = margin ? `± ${margin.toFixed(1)}` : "points";
  return h("p.worth", {}, h("b", {}, signed(points)), " ", h("small", {}, error));
}

/**
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {Advice} advice
 */
export function bestMove(game, hand, { best, warnings }) {
  const play = moveFor(game, hand, best);
  return h(
    "div.result.good",
    {},
    h(
      "div.title-bar",
      {},
      h("p.headline", {}, moveName(best)),
      play && button("Play it", play, { class: "primary" }),
    ),
    h("p", {}, withChips(best.reason)),
    best.action === "knock" && h("p.hint", {}, chances(best)),
    warnings.map((text) => h("p.hint", {}, withChips(text))),
  );
}

/**
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {Advice} advice
 */
export function optionList(game, hand, { options, stock, opponent }) {
  /** @param {Option} option */
  function item(option) {
    const play = moveFor(game, hand, option);
    const name = h("div", {}, h("p", {}, moveName(option)), h("p.hint", {}, chances(option)));
    const why = h(
      "div.title-bar",
      {},
      h("p", {}, withChips(option.reason)),
      play && button("Play", play),
    );
    return h("li", {}, h("details", {}, h("summary", {}, name, worth(option)), why));
  }

  const weighed = options.filter((option) => option.expected_points !== null).map(item);
  const ruledOut = options.filter((option) => option.expected_points === null).map(item);
  return h(
    "section.panel.options",
    {},
    h("div.title-bar", {}, h("h2", {}, "Every option"), h("p.hint", {}, "Expected points")),
    h("ol", {}, weighed),
    ruledOut.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, `${ruledOut.length} more, ruled out`),
        h("ol", {}, ruledOut),
      ),
    h(
      "p.hint",
      {},
      `${stock} in the stock.`,
      ` ${hand.seats[1]} has about ${Math.round(opponent.expected_deadwood)} deadwood.`,
    ),
  );
}
