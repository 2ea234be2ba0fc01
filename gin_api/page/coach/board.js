// The table during a coached hand: the pile, my cards, and the deck as a heat map.

/** @import { Spot } from "../cards/deck.js" */
/** @import { Arrangement } from "../cards/layout.js" */
/** @import { Advice, Card } from "../lib/types.js" */
/** @import { CoachedHand, Game } from "../saved/format.js" */
/** @import { Position } from "./hand.js" */
import { cardChip, cardFace } from "../cards/card.js";
import { deckGrid } from "../cards/deck.js";
import { layoutView } from "../cards/layout.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { afterDiscard, afterDraw, positionOf } from "./hand.js";
import { knock, record } from "./moves.js";

/**
 * The hand in which my next discard is a knock. Any move makes a new hand, and so disarms it.
 * @type {CoachedHand | null}
 */
let knocking = null;

/**
 * @param {CoachedHand} hand
 * @param {Position} position
 */
function prompt(hand, { seat, hasDrawn }) {
  if (seat !== 0) return `${hasDrawn ? "Now tap" : "Tap"} the card ${hand.seats[seat]} discards`;
  if (!hasDrawn) return "Drew from the stock? Tap that card below";
  return knocking === hand ? "Tap the card you put face down" : "Tap the card you discard";
}

/**
 * The cards I may knock with. Without advice that is any, and the sheet will judge the knock.
 * @param {Position} position
 * @param {Advice | null} advice
 */
const knockCards = ({ held }, advice) =>
  advice?.options.filter(({ action }) => action !== "discard").map(({ card }) => card) ?? held[0];

/**
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {Position} position
 * @param {boolean} mayKnock
 */
function moveButtons(game, hand, { seat, hasDrawn, pile }, mayKnock) {
  const mine = seat === 0;
  const top = pile.at(-1);
  const { history, seats } = hand;
  const opening = history.length < seats.length && history.every(({ draw }) => draw === "pass");
  const arm = () => (knocking = knocking === hand ? null : hand);
  return [
    !hasDrawn &&
      top &&
      button([mine ? "Take " : "Took ", cardChip(top)], () => record(afterDraw(hand, "pile"))),
    opening && button(mine ? "Pass" : "Passed", () => record(afterDraw(hand, "pass"))),
    !mine && button("Knocked", () => knock(game, hand)),
    mine &&
      hasDrawn &&
      button("Knock", arm, {
        "aria-pressed": knocking === hand,
        disabled: !mayKnock && knocking !== hand,
      }),
  ];
}

/**
 * @param {CoachedHand} hand
 * @param {Position} position
 * @param {Advice | null} advice
 * @returns {(card: Card) => Spot}
 */
function spots({ seats }, { held, pile, seat, taken }, advice) {
  return (card) => {
    if (pile.includes(card)) return { placed: "in the pile" };
    const holder = held.findIndex((cards) => cards.includes(card));
    if (holder === -1) return { chance: advice?.opponent.cards[card] };
    if (holder === 0) return { placed: "in your hand" };
    const mayDiscard = holder === seat && card !== taken;
    return { chance: holder === 1 ? 1 : 0, placed: !mayDiscard && `in ${seats[holder]}’s hand` };
  };
}

/**
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {Arrangement} layout
 * @param {{ now: Advice | null, latest: Advice | null }} advice
 */
export function board(game, hand, layout, { now, latest }) {
  const position = positionOf(hand);
  const { seat, hasDrawn, taken } = position;
  const discarding = seat === 0 && hasDrawn;
  const armed = knocking === hand;
  const mayKnockWith = knockCards(position, now);
  // A card is lit only while tapping it does what is advised: a knock is not a plain discard.
  const advised = now && (now.best.action === "discard") !== armed ? now.best.card : null;

  /** @param {Card} card */
  const discard = (card) =>
    armed ? knock(game, hand, { card }) : record(afterDiscard(hand, card));
  /** @param {Card} card */
  const draw = (card) => record(afterDraw(hand, "stock", card));

  /** @param {Card} card */
  function myCard(card) {
    if (!discarding) return cardFace(card);
    if (card === taken) return cardFace(card, { class: "kept", note: "just taken" });
    if (armed && !mayKnockWith.includes(card)) return cardFace(card, { class: "kept" });
    const lit = card === advised && { class: "advised", note: "advised" };
    return cardFace(card, { ...lit, onclick: () => discard(card) });
  }

  const pickFromDeck = seat === 0 ? draw : discard;
  return h(
    "div.felt.board",
    { key: "board" },
    h("div.actions", {}, moveButtons(game, hand, position, mayKnockWith.length > 0)),
    h("div.mine", { role: "group", "aria-label": "Your hand" }, layoutView(layout, myCard)),
    h("p.prompt", { role: "status" }, prompt(hand, position)),
    deckGrid("The deck", spots(hand, position, latest), discarding ? null : pickFromDeck),
    latest && h("p.hint.legend", {}, `Chance in 100 that ${hand.seats[1]} holds the card`),
  );
}
