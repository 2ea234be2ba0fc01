// A showdown from a picture of every hand, or from one of each.

import { FULL_HAND } from "../cards/card.js";
import { Problem } from "../lib/api.js";
import { choice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { printed } from "../lib/words.js";
import { albumOf, albumViews, oneHand } from "../photo/album.js";
import { readCards } from "../photo/camera.js";
import { cardsOf, mainHolder } from "../photo/mending.js";
import { freeSeats, playersInOrder } from "./draft.js";
import { enterCards } from "./form.js";

/** @param {string} about A form's name. */
export const albumName = (about) => ({ screen: "score", about });

/** @param {string} name */
export const isBeingRead = (name) => Boolean(albumOf(albumName(name)).reading);

/** @param {Photo} photo */
const handsIn = ({ cards }) => Math.max(1, Math.round(cards.length / FULL_HAND));

/**
 * How many hands a picture shows is known only once it is read.
 * @param {Blob} picture
 * @param {number} most
 * @param {Card[]} exclude
 */
async function read(picture, most, exclude) {
  const photo = await readCards(picture, { hands: most, exclude });
  if (photo instanceof Problem || handsIn(photo) >= most) return photo;
  return readCards(picture, { ...(handsIn(photo) > 1 && { hands: handsIn(photo) }), exclude });
}

/**
 * A hand goes to the player who already has some of its cards, and else to the first in `order`.
 * The lowest hand in the picture goes first: it lies before whoever took it.
 * @param {Photo} photo
 * @param {Holder[]} holders
 * @param {number[]} order
 */
function share({ cards: seen }, holders, order) {
  const numbers = [...new Set(seen.flatMap(({ hand }) => hand ?? []))].sort().reverse();
  const hands = numbers.map((n) => seen.filter(({ hand }) => hand === n));
  const kept = hands.map((hand) => oneHand(hand, FULL_HAND + 1));
  const groups = kept.flatMap((hand) => (typeof hand === "string" ? [] : hand));
  if (groups.length < kept.length) return `The picture shows ${seen.length} cards, too many.`;
  const shared = holders.map(({ cards }) => cards.filter((card) => !groups.flat().includes(card)));
  const known = groups.map((group) => {
    const holder = mainHolder(holders, group);
    const had = holders[holder]?.cards ?? [];
    return 2 * had.filter((card) => group.includes(card)).length >= had.length ? holder : -1;
  });
  const free = order.filter((holder) => !known.includes(holder));
  for (const [k, group] of groups.entries()) {
    shared[known[k] >= 0 && known.indexOf(known[k]) === k ? known[k] : (free.shift() ?? 0)] = group;
  }
  return shared;
}

/**
 * @param {Picture} picture
 * @param {number[]} hands
 * @param {number} hand
 */
function whose(picture, hands, hand) {
  if (hands.length !== 2) return `Whose hand has ${printed(cardsOf(picture, hand)[0])}?`;
  const [first, last] = hands.map((number) => {
    const corners = picture.marks.filter((mark) => mark.hand === number).map((x) => x.corner);
    const mean = (/** @type {"x" | "y"} */ axis) =>
      corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
    return { x: mean("x"), y: mean("y") };
  });
  const words =
    Math.abs(last.y - first.y) > Math.abs(last.x - first.x)
      ? ["upper", "lower"]
      : ["left", "right"];
  return `Whose is the ${words[hands.indexOf(hand)]} hand?`;
}

/**
 * @param {Picture} picture
 * @param {Holder[]} holders
 * @param {(hands: Card[][]) => void} put
 */
function owners(picture, holders, put) {
  const hands = [...new Set(picture.marks.flatMap(({ hand }) => hand ?? []))].sort();
  // The last hand can only be the last player's.
  const asked = hands.length === holders.length ? hands.slice(1) : hands;
  const choices = asked.map((hand) => {
    const owner = mainHolder(holders, cardsOf(picture, hand));
    const giveTo = (/** @type {number} */ other) =>
      put(holders.map((_, k) => holders[k === other ? owner : k === owner ? other : k].cards));
    const legend = whose(picture, hands, hand);
    return owner >= 0 && choice(legend, [...holders.keys()], owner, giveTo, (k) => holders[k].name);
  });
  return h("div.stack.owners", {}, choices);
}

/** @param {Form} form */
export function photographed(form) {
  const { game, draft } = form;
  // By seat, so that a player's colour does not change with the knocker.
  const seats = freeSeats(game, draft);
  const holders = seats.map((k) => ({
    name: game.players[k],
    cards: draft.seats[k].cards,
    most: FULL_HAND,
  }));
  const inTurn = playersInOrder(game, draft).map(({ index }) => index);
  const open = [...inTurn.filter((k) => k === draft.picking), ...inTurn, ...seats].filter(
    (k) => !draft.seats[k].isCoached,
  );
  const order = [...new Set(open.map((seat) => seats.indexOf(seat)))];

  /** @param {Card[][]} given */
  function put(given) {
    const hands = game.players.map((_, seat) => given[seats.indexOf(seat)] ?? []);
    const isShort = (/** @type {number} */ seat) => hands[seat].length < FULL_HAND;
    const picking =
      seats.find((x) => isShort(x) && hands[x].length > 0) ?? inTurn.find(isShort) ?? inTurn[0];
    // With teams, a hand that goes to the knocker's partner leaves open who knocked.
    const isOtherPair = seats.some((seat) => hands[seat].length > 0 && !inTurn.includes(seat));
    enterCards(form, hands, {
      photographed: true,
      picking,
      ...(isOtherPair && { knockerSaid: false }),
    });
  }

  return albumViews({
    ...albumName(form.name),
    label: "Photograph the hands",
    holders,
    put,
    read: (picture) => read(picture, game.teams ? 2 : seats.length, draft.pile ?? []),
    share: (photo) => share(photo, holders, order),
    caption: (picture) => owners(picture, holders, put),
  });
}
