// A showdown as the server scored it: every layout, each layoff on its meld, and the arithmetic.

/** @import { KnockerHand, Showdown } from "../lib/types.js" */
import { cardFace, withChips } from "../cards/card.js";
import { deadwoodFan, fan, layoutView, spread } from "../cards/layout.js";
import { h } from "../lib/dom.js";
import { does, titled } from "../lib/words.js";

/** @param {KnockerHand} hand */
const hasCards = (hand) => hand.melds.length + hand.deadwood_cards.length > 0;

/** @param {Showdown} showdown */
function knockersHand({ knocker, defenders }) {
  const melds = knocker.melds.map(({ type, cards }, index) => {
    const layoffs = defenders.flatMap(({ name, layoffs: all }) =>
      all
        .filter(({ meld }) => meld === index)
        .map(({ card }) => cardFace(card, { class: "laid-off", note: `laid off by ${name}` })),
    );
    const caption = titled(type) + (layoffs.length ? ` + ${layoffs.length} laid off` : "");
    return fan(caption, [...cards.map((card) => cardFace(card)), ...layoffs]);
  });
  const deadwood = deadwoodFan(knocker, (card) => cardFace(card));
  return spread(melds, deadwood);
}

/** @param {Pick<Showdown, "winner" | "points">} result */
export const whoScores = ({ winner, points }) =>
  winner === null ? "Nobody scores" : `${does(winner, "score")} ${points}`;

/** @param {Showdown} showdown */
export function handsShown(showdown) {
  const { knocker, defenders } = showdown;
  const defended = defenders
    .filter(hasCards)
    .flatMap((hand) => [
      h("h3", {}, does(hand.name, "defend")),
      layoutView(hand),
      hand.best_deadwood < hand.deadwood &&
        h("p.hint", {}, `The best layout would have left ${hand.best_deadwood}.`),
    ]);
  return (
    hasCards(knocker) &&
    h(
      "div.felt.shown",
      {},
      h("h3", {}, does(knocker.name, "knock")),
      knockersHand(showdown),
      defended,
    )
  );
}

/** @param {Showdown} showdown */
export function showdownView(showdown) {
  const { defenders, outcome, explanation } = showdown;
  const laidOff = defenders.flatMap(({ layoffs }) => layoffs.map(({ card }) => card));
  return h(
    "div.stack.showdown",
    {},
    h(
      "div.result",
      {},
      h("p.eyebrow", {}, titled(outcome)),
      h("p.headline", {}, whoScores(showdown)),
      h("p", {}, withChips(explanation, laidOff)),
    ),
    handsShown(showdown),
  );
}
