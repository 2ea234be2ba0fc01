// The start of a coached hand: who is playing, my cards and the upcard. It can be changed at any
// time, and the turns stay.

import { cardFace, toggled } from "../cards/card.js";
import { deckGrid } from "../cards/deck.js";
import { fan, layoutView } from "../cards/layout.js";
import { checkbox, choice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { remark, state } from "../lib/state.js";
import { counted, printed } from "../lib/words.js";
import { albumOf, albumViews, closeAlbum, oneHand } from "../photo/album.js";
import { readCards } from "../photo/camera.js";
import { SURE } from "../photo/picture.js";
import { currentId } from "../saved/current.js";
import { rivalsOf } from "../score/seating.js";
import { dealsEleven, dealSize, isDealt, needsUpcard, seatsFor, turnedUp } from "./hand.js";

/** @param {Coaching} coaching */
const albumName = ({ game, address }) => ({
  screen: "coach",
  about: String([currentId(), game.hands.length, address]),
});

/** @param {Coaching} coaching */
export function seatFields({ game, hand, first, isFirstOpen, change }) {
  const [me, ...others] = hand.seats;
  const rivals = rivalsOf(game, me);

  /** @param {string[]} seats */
  function reseat(seats) {
    if (seats.length < 2) return;
    // Turns are recorded by seat, so once there are any, the same seat stays first.
    const starter = hand.history.length ? seats[hand.seats.indexOf(first)] : hand.first_player;
    change(
      { seats, first_player: seats.find((name) => name === starter) ?? null },
      "changing the seats",
    );
  }

  /** @param {string} rival */
  const holdsCards = (rival) =>
    checkbox(`${rival} holds cards`, others.includes(rival), () =>
      reseat([me, ...rivals.filter((name) => toggled(others, rival).includes(name))]),
    );

  const seated = game.players.filter((name) => hand.seats.includes(name));
  return h(
    "div.panel.seating",
    {},
    choice("I am", game.players, me, (name) => reseat(seatsFor(game, name))),
    choice("First to play", seated, isFirstOpen ? null : first, (first_player) =>
      change({ first_player }, "changing who is first"),
    ),
    game.teams
      ? choice("Against", rivals, others[0], (name) => reseat([me, name]))
      : rivals.length > 1 && h("div", {}, rivals.map(holdsCards)),
  );
}

/**
 * @param {Coaching} coaching
 * @param {Card} card
 * @param {Card} [wrong] The card that it takes the place of.
 */
function pick(coaching, card, wrong) {
  const { game, hand, change } = coaching;
  const { deal, first_upcard } = hand;
  const [what, upcard] = [`tapping ${printed(card)}`, turnedUp(game, first_upcard)];
  const isFull = deal.length === dealSize(coaching);
  if (wrong && card !== wrong) {
    const swap = (/** @type {Card} */ old) => (old === wrong ? card : old === card ? wrong : old);
    change({ deal: deal.map(swap), first_upcard: upcard ? swap(upcard) : first_upcard }, what);
  } else if (
    isFull &&
    !first_upcard &&
    needsUpcard(game) &&
    !deal.includes(turnedUp(game, card) ?? "")
  ) {
    change({ first_upcard: card }, what);
    closeAlbum("coach");
  } else if (card === upcard || (card === first_upcard && isFull && !deal.includes(card))) {
    change({ first_upcard: null }, what);
  } else if (deal.includes(card) || deal.length < dealSize(coaching)) {
    change({ deal: toggled(deal, card) }, what);
  } else remark({ card });
}

/** A deal that a picture completes is not played until the picture is closed. */
export const isLookingAtPicture = (/** @type {Coaching} */ coaching) =>
  albumOf(albumName(coaching)).pictures.length > 0;

/** @param {Coaching} coaching */
function photographed(coaching) {
  const { game, hand, change } = coaching;
  const [most, onPile] = [dealSize(coaching), turnedUp(game, hand.first_upcard)];
  const upcard = onPile ? [onPile] : [];
  return albumViews({
    ...albumName(coaching),
    label: "Photograph your hand",
    holders: [
      { name: "your hand", cards: hand.deal, most },
      ...(dealsEleven(game) ? [] : [{ name: "the pile", cards: upcard, most: 1 }]),
    ],
    put: ([deal, pile]) =>
      change({ deal, ...(pile && { first_upcard: pile[0] ?? null }) }, "the photograph"),
    read: (picture) => readCards(picture, { count: most, exclude: upcard }),
    share({ cards, doubtful }) {
      // Cards beyond the count come back as doubtful, however plain they are.
      const seen = oneHand([...cards, ...doubtful.filter((x) => x.confidence >= SURE)], most);
      return typeof seen === "string"
        ? seen
        : [cards.map(({ card }) => card), ...(dealsEleven(game) ? [] : [upcard])];
    },
  });
}

/**
 * @param {Coaching} coaching
 * @param {Card} [wrong]
 */
function prompt(coaching, wrong) {
  const missing = dealSize(coaching) - coaching.hand.deal.length;
  if (wrong) return `Tap the card that ${printed(wrong)} should be`;
  if (state.remark.card) return "The deal is full: put a card back first";
  if (missing > 0) return `Tap your cards: ${counted(missing, "card")} to go`;
  if (missing < 0) return "One too many: put a card back";
  if (isDealt(coaching) && isLookingAtPicture(coaching))
    return "Close the picture once it is right";
  if (isDealt(coaching) && coaching.isFirstOpen) return "Say who is first to play";
  if (isDealt(coaching)) return "Tap a wrong card, then the right";
  return `Now tap the ${dealsEleven(coaching.game) ? "knock card" : "upcard"}`;
}

/**
 * @param {Coaching} coaching
 * @param {Arrangement} layout
 * @param {Card} [doubted] A card that the player came to replace.
 */
export function dealBoard(coaching, layout, doubted) {
  const { game, hand, change } = coaching;
  const { deal, first_upcard } = hand;
  const dealt = first_upcard ? [...deal, first_upcard] : deal;
  const wrong = dealt.find((card) => card === doubted);
  const tap = (/** @type {Card} */ card) => pick(coaching, card, wrong);
  /** @type {(card: Card, without?: Partial<CoachedHand>) => ReturnType<typeof cardFace>} */
  const held = (card, without = { deal: toggled(deal, card) }) =>
    cardFace(card, {
      class: card === wrong && "advised",
      note: "put back",
      onclick: () => (wrong ? tap(card) : change(without, `tapping ${printed(card)}`)),
    });
  const aside =
    first_upcard &&
    fan(dealsEleven(game) ? "Knock card" : "Upcard", [held(first_upcard, { first_upcard: null })]);
  const { camera, pictures, mender } = photographed(coaching);
  return h(
    "div.felt.board",
    { key: "deal" },
    h("p.prompt", { role: "status" }, prompt(coaching, wrong)),
    camera,
    layoutView(layout, (card) => held(card), aside),
    pictures,
    mender ?? deckGrid("The deal", (card) => ({ picked: dealt.includes(card) }), tap),
  );
}
