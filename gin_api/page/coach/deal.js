// The start of a coached hand: who is playing, my ten cards and the upcard.

/** @import { Arrangement } from "../cards/layout.js" */
/** @import { Card, ScoreSheet } from "../lib/types.js" */
/** @import { CoachedHand, Game } from "../saved/format.js" */
import { cardFace, FULL_HAND, toggled } from "../cards/card.js";
import { deckGrid } from "../cards/deck.js";
import { cardTyper, refusal } from "../cards/fields.js";
import { layoutView } from "../cards/layout.js";
import { checkbox, choice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { rivalsOf } from "../score/sheet.js";
import { record } from "./moves.js";

const typer = cardTyper();

/** The phone seldom changes hands, so the next deal starts with the same player. */
let lastCoached = "";

/**
 * @param {Game} game
 * @param {string} me
 */
const seatsFor = (game, me) => [me, ...rivalsOf(game, me).slice(0, game.teams ? 1 : undefined)];

/**
 * @param {Game} game
 * @param {ScoreSheet | null} sheet
 * @returns {CoachedHand}
 */
export function newHand(game, sheet) {
  const seats = seatsFor(game, game.players.includes(lastCoached) ? lastCoached : game.players[0]);
  const dealer = seats.indexOf(sheet?.next_dealer ?? game.first_dealer);
  const first_player = seats[(dealer + 1) % seats.length];
  return { seats, first_player, deal: [], first_upcard: null, history: [] };
}

/**
 * @param {Game} game
 * @param {CoachedHand} hand
 */
function seatFields(game, hand) {
  const [me, ...others] = hand.seats;
  const rivals = rivalsOf(game, me);

  /** @param {string[]} seats */
  function reseat(seats) {
    if (seats.length < 2) return;
    const first_player = seats.find((name) => name === hand.first_player) ?? seats[0];
    record({ ...hand, seats, first_player });
  }

  /** @param {string} rival */
  const holdsCards = (rival) =>
    checkbox(`${rival} holds cards`, others.includes(rival), () =>
      reseat([me, ...rivals.filter((name) => toggled(others, rival).includes(name))]),
    );

  return [
    choice("I am", game.players, me, (name) => reseat(seatsFor(game, name))),
    game.teams
      ? choice("Against", rivals, others[0], (name) => reseat([me, name]))
      : rivals.length > 1 && h("div", {}, rivals.map(holdsCards)),
    choice(
      "First to play",
      game.players.filter((name) => hand.seats.includes(name)),
      hand.first_player,
      (first_player) => record({ ...hand, first_player }),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {Arrangement} layout
 */
export function dealView(game, hand, layout) {
  const { deal } = hand;
  const missing = FULL_HAND - deal.length;
  lastCoached = hand.seats[0];

  /** @param {Card} card */
  function pick(card) {
    if (missing > 0 || deal.includes(card)) record({ ...hand, deal: toggled(deal, card) });
    else record({ ...hand, first_upcard: card });
  }

  /** @param {Card[]} typed */
  function take(typed) {
    const cards = [...new Set([...deal, ...typed])];
    if (missing === 0 && cards.length === FULL_HAND + 1) return pick(cards[FULL_HAND]);
    return refusal(cards, FULL_HAND) ?? record({ ...hand, deal: cards });
  }

  const held = (/** @type {Card} */ card) =>
    cardFace(card, { note: "put back", onclick: () => pick(card) });
  return [
    h("div.panel.seating", {}, seatFields(game, hand)),
    h(
      "div.felt.board",
      { key: "board" },
      h(
        "p.prompt",
        { role: "status" },
        missing > 0 ? `Tap your cards: ${counted(missing, "card")} to go` : "Now tap the upcard",
      ),
      layoutView(layout, held),
      deckGrid("The deal", (card) => ({ picked: deal.includes(card) }), pick),
    ),
    h("div.panel.more", {}, typer(take)),
  ];
}
