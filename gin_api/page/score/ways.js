// The fields for each way of entering a hand.

/** @import { Question } from "../lib/api.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Analysis, Card } from "../lib/types.js" */
/** @import { Game } from "../saved/format.js" */
/** @import { Draft, Player } from "./draft.js" */
import { cardChip, cardName, FULL_HAND, toggled } from "../cards/card.js";
import { deckGrid } from "../cards/deck.js";
import {
  cardTyper,
  multiplierOf,
  refusal,
  stakes,
  upcardField,
  upcardMatters,
} from "../cards/fields.js";
import { question } from "../lib/api.js";
import { button, checkbox, choice, numberField, select, warning } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { later } from "../lib/loading.js";
import { titled, wholeNumber } from "../lib/words.js";
import { eleventhCard, playsBigGin } from "./big-gin.js";
import { cardsChanged, forgetLayouts, isKnockerOpen, playersInOrder } from "./draft.js";
import { countCards } from "./switching.js";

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

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {string} legend
 * @param {number | null} chosen
 * @param {(seat: number) => void} choose
 * @param {boolean} [isGuess]
 */
const seatChoice = ({ players }, { elsewhere }, legend, chosen, choose, isGuess) =>
  choice(
    legend,
    [...players.keys()].filter((seat) => !elsewhere.includes(seat)),
    chosen,
    choose,
    (seat) => players[seat],
    isGuess,
  );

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
      h("p.hint.stakes", {}, limit && stakes(limit.knock_limit, multiplierOf(rules, upcard))),
  );
}

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {string | null} [whoCould] What the cards say of it.
 */
function knockerChoice(game, draft, whoCould) {
  /** @param {number} seat */
  function say(seat) {
    if (seat !== draft.knocker) forgetLayouts(draft);
    // After a picture, the next one goes to a hand that is still short.
    if (!draft.photographed) draft.picking = seat;
    Object.assign(draft, { knocker: seat, knockerSaid: true });
    return draft.way === "counts" && countCards(game, draft);
  }
  const isOpen = isKnockerOpen(game, draft);
  const chosen = isOpen ? null : draft.knocker;
  return h(
    "div",
    { id: "knocker", tabindex: -1 },
    seatChoice(game, draft, "Who knocked?", chosen, say, !draft.knockerSaid),
    h(
      "div",
      { role: "status" },
      whoCould && h("p.hint", { key: isOpen, reveal: isOpen }, whoCould),
    ),
  );
}

/** @type {(game: Game, draft: Draft) => string} */
const sittingOut = (game, { seats, elsewhere }) =>
  game.players.length - elsewhere.length > 2 && !seats.some(({ dealtIn }) => dealtIn)
    ? " Skip anyone not in the hand."
    : "";

/**
 * Points are saved as typed, so this offers to multiply those that may not have been.
 * @param {Game} game
 * @param {Draft} draft
 */
function multiplying({ rules }, draft) {
  const times = multiplierOf(rules, draft.upcard, draft.multiplier);
  const typed = wholeNumber(draft.points) ?? 0;
  const included = typed % draft.included ? 1 : draft.included;
  if (times === 1 && included === 1) return null;
  const final = (typed / included) * times;
  const multiply = () => Object.assign(draft, { points: String(final), included: times });
  const so = included > 1 ? `${typed} includes × ${included}.` : "The points are saved as typed.";
  return h(
    "div.note",
    { role: "status", reveal: true },
    h("p", {}, `This hand counts × ${times}. ${so}`),
    final !== typed && button(`Make it ${final}`, multiply),
  );
}

/**
 * Points do not show who played, so this asks where the deal depends on it.
 * @param {Game} game
 * @param {Draft} draft
 */
function satOutChoice({ players, teams, rules }, draft) {
  if (teams || players.length === 2 || rules.next_dealer !== "sat_out") return null;
  const seats = [...players.keys(), -1].filter((seat) => seat !== draft.winner);
  const chosen = seats.find((seat) => seat === draft.satOut) ?? -1;
  const name = (/** @type {number} */ seat) => players[seat] ?? "Nobody";
  return choice("Who sat out?", seats, chosen, (seat) => (draft.satOut = seat), name);
}

/** @type {Way} */
function points(game, draft) {
  const bigGin = playsBigGin(game) || draft.outcome === "big_gin";
  const outcomes = ["knock", "gin", ...(bigGin ? ["big_gin"] : []), "undercut"];
  const type = (/** @type {string} */ text) => Object.assign(draft, { points: text, included: 1 });
  return [
    seatChoice(game, draft, "Who won?", draft.winner, (seat) => (draft.winner = seat)),
    numberField("Points, with any bonus", draft.points, type, {
      id: "points",
      class: "number large",
      enterkeyhint: "done",
    }),
    choice("Won by", outcomes, draft.outcome, (outcome) => (draft.outcome = outcome), titled),
    satOutChoice(game, draft),
    stakeFields(game, draft),
    multiplying(game, draft),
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

  const eleventh = eleventhCard(game, players);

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
    cardsChanged(draft);
    const next = players.find((other) => other.seat.cards.length < FULL_HAND);
    if (filled && next) draft.picking = next.index;
    return undefined;
  }

  /** @param {Card} card */
  function tap(card) {
    // Only big gin has one card more than the hands can hold.
    const isOneMore = player === defenders[0] && seat.cards.length === FULL_HAND;
    if (eleventh && isOneMore && !placed(card) && !seat.cards.includes(card)) giveKnocker(eleventh);
    if (hold(toggled(seat.cards, card))) clash = { card, about: JSON.stringify(draft) };
  }

  /** @param {Card} card */
  function moveHere(card) {
    draft.pile = draft.pile.filter((other) => other !== card);
    for (const other of draft.seats) other.cards = other.cards.filter((held) => held !== card);
    cardsChanged(draft);
    tap(card);
  }

  /** @param {Card} card */
  function giveKnocker(card) {
    defenders[0].seat.cards = toggled(defenders[0].seat.cards, card);
    knocker.seat.cards = [...knocker.seat.cards, card];
    cardsChanged(draft);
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

  const tally = (/** @type {Player} */ other) => [
    `${other.name}\u00a0·\u00a0`,
    h("b.tally", {}, other.seat.cards.length),
  ];
  const { camera, pictures, mender, knocks } = later?.photographed(game, draft) ?? {};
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
    pictures && h("div.felt.photographed", {}, pictures, mender),
    knockerChoice(game, draft, knocks),
    !mender && h("div.felt", {}, picker),
    eleventh &&
      defenders[0].seat.cards.length < FULL_HAND &&
      h(
        "div.note",
        { reveal: true },
        h("p", {}, "Is ", cardChip(eleventh), ` ${knocker.name}’s eleventh card?`),
        button("Yes, big gin", () => giveKnocker(eleventh)),
      ),
    clash?.about === JSON.stringify(draft) && clashView(clash.card),
    typer(draft, (typed) => hold([...new Set([...seat.cards, ...typed.cards])])),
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
