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
import { cardsChanged, forgetLayouts, knockFacts, playersInOrder } from "./draft.js";

export const album = new Album();

/**
 * Who could have knocked, and with what count.
 * @type {{ draft?: Draft, facts?: string, able?: { index: number, count: number }[] }}
 */
let judged = {};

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
 * Where only one hand could have knocked and nobody has said otherwise, its player is the knocker.
 * @param {Game} game
 * @param {Draft} draft
 * @param {Player[]} players
 */
async function judgeKnocks(game, draft, players) {
  const facts = knockFacts(game, draft);
  if (judged.draft === draft && judged.facts === facts) return;
  const mine = (judged = { draft, facts });
  const shown = players.filter(({ seat }) => seat.cards.length >= FULL_HAND);
  // A hand that is only a count, or is short of a card, may be the knocker's.
  const isPartial = (/** @type {Player} */ { seat }) => seat.cards.length > 0 || seat.instead;
  if (shown.length < 2 || players.some((x) => !shown.includes(x) && isPartial(x))) return;
  const { rules } = game;
  const stakes = draft.upcard
    ? { rules, first_upcard: draft.upcard }
    : { rules: { ...rules, oklahoma: false, spade_doubles: false } };
  /** @type {(Analysis | Problem)[]} */
  const replies = await Promise.all(
    shown.map(({ seat }) => send("analyze", { hand: seat.cards, ...stakes })),
  );
  const analyses = replies.filter((reply) => "hand" in reply);
  if (judged !== mine || analyses.length < shown.length) return;
  judged.able = shown.flatMap(({ index }, k) => {
    const { can_knock, deadwood, discards } = analyses[k];
    return can_knock ? { index, count: discards?.[0]?.deadwood ?? deadwood } : [];
  });
  const [only, another] = judged.able;
  if (only && !another && !draft.knockerSaid) {
    if (only.index !== draft.knocker) forgetLayouts(draft);
    Object.assign(draft, { knocker: only.index, onlyKnockerBy: facts });
  }
  redraw();
}

/** @param {Game} game */
function whoCould({ players }) {
  const { able } = judged;
  if (!able) return null;
  if (able.length === 0) return "Nobody could have knocked with these cards. Check them.";
  if (able.length === 1) return `Only ${players[able[0].index]} could have knocked.`;
  const each = able.map(({ index, count }) => `${players[index]} (${count})`);
  return `${listed(each)} could each have knocked.`;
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
    draft.photographed = true;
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
  if (!draft.photographed) return { ...views, knocks: null };
  judgeKnocks(game, draft, players);
  return { ...views, knocks: whoCould(game) };
}
