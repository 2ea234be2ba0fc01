// The fields for each way of entering a hand.

/** @import { Question } from "../lib/api.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Analysis, Card } from "../lib/types.js" */
/** @import { Game } from "../saved/format.js" */
/** @import { Draft, Player } from "./draft.js" */
import { cardName, FULL_HAND, toggled } from "../cards/card.js";
import { deckGrid } from "../cards/deck.js";
import {
  cardTyper,
  isDoubled,
  refusal,
  stakes,
  upcardField,
  upcardMatters,
} from "../cards/fields.js";
import { question } from "../lib/api.js";
import { button, checkbox, choice, numberField, select, warning } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { titled, wholeNumber } from "../lib/words.js";
import { cardsChanged, forgetLayouts, playersInOrder } from "./draft.js";
import { photographed } from "./photographed.js";

/** @typedef {(game: Game, draft: Draft) => Child[]} Way */

/** @type {[string, string][]} */
const MULTIPLIERS = [..."12345678"].map((times) => [times, times === "1" ? "None" : `× ${times}`]);

const typer = cardTyper();
/** @type {Question<Analysis>} */
const askLimit = question("analyze");

/**
 * A card that was tapped while it lies elsewhere, until the hand changes.
 * @type {{ card: Card, about: string } | null}
 */
let clash = null;

/** @param {Game} game */
const playsBigGin = (game) => game.rules.big_gin_bonus !== null;

/**
 * @param {Game} game
 * @param {string} legend
 * @param {number | null} chosen
 * @param {(seat: number) => void} choose
 */
const seatChoice = ({ players }, legend, chosen, choose) =>
  choice(legend, [...players.keys()], chosen, choose, (seat) => players[seat]);

/**
 * @param {Game} game
 * @param {Draft} draft
 */
function stakeFields({ rules }, draft) {
  const { upcard, multiplier } = draft;
  const turnedUp = upcardMatters(rules) && upcard;
  const limit = askLimit(turnedUp ? { hand: [upcard], first_upcard: upcard, rules } : null).reply;
  return h(
    "div",
    {},
    h(
      "div.pairs",
      {},
      upcardMatters(rules) && upcardField(upcard, (card) => (draft.upcard = card)),
      select(
        "Agreed multiplier",
        MULTIPLIERS,
        String(multiplier),
        (n) => (draft.multiplier = Number(n)),
      ),
    ),
    upcardMatters(rules) &&
      h("p.hint.stakes", {}, limit && stakes(limit.knock_limit, isDoubled(rules, upcard))),
  );
}

/** @type {(game: Game, draft: Draft) => Child} */
const knockerChoice = (game, draft) =>
  seatChoice(game, "Who knocked?", draft.knocker, (seat) => {
    draft.knocker = draft.picking = seat;
    forgetLayouts(draft);
  });

/** @type {(game: Game, draft: Draft) => string} */
const sittingOut = (game, { seats }) =>
  game.players.length > 2 && !seats.some(({ dealtIn }) => dealtIn)
    ? " Skip anyone not in the hand."
    : "";

/** @type {Way} */
function points(game, draft) {
  const outcomes = ["knock", "gin", ...(playsBigGin(game) ? ["big_gin"] : []), "undercut"];
  const times = draft.multiplier * (isDoubled(game.rules, draft.upcard) ? 2 : 1);
  const typed = wholeNumber(draft.points);
  const multiply = () => (draft.points = String((typed ?? 0) * times));
  return [
    seatChoice(game, "Who won?", draft.winner, (seat) => (draft.winner = seat)),
    numberField("Points, with any bonus", draft.points, (value) => (draft.points = value), {
      id: "points",
      class: "number large",
      enterkeyhint: "done",
    }),
    choice("Won by", outcomes, draft.outcome, (outcome) => (draft.outcome = outcome), titled),
    stakeFields(game, draft),
    times > 1 &&
      h(
        "div.note",
        { role: "status", reveal: true },
        h(
          "p",
          {},
          `This hand counts × ${times}. The points are saved as typed, so multiply them first.`,
        ),
        Boolean(typed) && button(`Make it ${(typed ?? 0) * times}`, multiply),
      ),
  ];
}

/** @type {Way} */
function counts(game, draft) {
  const players = playersInOrder(game, draft);
  const fields = players.map(({ name, seat }) =>
    numberField(`${name}’s count`, seat.count, (count) => (seat.count = count)),
  );
  return [
    knockerChoice(game, draft),
    h("div.pairs", {}, fields),
    h("p.hint", {}, `Count deadwood after layoffs. Gin is 0.${sittingOut(game, draft)}`),
    playsBigGin(game) &&
      wholeNumber(players[0].seat.count) === 0 &&
      checkbox("Big gin", draft.bigGin, (big) => (draft.bigGin = big)),
    stakeFields(game, draft),
  ];
}

/** @type {Way} */
function cards(game, draft) {
  const players = playersInOrder(game, draft);
  const [knocker, ...defenders] = players;
  const player = players.find(({ index }) => index === draft.picking) ?? knocker;
  const { name, seat } = player;
  const most = FULL_HAND + (player === knocker && playsBigGin(game) ? 1 : 0);

  /** @param {Card} card */
  function placed(card) {
    const holder = players.find((other) => other !== player && other.seat.cards.includes(card));
    return holder ? `in ${holder.name}’s hand` : draft.pile.includes(card) && "in the pile";
  }

  /** @param {Card[]} hand */
  function hold(hand) {
    const refused = refusal(hand, most, placed);
    if (refused) return refused;
    const filled = seat.cards.length < FULL_HAND && hand.length >= FULL_HAND;
    seat.cards = hand;
    cardsChanged(draft, player === knocker ? undefined : knocker.seat);
    const next = players.find((other) => other.seat.cards.length < FULL_HAND);
    if (filled && next) draft.picking = next.index;
    return undefined;
  }

  /** @param {Card} card */
  function tap(card) {
    if (hold(toggled(seat.cards, card))) clash = { card, about: JSON.stringify(draft) };
  }

  /** @param {Card} card */
  function moveHere(card) {
    draft.pile = draft.pile.filter((other) => other !== card);
    for (const other of draft.seats) other.cards = other.cards.filter((held) => held !== card);
    forgetLayouts(draft);
    tap(card);
  }

  /** @param {Card} card */
  const clashView = (card) =>
    placed(card)
      ? warning(
          `The ${cardName(card)} is ${placed(card)}.`,
          button("Move it here", () => moveHere(card)),
          { key: card, reveal: true },
        )
      : warning(`${name} has ${most} cards. Tap one to put it back.`, null, { reveal: true });

  const tally = (/** @type {Player} */ other) =>
    `${other.name}\u00a0·\u00a0${other.seat.cards.length}`;
  const { camera, pictures, mender, knocks } = photographed(game, draft);
  const picker = [
    choice("Tap the cards of", players, player, ({ index }) => (draft.picking = index), tally),
    deckGrid(
      `${name}’s cards`,
      (card) => ({ picked: seat.cards.includes(card), placed: placed(card) }),
      tap,
    ),
  ];
  return [
    camera,
    h("div.felt.photographed", {}, pictures, mender),
    knockerChoice(game, draft),
    knocks,
    !mender && h("div.felt", {}, picker),
    clash?.about === JSON.stringify(draft) && clashView(clash.card),
    typer(draft, (typed) => hold([...new Set([...seat.cards, ...typed])])),
    // A count that will be scored is always in sight, whoever's cards are being picked.
    ...defenders.map(
      (other) =>
        other.seat.cards.length < FULL_HAND &&
        (other === player || other.seat.instead !== "") &&
        numberField(
          `Or just ${other.name}’s count, after layoffs`,
          other.seat.instead,
          (count) => (other.seat.instead = count),
        ),
    ),
    sittingOut(game, draft) && h("p.hint", {}, sittingOut(game, draft)),
    stakeFields(game, draft),
  ];
}

/** @type {Way} */
const dead = () => [h("p.hint", {}, "The stock ran out and nobody scores.")];

export const WAYS = { points, counts, cards, dead };
