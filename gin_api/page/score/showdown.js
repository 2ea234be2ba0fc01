// A showdown as the server scored it: every layout, each layoff on its meld, and the arithmetic.

import { cardFace, RANKS, withChips } from "../cards/card.js";
import { deadwoodFan, fan, layoutView, spread } from "../cards/layout.js";
import { h } from "../lib/dom.js";
import { does, titled } from "../lib/words.js";

/** @param {KnockerHand} hand */
const hasCards = (hand) => hand.melds.length + hand.deadwood_cards.length > 0;

/** @param {Showdown} showdown */
function knockersHand({ knocker, defenders }) {
  const melds = knocker.melds.map(({ type, cards }, index) => {
    const layoffs = defenders.flatMap(({ name, layoffs: all }) =>
      all.filter(({ meld }) => meld === index).map(({ card }) => ({ card, name })),
    );
    const [faces, first] = [cards.map((card) => cardFace(card)), [cards[0]]];
    for (const { card, name } of layoffs) {
      const isBelow = type === "run" && RANKS.at(RANKS.indexOf(first[0][0]) - 1) === card[0];
      if (isBelow) first.unshift(card);
      faces[isBelow ? "unshift" : "push"](
        cardFace(card, { class: "laid-off", note: `laid off by ${name}` }),
      );
    }
    return fan(titled(type) + (layoffs.length ? ` + ${layoffs.length} laid off` : ""), faces);
  });
  const deadwood = deadwoodFan(knocker, (card) => cardFace(card));
  return spread(melds, deadwood);
}

/** @param {Pick<Showdown, "winner" | "points">} result */
export const whoScores = ({ winner, points }) =>
  winner === null ? "Nobody scores" : `${does(winner, "score")} ${points}`;

/** @param {Showdown} showdown */
function handsShown(showdown) {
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
      { class: outcome.endsWith("gin") && "moment" },
      h("h2.eyebrow", {}, titled(outcome)),
      h("p.headline", {}, whoScores(showdown)),
      h("p", {}, withChips(explanation, laidOff)),
    ),
    handsShown(showdown),
  );
}
