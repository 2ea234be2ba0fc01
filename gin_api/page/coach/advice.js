// Asking for advice, and showing it.

/** @import { Question } from "../lib/api.js" */
/** @import { Advice, Option, Standing } from "../lib/types.js" */
/** @import { Scoring } from "../score/sheet.js" */
/** @import { Coaching } from "./hand.js" */
import { cardChip, withChips } from "../cards/card.js";
import { question } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { percent, signed, titled } from "../lib/words.js";
import { fromTheSheet } from "./context.js";
import { ROLES } from "./hand.js";
import { play } from "./moves.js";
import { topicOf } from "./referee.js";

/** @type {Record<string, string>} */
const ACTIONS = {
  draw_stock: "Draw from the stock",
  knock: "Knock, discard",
  gin: "Gin, discard",
  big_gin: "Declare big gin",
};

/** @type {Question<Advice>} */
const askAdvice = question("advice");

/**
 * Advice is asked for only on my turn, so between turns `latest` is that of my last decision.
 * @param {Coaching} coaching
 * @param {Standing | null} standing
 * @param {Scoring} scoring
 */
export function adviceFor(coaching, standing, scoring) {
  const { game, hand } = coaching;
  if (game.hide_advice) return { reply: null, latest: null, problem: null };
  const request = standing?.to_play === ROLES[0] ? standing.advice_request : null;
  const context = fromTheSheet(game, hand, scoring.current ? scoring : null, game.hands.length);
  return askAdvice(request && { ...request, ...context }, topicOf(coaching));
}

/** @param {{ action: string, card: string | null }} move */
export const moveName = ({ action, card }) => [
  ACTIONS[action] ?? titled(action),
  ...(card && action !== "draw_stock" ? [" ", cardChip(card)] : []),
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
function worth({ expected_points: points, loss }) {
  const behind = loss >= 0.05 && `${loss.toFixed(1)} less`;
  return h("p.worth", {}, h("b", {}, signed(points)), " ", h("small", {}, behind));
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

/**
 * @param {Coaching} coaching
 * @param {Standing} standing
 * @param {Advice} advice
 */
export const bestMove = (coaching, standing, { best, close, warnings }) =>
  h(
    "div.result.good",
    {},
    h(
      "div.title-bar",
      {},
      h("p.headline", {}, moveName(best)),
      playButton(coaching, standing, best, true),
    ),
    best.then && h("p", {}, h("b", {}, "Then: "), moveName(best.then)),
    h("p", {}, close && h("em.badge", {}, "close call"), " ", withChips(best.reason)),
    warnings.map((text) => h("p.hint", {}, withChips(text))),
  );

/**
 * @param {Coaching} coaching
 * @param {Standing} standing
 * @param {Advice} advice
 */
export function optionList(coaching, standing, { options, opponent }) {
  /** @param {Option} option */
  function item(option) {
    const name = h("div", {}, h("p", {}, moveName(option)), h("p.hint", {}, chances(option)));
    const why = h(
      "div.title-bar",
      {},
      h("p", {}, withChips(option.reason), " ", endings(option)),
      playButton(coaching, standing, option),
    );
    return h("li", {}, h("details", {}, h("summary", {}, name, worth(option)), why));
  }

  const [first, rest] = [options.slice(0, 4).map(item), options.slice(4).map(item)];
  const next = coaching.hand.seats[1];
  return h(
    "section.panel.options",
    {},
    h("div.title-bar", {}, h("h2", {}, "Every option"), h("p.hint", {}, "Expected points")),
    h("ol", {}, first),
    rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more`), h("ol", {}, rest)),
    h(
      "p.hint",
      {},
      `${next} has about ${Math.round(opponent.expected_deadwood)} deadwood. `,
      opponent.summary,
    ),
  );
}
