// The fields for each way of entering a hand.

/** @import { Child } from "../lib/dom.js" */
/** @import { Card } from "../lib/types.js" */
/** @import { Game } from "../saved/format.js" */
/** @import { Draft, Seat } from "./draft.js" */
import { FULL_HAND, toggled } from "../cards/card.js";
import { deckGrid } from "../cards/deck.js";
import { cardTyper, refusal, upcardField, upcardMatters } from "../cards/fields.js";
import { checkbox, choice, numberField } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { titled } from "../lib/words.js";
import { seatsInOrder } from "./draft.js";

/** @typedef {(game: Game, draft: Draft) => Child[]} Way */

const typer = cardTyper();

/** @param {Game} game */
const playsBigGin = (game) => game.rules.big_gin_bonus !== null;

/** @param {Draft} draft */
const upcard = (draft) => upcardField(draft.upcard, (card) => (draft.upcard = card));

/** @param {Seat} seat */
const countField = (seat, label = `${seat.name}’s count`) =>
  numberField(label, seat.count, (count) => (seat.count = count));

/** @type {Way} */
const knockFields = (game, draft) => [
  choice("Who knocked?", game.players, draft.player, (player) =>
    Object.assign(draft, { player, picking: player, melds: null, lifted: [] }),
  ),
  upcardMatters(game.rules) && upcard(draft),
];

/** @param {Game} game */
const sittingOut = (game) => (game.players.length > 2 ? " Skip anyone not in the hand." : "");

/** @type {Way} */
function points(game, draft) {
  const outcomes = ["knock", "gin", ...(playsBigGin(game) ? ["big_gin"] : []), "undercut"];
  return [
    choice("Who won?", game.players, draft.player, (name) => (draft.player = name)),
    numberField("Points, with any bonus", draft.points, (value) => (draft.points = value), {
      id: "points",
      class: "number large",
      enterkeyhint: "done",
    }),
    choice("Won by", outcomes, draft.outcome, (outcome) => (draft.outcome = outcome), titled),
    Boolean(game.rules.spade_doubles) && upcard(draft),
  ];
}

/** @type {Way} */
function counts(game, draft) {
  const seats = seatsInOrder(game, draft);
  const fields = seats.map((seat) => countField(seat));
  return [
    ...knockFields(game, draft),
    h("div.pairs", {}, fields),
    h("p.hint", {}, `Count deadwood after layoffs. Gin is 0.${sittingOut(game)}`),
    playsBigGin(game) &&
      seats[0].count === 0 &&
      checkbox("Big gin", draft.outcome === "big_gin", (big) => {
        draft.outcome = big ? "big_gin" : "gin";
      }),
  ];
}

/** @type {Way} */
function cards(game, draft) {
  const seats = seatsInOrder(game, draft);
  const [knocker] = seats;
  const seat = seats.find(({ name }) => name === draft.picking) ?? knocker;
  const most = FULL_HAND + (seat === knocker && playsBigGin(game) ? 1 : 0);

  /** @param {Card} card */
  function placed(card) {
    const holder = seats.find((other) => other !== seat && other.cards.includes(card));
    return holder ? `in ${holder.name}’s hand` : draft.pile.includes(card) && "in the pile";
  }

  /** @param {Card[]} hand */
  function hold(hand) {
    const refused = refusal(hand, most, placed);
    if (refused) return refused;
    const filled = seat.cards.length < FULL_HAND && hand.length >= FULL_HAND;
    seat.cards = hand;
    if (seat === knocker) Object.assign(draft, { melds: null, lifted: [] });
    if (filled) draft.picking = (seats.find((s) => s.cards.length < FULL_HAND) ?? seat).name;
    return undefined;
  }

  const tally = (/** @type {Seat} */ other) => `${other.name} · ${other.cards.length}`;
  return [
    ...knockFields(game, draft),
    h(
      "div.felt",
      {},
      choice("Tap the cards of", seats, seat, ({ name }) => (draft.picking = name), tally),
      deckGrid(
        `${seat.name}’s cards`,
        (card) => ({ picked: seat.cards.includes(card), placed: placed(card) }),
        (card) => hold(toggled(seat.cards, card)),
      ),
    ),
    typer((typed) => hold([...new Set([...seat.cards, ...typed])])),
    seat !== knocker &&
      seat.cards.length === 0 &&
      countField(seat, `Or just ${seat.name}’s count, after layoffs`),
    game.players.length > 2 && h("p.hint", {}, sittingOut(game)),
  ];
}

/** @type {Way} */
const dead = () => [h("p.hint", {}, "The stock ran out and nobody scores.")];

export const WAYS = { points, counts, cards, dead };
