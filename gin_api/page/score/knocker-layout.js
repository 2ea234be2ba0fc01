// Changing the knocker's layout to the one that was really put down, since it decides the layoffs.

/** @import { Answer } from "../lib/api.js" */
/** @import { Analysis, Card } from "../lib/types.js" */
/** @import { Layout } from "../cards/layout.js" */
/** @import { Game } from "../saved/format.js" */
/** @import { Draft } from "./draft.js" */
import { byRank, cardFace, toggled } from "../cards/card.js";
import { fan, layoutView, spread } from "../cards/layout.js";
import { question } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { seatsInOrder } from "./draft.js";

/** @type {(body: object) => Answer<Analysis>} */
const askAnalysis = question("analyze");

/** @param {Layout} layout */
const meldsOf = (layout) => layout.melds.map((meld) => meld.cards);

/** @param {Card[][]} melds */
const spelling = (melds) => String(melds.map((meld) => [...meld].sort().join("")).sort());

/**
 * @param {Game} game
 * @param {Draft} draft
 */
export function layoutChooser(game, draft) {
  const [{ name, cards }] = seatsInOrder(game, draft);
  if (cards.length === 0) return null;
  const upcard = draft.upcard ?? undefined;
  const best = askAnalysis({ hand: cards, rules: game.rules, first_upcard: upcard }).reply;
  if (!best) return null;
  const melds = draft.melds ?? meldsOf(best);
  const others = [best, ...best.alternatives]
    .filter((layout) => layout.can_knock && spelling(meldsOf(layout)) !== spelling(melds))
    .map((layout) => {
      const use = () => Object.assign(draft, { melds: meldsOf(layout), lifted: [] });
      return h("div.stack", {}, layoutView(layout), button("Use this layout", use));
    });
  return h(
    "details",
    {},
    h("summary", {}, `Change ${name}’s layout`),
    h("div.felt", {}, others, byHand(draft, cards, melds)),
  );
}

/**
 * Any other layout. The server says whether it is legal.
 * @param {Draft} draft
 * @param {Card[]} cards
 * @param {Card[][]} melds
 */
function byHand(draft, cards, melds) {
  const { lifted } = draft;
  const loose = byRank(cards.filter((card) => !melds.flat().includes(card)));

  /** @param {Card} card */
  const meldedCard = (card) =>
    cardFace(card, {
      note: "take out of its meld",
      onclick: () => {
        const rest = melds.map((meld) => meld.filter((other) => other !== card));
        draft.melds = rest.filter((meld) => meld.length > 0);
      },
    });
  /** @param {Card} card */
  const looseCard = (card) =>
    cardFace(card, {
      "aria-pressed": lifted.includes(card),
      onclick: () => (draft.lifted = toggled(lifted, card)),
    });
  const layDown = () => Object.assign(draft, { melds: [...melds, lifted], lifted: [] });

  return h(
    "div.stack.by-hand",
    {},
    h("p.hint", {}, "Tap a card to take it out of its meld. Tap loose cards to make a new one."),
    spread(
      melds.map((meld) => fan("Meld", meld.map(meldedCard))),
      fan("Loose", loose.map(looseCard)),
    ),
    button("Lay down as a meld", layDown, { disabled: lifted.length === 0 }),
  );
}
