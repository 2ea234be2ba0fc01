// The table during a coached hand: the moves on offer, my cards, and the deck as a heat map.

import { cardChip, cardFace } from "../cards/card.js";
import { deckGrid } from "../cards/deck.js";
import { layoutView } from "../cards/layout.js";
import { allows } from "../cards/moves.js";
import { delay } from "../lib/api.js";
import { actions, button } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { afterDrawing } from "../lib/state.js";
import { printed, titled } from "../lib/words.js";
import { ME, NEXT, UNSEEN } from "./hand.js";
import { drawerOf, mayDraw } from "./moves.js";
import { dropQuestion, make, mayThrow, pendingIn, playTap, whereIs } from "./taps.js";
import { keepTap, letWait, waitingTaps } from "./waiting.js";

/** What fits on the prompt's one line. */
const MOST_SHOWN = 6;

/** @param {Tap} tap */
export const tapName = ({ card, on }) => (card ? printed(card) : titled(on));

/** @param {Tap[]} taps */
const latestOf = (taps) =>
  (taps.length > MOST_SHOWN ? "… " : "") + taps.slice(-MOST_SHOWN).map(tapName).join(" ");

/**
 * @param {Coaching} coaching
 * @param {Standing} standing
 */
function prompt(coaching, standing) {
  const { phase, to_play } = standing;
  if (phase === "over") return "The hand is over";
  if (phase === "draw" && !mayDraw(standing)) return "The last discard: knock or pass";
  if (to_play !== drawerOf(coaching, standing)) {
    const then = drawerOf(coaching, standing) === ME ? "the card you draw" : "the first discard";
    return `If all pass, tap ${then}`;
  }
  if (to_play !== ME) return `${phase === "discard" ? "Now tap" : "Tap"} the card they discard`;
  if (phase === "draw") return "Drew from the stock? Tap that card";
  if (pendingIn(coaching)?.mayKnock) return "Are you knocking?";
  return allows(standing, "big_gin") ? "All eleven meld: tap Big gin" : "Tap the card you put down";
}

/** @param {Coaching} coaching Whose turn it will be by then is not known. */
const waitingButtons = ({ hand }) =>
  /** @type {const} */ ([
    ["Take", "take"],
    ["Pass", "pass"],
    ["Knocked", "knock"],
  ]).map(([label, on]) => button(label, () => keepTap(hand, { on, card: "" }), { key: label }));

/** @type {(coaching: Coaching, standing: Standing, live: boolean) => Child[]} */
function moveButtons(coaching, standing, live) {
  const { to_play, phase, legal } = standing;
  const mine = to_play === ME;
  /** @type {(label: string, move: Move, shown?: Card | null) => View} */
  const offer = (label, move, shown) => {
    const waits = /** @type {const} */ (["take", "pass", "knock"]).find((x) => x === move.action);
    const press = () =>
      live
        ? make(coaching, standing, move)
        : waits && keepTap(coaching.hand, { on: waits, card: "" });
    return button([label, ...(shown ? [" ", cardChip(shown)] : [])], press, {
      key: label,
      disabled: !live && !waits,
    });
  };
  const { tap: { card = "" } = {}, mayKnock } = pendingIn(coaching) ?? {};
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
 * @param {Answer<Standing>} answer Until its reply comes, the last standing is shown, and taps wait.
 * @param {Arrangement} layout
 * @param {Answer<Advice>} advice
 */
export function board(coaching, { reply, latest: standing, problem }, layout, advice) {
  const { hand } = coaching;
  const taps = waitingTaps(hand);
  const waiting = taps.map(({ card }) => card);
  const isAsking = Boolean(pendingIn(coaching));
  if (reply && !isAsking && taps.length > 0) {
    afterDrawing(() => (letWait(taps.slice(1)), playTap(coaching, reply, taps[0]), redraw()));
  }

  /** @param {Tap} tapped */
  const tap = (tapped) => {
    // A lone tap that is in question gives way to this one. A line of them is never dropped.
    if (!reply || waiting.length > 1) return keepTap(hand, tapped);
    dropQuestion(coaching);
    return playTap(coaching, reply, tapped);
  };

  /** @param {Card} card */
  const myCard = (card) => {
    const onclick = () => tap({ card, on: "hand" });
    if (!reply || waiting.length > 1)
      return cardFace(
        card,
        problem?.refused ? {} : { onclick, class: waiting.includes(card) && "advised" },
      );
    if (reply.to_play !== ME || reply.phase !== "discard") return cardFace(card);
    if (!reply.legal?.some((move) => move.card === card)) {
      return cardFace(card, { class: "kept", note: "must be kept" });
    }
    const tapped = pendingIn(coaching)?.mayKnock ? pendingIn(coaching)?.tap.card : null;
    const lit = card === (tapped ?? advice.reply?.best.card);
    return cardFace(card, {
      ...(lit && { class: "advised", note: tapped ? "chosen" : "advised" }),
      onclick,
    });
  };

  /** @type {(card: Card) => Spot} */
  const spot = (card) => {
    if (waiting.includes(card)) return { picked: true };
    if (!standing) return {};
    const [placed, chances] = [whereIs(coaching, standing, card), advice.latest?.opponent.cards];
    return {
      placed: mayThrow(coaching, standing, card) ? false : placed,
      chance:
        chances && (standing.known[NEXT].includes(card) ? 1 : placed ? undefined : chances[card]),
    };
  };

  const isOpen = reply ? reply.phase === "discard" || mayDraw(reply) : !problem?.refused;
  const isBehind = !reply && !problem?.refused && (taps.length > 0 || problem || delay());
  const asked = standing ? prompt(coaching, standing) : "\u00a0";
  return h(
    "div.felt.board",
    { key: "board", "aria-busy": !reply && !problem?.refused },
    h(
      "p.prompt",
      { role: "status" },
      waiting.length > (isAsking ? 1 : 0) ? `Waiting: ${latestOf(taps)}` : asked,
    ),
    actions(
      isBehind
        ? waitingButtons(coaching)
        : standing && moveButtons(coaching, standing, Boolean(reply)),
    ),
    h("div.mine", { role: "group", "aria-label": "Your hand" }, layoutView(layout, myCard)),
    deckGrid("The deck", spot, isOpen ? (card) => tap({ card, on: "deck" }) : null),
  );
}
