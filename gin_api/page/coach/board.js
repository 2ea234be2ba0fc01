// The table during a coached hand: the moves on offer, my cards, and the deck as a heat map.

/** @import { Spot } from "../cards/deck.js" */
/** @import { Arrangement } from "../cards/layout.js" */
/** @import { Answer } from "../lib/api.js" */
/** @import { Advice, Card, Standing } from "../lib/types.js" */
/** @import { Coaching } from "./hand.js" */
/** @import { Move } from "./moves.js" */
import { cardChip, cardFace } from "../cards/card.js";
import { deckGrid } from "../cards/deck.js";
import { layoutView } from "../cards/layout.js";
import { visit } from "../lib/address.js";
import { actions, button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { mentionsOf, nameOf, ROLES, UNSEEN } from "./hand.js";
import { allows, mayDraw, play } from "./moves.js";

const [ME, NEXT] = ROLES;

/**
 * A tap that needs another to settle it: on a card that lies elsewhere, or that may knock. It
 * lapses when the hand changes.
 * @type {{ card: Card, mayKnock: boolean, about: string } | null}
 */
let pending = null;

/** @param {Coaching} coaching */
const pendingIn = ({ hand }) => (pending?.about === JSON.stringify(hand) ? pending : null);

/** @type {(coaching: Coaching, card: Card, mayKnock?: boolean) => void} */
const hold = ({ hand }, card, mayKnock = false) => {
  pending = { card, mayKnock, about: JSON.stringify(hand) };
};

/** @type {(coaching: Coaching, standing: Standing, move: Move) => Promise<void>} */
const make = (coaching, standing, move) => {
  pending = null;
  return play(coaching, standing, move);
};

/**
 * @param {Coaching} coaching
 * @param {Standing} standing
 * @param {Card} card
 */
function whereIs({ hand }, { pile, hands, known }, card) {
  if (pile.includes(card)) return "in the pile";
  if (hands[ME]?.includes(card)) return "in your hand";
  const holder = ROLES.find((role) => known[role]?.includes(card));
  return holder ? `in ${nameOf(hand, holder)}’s hand` : false;
}

/**
 * Where a tapped card was entered, with a way to mend each of those places.
 * @param {Coaching} coaching
 * @param {Standing} standing
 */
export function misplaced(coaching, standing) {
  const { card, mayKnock } = pendingIn(coaching) ?? {};
  if (!card || mayKnock) return null;
  const { hand, address } = coaching;
  const mentions = mentionsOf(hand, card);
  const how = mentions.map((at) => {
    if (at === "deal")
      return hand.first_upcard === card ? "It was the upcard." : "It was dealt to you.";
    const { player, discard } = hand.history[at];
    return `${player === ME ? "You" : nameOf(hand, player)} ${discard === card ? "threw" : "drew"} it on turn ${at + 1}.`;
  });
  const mends = (mentions.length ? mentions : ["deal"]).map((at) =>
    typeof at === "number"
      ? button(`Mend turn ${at + 1}`, () => visit(`${address}/turn/${at + 1}/${card}`))
      : button("Mend the deal", () => visit(`${address}/deal/${card}`)),
  );
  return notice(
    [cardChip(card), ` is ${whereIs(coaching, standing, card) || "not in your hand"}`],
    how.join(" ") || "If it should be, mend the deal or one of your draws.",
    actions(
      mends,
      button("Leave it", () => (pending = null)),
    ),
  );
}

/**
 * @param {Coaching} coaching
 * @param {Standing} standing
 */
function prompt(coaching, standing) {
  const { phase, to_play } = standing;
  if (phase === "over") return "The hand is over";
  if (phase === "draw" && !mayDraw(standing)) return "The last discard: knock or pass";
  if (to_play !== ME) return `${phase === "discard" ? "Now tap" : "Tap"} the card they discard`;
  if (phase === "draw") return "Drew from the stock? Tap that card";
  return pendingIn(coaching)?.mayKnock ? "Are you knocking?" : "Tap the card you put down";
}

/**
 * @param {Coaching} coaching
 * @param {Standing} standing
 * @param {boolean} live
 */
function moveButtons(coaching, standing, live) {
  const { to_play, phase, legal } = standing;
  const mine = to_play === ME;
  /** @type {(label: string, move: Move, shown?: Card | null) => ReturnType<typeof button>} */
  const offer = (label, move, shown) =>
    button(
      [label, ...(shown ? [" ", cardChip(shown)] : [])],
      () => make(coaching, standing, move),
      {
        key: label,
        disabled: !live,
      },
    );
  const { card, mayKnock } = pendingIn(coaching) ?? {};
  if (mayKnock) {
    return [
      offer("Knock with", { action: "knock", card }, card),
      offer("Just discard", { action: "discard", card }, card),
    ];
  }
  const take = legal?.find(({ action }) => action === "take");
  const theirs = !mine && phase !== "over";
  return [
    take && offer(mine ? "Take" : "Took", take, take.card),
    allows(standing, "pass") && offer(mine ? "Pass" : "Passed", { action: "pass" }),
    allows(standing, "big_gin") && offer("Big gin", { action: "big_gin" }),
    theirs && offer("Knocked", { action: "knock" }),
    theirs && !allows(standing, "pass") && offer("Missed it", { action: "discard", card: UNSEEN }),
  ];
}

/**
 * @param {Coaching} coaching
 * @param {Answer<Standing>} answer Until its reply comes, the last standing is shown and not played.
 * @param {Arrangement} layout
 * @param {Answer<Advice>} advice
 */
export function board(coaching, { reply, latest: standing }, layout, advice) {
  if (!standing) {
    const deck = deckGrid("The deck", () => ({}), null);
    return h("div.felt.board", { key: "blank" }, layoutView(layout), deck);
  }
  const { to_play, phase, known } = standing;
  const discarding = to_play === ME && phase === "discard";
  const chances = advice.latest?.opponent.cards;
  const mayThrow = (/** @type {Card} */ card) =>
    to_play !== ME && known[to_play ?? ""]?.includes(card);

  /** @param {Card} card */
  const tapHand = (card) => {
    if (allows(standing, "gin", card)) return make(coaching, standing, { action: "gin", card });
    if (!allows(standing, "knock", card))
      return make(coaching, standing, { action: "discard", card });
    if (!allows(standing, "discard", card))
      return make(coaching, standing, { action: "knock", card });
    return hold(coaching, card, true);
  };

  /** @param {Card} card */
  const tapDeck = (card) => {
    if (discarding || (whereIs(coaching, standing, card) && !mayThrow(card)))
      return hold(coaching, card);
    return make(coaching, standing, { action: to_play === ME ? "draw_stock" : "discard", card });
  };

  /** @param {Card} card */
  const myCard = (card) => {
    if (!discarding || !reply) return cardFace(card);
    if (!standing.legal?.some((move) => move.card === card)) {
      return cardFace(card, { class: "kept", note: "must be kept" });
    }
    const tapped = pendingIn(coaching)?.mayKnock ? pendingIn(coaching)?.card : null;
    const lit = card === (tapped ?? advice.reply?.best.card);
    return cardFace(card, {
      ...(lit && { class: "advised", note: tapped ? "chosen" : "advised" }),
      onclick: () => tapHand(card),
    });
  };

  /** @type {(card: Card) => Spot} */
  const spot = (card) => {
    const placed = whereIs(coaching, standing, card);
    const withNext = known[NEXT].includes(card);
    return {
      placed: !mayThrow(card) && placed,
      chance: chances && (withNext ? 1 : placed ? undefined : chances[card]),
    };
  };

  const open = reply && (phase === "discard" || mayDraw(standing));
  return h(
    "div.felt.board",
    { key: "board", "aria-busy": !reply },
    h("p.prompt", { role: "status" }, prompt(coaching, standing)),
    actions(moveButtons(coaching, standing, Boolean(reply))),
    h("div.mine", { role: "group", "aria-label": "Your hand" }, layoutView(layout, myCard)),
    deckGrid("The deck", spot, open ? tapDeck : null),
  );
}
