// A showdown from a picture of every hand, or from one of each.

/** @import { Analysis, Card, Photo } from "../lib/types.js" */
/** @import { Holder, Picture } from "../photo/picture.js" */
/** @import { Game } from "../saved/format.js" */
/** @import { Draft, Player } from "./draft.js" */
import { FULL_HAND } from "../cards/card.js";
import { Problem, send } from "../lib/api.js";
import { choice } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { listed, printed } from "../lib/words.js";
import { Album, oneHand } from "../photo/album.js";
import { readCards } from "../photo/camera.js";
import { cardsOf, mainHolder } from "../photo/mending.js";
import { cardsChanged, forgetLayouts, playersInOrder } from "./draft.js";

const album = new Album();

/** Who could have knocked, as of these cards. */
let judged = { cards: "", able: /** @type {string[]} */ ([]) };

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
  if (handsIn(photo) > 1) return readCards(picture, { hands: handsIn(photo), exclude });
  for (const seen of [...photo.cards, ...photo.doubtful]) seen.hand = 0;
  return photo;
}

/**
 * A hand goes to the player who already has some of its cards, and else to the first in `order`.
 * The lowest hand in the picture goes first: it lies before whoever took it.
 * @param {Photo} photo
 * @param {Holder[]} holders
 * @param {number[]} order
 */
function share({ cards: seen }, holders, order) {
  const numbers = [...new Set(seen.map(({ hand }) => hand))].sort().reverse();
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
  const hands = [...new Set(picture.marks.map(({ hand }) => hand))].sort();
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

/**
 * Where only one hand could have knocked, its player is made the knocker.
 * @param {Game} game
 * @param {Draft} draft
 * @param {Player[]} players
 */
async function judgeKnocks({ rules }, draft, players) {
  const cards = JSON.stringify([draft.upcard, draft.seats.map((seat) => seat.cards)]);
  if (judged.cards === cards) return;
  const mine = (judged = { cards, able: [] });
  const shown = players.filter(({ seat }) => seat.cards.length >= FULL_HAND);
  if (shown.length < 2) return;
  const stakes = draft.upcard
    ? { rules, first_upcard: draft.upcard }
    : { rules: { ...rules, oklahoma: false, spade_doubles: false } };
  /** @type {(Analysis | Problem)[]} */
  const replies = await Promise.all(
    shown.map(({ seat }) => send("analyze", { hand: seat.cards, ...stakes })),
  );
  const analyses = replies.filter((reply) => "hand" in reply);
  if (judged !== mine || analyses.length < shown.length) return;
  const able = shown.filter((_, k) => analyses[k].can_knock);
  judged.able = able.map(({ name }) => name);
  if (able.length === 1 && able[0].index !== draft.knocker) {
    draft.knocker = able[0].index;
    forgetLayouts(draft);
  }
  redraw();
}

/**
 * @param {Game} game
 * @param {Draft} draft
 */
export function photographed(game, draft) {
  const inTurn = playersInOrder(game, draft);
  // By seat, so that a player's colour does not change with the knocker.
  const players = [...inTurn].sort((a, b) => a.index - b.index);
  const holders = players.map(({ name, seat }) => ({ name, cards: seat.cards, most: FULL_HAND }));
  const firstPicked = [...inTurn.filter(({ index }) => index === draft.picking), ...inTurn];
  const order = [...new Set(firstPicked.map((player) => players.indexOf(player)))];

  /** @param {Card[][]} hands */
  function put(hands) {
    for (const [k, { seat }] of players.entries()) seat.cards = hands[k];
    cardsChanged(draft);
    const short = inTurn.filter(({ seat }) => seat.cards.length < FULL_HAND);
    draft.picking = (
      short.find(({ seat }) => seat.cards.length > 0) ??
      short[0] ??
      inTurn[0]
    ).index;
  }

  const views = album.views({
    about: draft,
    label: "Photograph the hands",
    holders,
    put,
    read: (picture) => read(picture, game.teams ? 2 : players.length, draft.pile),
    share: (photo) => share(photo, holders, order),
    caption: (picture) => owners(picture, holders, put),
  });
  const hasPicture = album.pictures.length > 0;
  if (hasPicture) judgeKnocks(game, draft, players);
  const able = hasPicture ? judged.able : [];
  const knocks =
    able.length > 1
      ? h("p.note", {}, `${listed(able)} could each have knocked. Say who did.`)
      : able.length === 1 && h("p.hint", {}, `Only ${able[0]} could have knocked.`);
  return { ...views, knocks: h("div", { role: "status" }, knocks) };
}
