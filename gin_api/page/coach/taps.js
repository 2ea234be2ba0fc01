// What a tap on a card means where the hand stands, and what to ask when it could mean two things.

import { cardChip } from "../cards/card.js";
import { allows } from "../cards/moves.js";
import { visit } from "../lib/address.js";
import { actions, button, notice } from "../lib/controls.js";
import { state, update } from "../lib/state.js";
import { titled } from "../lib/words.js";
import { cardTaken, ME, mentionsOf, nameOf, ROLES, slipOver, spliced } from "./hand.js";
import { drawerOf, mayDraw, play } from "./moves.js";
import { letWait, waitingTaps } from "./waiting.js";

/** @param {Coaching} coaching A tap on a card that lies elsewhere, or that may knock. */
export const pendingIn = ({ hand }) =>
  state.question?.about === JSON.stringify(hand) ? state.question : null;

/**
 * With other taps behind it, it keeps its place before them, and is tried again after any change.
 * @type {(coaching: Coaching, tap: Tap, mayKnock?: boolean) => void}
 */
function hold({ hand }, tap, mayKnock = false) {
  update({ question: { tap, mayKnock, about: JSON.stringify(hand) } });
  if (waitingTaps(hand).length > 0) letWait([tap, ...waitingTaps(hand)]);
}

/** @param {Coaching} coaching */
export function dropQuestion(coaching) {
  const [first, ...rest] = waitingTaps(coaching.hand);
  if (first && first === pendingIn(coaching)?.tap) letWait(rest);
  update({ question: null });
}

/** @type {(coaching: Coaching, standing: Standing, move: Move) => void} */
export function make(coaching, standing, move) {
  if (pendingIn(coaching)?.mayKnock) dropQuestion(coaching);
  update({ question: null });
  play(coaching, standing, move);
}

/**
 * @param {Coaching} coaching
 * @param {Standing} standing
 * @param {Card} card
 * @returns {string | false}
 */
export function whereIs({ hand }, { pile, hands, known }, card) {
  if (pile.includes(card)) return "in the pile";
  if (hands[ME]?.includes(card)) return "in your hand";
  const holder = ROLES.find((role) => known[role]?.includes(card));
  return holder ? `in ${nameOf(hand, holder)}’s hand` : false;
}

/**
 * The card that another player has just taken from the pile, if they must keep it.
 * @param {Coaching} coaching
 * @param {Standing} standing
 */
function justTaken({ game, hand }, { phase, to_play }) {
  const hasTaken = phase === "discard" && to_play !== ME && hand.history.at(-1)?.draw === "pile";
  return hasTaken && !game.rules.throw_back ? cardTaken(hand, hand.history.length - 1) : null;
}

/**
 * Whether it is one of the known cards of another player, who may throw it now.
 * @type {(coaching: Coaching, standing: Standing, card: Card) => boolean}
 */
export const mayThrow = (coaching, standing, card) =>
  standing.to_play !== ME &&
  Boolean(standing.known[standing.to_play ?? ""]?.includes(card)) &&
  card !== justTaken(coaching, standing);

/**
 * Where a tapped card was entered, with a way to mend each of those places.
 * @param {Coaching} coaching
 * @param {Standing} standing
 */
export function misplaced(coaching, standing) {
  const { tap, mayKnock } = pendingIn(coaching) ?? {};
  if (!tap || mayKnock) return null;
  const [{ hand, address }, { card }] = [coaching, tap];
  const leave = button("Leave it", () => dropQuestion(coaching));
  if (!card)
    return notice(`“${titled(tap.on)}” does not fit here`, "Check the turns.", actions(leave));
  if (card === justTaken(coaching, standing)) {
    const why = "It cannot be thrown straight back. If it was not taken, tap Undo.";
    return notice([cardChip(card), " was just taken"], why, actions(leave));
  }
  const mentions = mentionsOf(coaching, card);
  const how = mentions.map((at) => {
    if (at === "deal")
      return hand.deal.includes(card) ? "It was dealt to you." : "It was the upcard.";
    const { player, discard } = hand.history[at];
    return `${player === ME ? "You" : nameOf(hand, player)} ${discard === card ? "threw" : "drew"} it on turn ${at + 1}.`;
  });
  const mends = (mentions.length ? mentions : ["deal"]).map((at) =>
    typeof at === "number"
      ? button(`Mend turn ${at + 1}`, () => visit(`${address}/turn/${at + 1}/${card}`))
      : button("Mend the deal", () => visit(`${address}/deal/${card}`)),
  );
  const slip = standing.pile.includes(card) ? slipOver(hand, card) : -1;
  const tookIt = () => {
    const taken = spliced(hand, slip, 1, { ...hand.history[slip], draw: "pile" });
    if (waitingTaps(hand).length === 0) letWait([tap]);
    coaching.change(taken, `changing turn ${slip + 1}`);
  };
  const offer =
    slip >= 0 &&
    button(`Did ${nameOf(hand, hand.history[slip].player)} take it?`, tookIt, { class: "primary" });
  return notice(
    [cardChip(card), ` is ${whereIs(coaching, standing, card) || "not in your hand"}`],
    how.join(" ") || "If it should be, mend the deal or one of your draws.",
    actions(offer, mends, leave),
  );
}

/**
 * @param {Coaching} coaching
 * @param {Standing} standing
 * @param {Tap} tap
 */
export function playTap(coaching, standing, tap) {
  const { card, on, again } = tap;
  const [next] = waitingTaps(coaching.hand);
  const discarding = standing.to_play === ME && standing.phase === "discard";
  if (on !== "deck" && on !== "hand") {
    const fits = on === "knock" ? standing.to_play !== ME : allows(standing, on);
    if (standing.ending) return undefined;
    return fits ? make(coaching, standing, { action: on }) : hold(coaching, tap);
  }
  // A card that was drawn while the server is asked can be tapped only in the deck.
  if (discarding && standing.hands[ME]?.includes(card)) {
    const [gin, knock, discard] = ["gin", "knock", "discard"].map((x) => allows(standing, x, card));
    // A tap in the hand that follows is the real discard, and one in the deck says that play went on.
    if (next?.on === "hand" && (on === "deck" || (knock && discard))) return undefined;
    if (!gin && knock === discard && !(next && next.on !== "knock" && discard))
      return hold(coaching, tap, knock);
    const action = gin ? "gin" : discard ? "discard" : "knock";
    return make(coaching, standing, { action, card });
  }
  if (again) return undefined;
  if (on === "hand") return hold(coaching, tap);
  if (standing.phase !== "discard" && !mayDraw(standing)) return undefined;
  if (discarding || (whereIs(coaching, standing, card) && !mayThrow(coaching, standing, card))) {
    return hold(coaching, tap);
  }
  const action = drawerOf(coaching, standing) === ME ? "draw_stock" : "discard";
  return make(coaching, standing, { action, card });
}
