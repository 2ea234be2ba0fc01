// The fields for each way of entering a hand.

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
import { ask } from "../lib/api.js";
import { visit } from "../lib/address.js";
import { button, checkbox, choice, numberField, select, warning } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { later } from "../lib/loading.js";
import { remark, state } from "../lib/state.js";
import { listed, titled, wholeNumber } from "../lib/words.js";
import { isBigGin } from "./derived.js";
import { freeSeats, playersInOrder, WHO_KNOCKED, withSeat } from "./draft.js";
import { enter, enterCards, enterPoints, enterSeat, sayWhoKnocked } from "./form.js";

/** @typedef {(form: Form, asked?: string) => Child[]} Way It leaves out what the foot is asking. */

/** @type {[string, string][]} */
const MULTIPLIERS = [..."12345678"].map((times) => [times, times === "1" ? "None" : `× ${times}`]);

/** @param {Game} game */
const playsBigGin = (game) => game.rules.big_gin_bonus !== null;

/**
 * @param {Form} form
 * @param {string} legend
 * @param {number | null} chosen
 * @param {(seat: number) => void} choose
 * @param {boolean} [isGuess]
 */
const seatChoice = ({ game, draft }, legend, chosen, choose, isGuess) =>
  choice(legend, freeSeats(game, draft), chosen, choose, (seat) => game.players[seat], isGuess);

/** @param {Form} form */
export const upcardChoice = (form) =>
  upcardField(form.draft.upcard, (upcard) => enter(form, { upcard }));

/** @type {(form: Form, asked?: string) => View} */
function stakeFields(form, asked) {
  const [{ rules }, { upcard, multiplier }] = [form.game, form.draft];
  const turnedUp =
    upcardMatters(rules) && upcard ? { hand: [upcard], first_upcard: upcard, rules } : null;
  const limit = ask("limit", "analyze", turnedUp).reply;
  const agree = (/** @type {string} */ times) => enter(form, { multiplier: Number(times) });
  return h(
    "div",
    {},
    h(
      "div.pairs",
      {},
      upcardMatters(rules) && asked !== "upcard" && upcardChoice(form),
      select("Agreed multiplier", MULTIPLIERS, String(multiplier), agree),
    ),
    upcardMatters(rules) &&
      h("p.hint.stakes", {}, limit && stakes(limit.knock_limit, multiplierOf(rules, upcard))),
  );
}

/** @param {Form} form */
function whoCould({ game: { players }, draft: { able } }) {
  if (!able) return null;
  if (able.length === 0) return "Nobody could have knocked with these cards. Check them.";
  if (able.length === 1) return `Only ${players[able[0].index]} could have knocked.`;
  const each = able.map(({ index, count }) => `${players[index]} (${count})`);
  return `${listed(each)} could each have knocked.`;
}

/** @param {Form} form */
export function knockerChoice(form) {
  const { game, draft } = form;
  if (draft.seats.some((seat) => seat.isCoached)) {
    return h("p", {}, `By the turns, ${game.players[draft.knocker]} knocked. `, mendTurns(form));
  }
  const chosen = draft.unsettled === WHO_KNOCKED ? null : draft.knocker;
  return h(
    "div",
    { id: "knocker", tabindex: -1 },
    seatChoice(
      form,
      "Who knocked?",
      chosen,
      (seat) => sayWhoKnocked(form, seat),
      !draft.knockerSaid,
    ),
    h("p.hint", { role: "status" }, whoCould(form)),
  );
}

/** @param {Form} form */
function mendTurns({ game, hand: { id, corrects, coached } }) {
  const address = corrects ? `review/${id}` : coached?.hand.id === game.coach?.id && "coach";
  return address && button("Mend the turns", () => visit(address), { class: "quiet" });
}

/** @type {(game: Game, draft: Draft) => string} */
const sittingOut = (game, { seats, elsewhere = [] }) =>
  game.players.length - elsewhere.length > 2 && !seats.some(({ dealtIn }) => dealtIn)
    ? " Skip anyone not in the hand."
    : "";

/**
 * Points are saved as typed, so this offers to multiply those that may not have been.
 * @param {Form} form
 */
function multiplying(form) {
  const [{ rules }, { draft }] = [form.game, form];
  const times = multiplierOf(rules, draft.upcard, draft.multiplier);
  const typed = wholeNumber(draft.points) ?? 0;
  const included = typed % draft.included ? 1 : draft.included;
  if (times === 1 && included === 1) return null;
  const final = (typed / included) * times;
  const multiply = () => enterPoints(form, { points: String(final), included: times });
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
 * @param {Form} form
 */
function satOutChoice(form) {
  const [{ players, teams, rules }, { draft }] = [form.game, form];
  if (teams || players.length === 2 || rules.next_dealer !== "sat_out") return null;
  const seats = [...players.keys(), -1].filter((seat) => seat !== draft.winner);
  const chosen = seats.find((seat) => seat === draft.satOut) ?? -1;
  const name = (/** @type {number} */ seat) => players[seat] ?? "Nobody";
  return choice("Who sat out?", seats, chosen, (satOut) => enterPoints(form, { satOut }), name);
}

/** @type {Way} */
function points(form) {
  const { game, draft } = form;
  const bigGin = playsBigGin(game) || draft.outcome === "big_gin";
  const outcomes = ["knock", "gin", ...(bigGin ? ["big_gin"] : []), "undercut"];
  const type = (/** @type {string} */ text) => enterPoints(form, { points: text, included: 1 });
  return [
    seatChoice(form, "Who won?", draft.winner, (winner) => enterPoints(form, { winner })),
    numberField("Points, with any bonus", draft.points, type, {
      id: "points",
      class: "number large",
      enterkeyhint: "done",
    }),
    choice("Won by", outcomes, draft.outcome, (outcome) => enterPoints(form, { outcome }), titled),
    satOutChoice(form),
    stakeFields(form),
    multiplying(form),
  ];
}

/** @type {Way} */
function counts(form) {
  const { game, draft } = form;
  const players = playersInOrder(game, draft);
  const fields = players.map(({ name, index, seat }) =>
    numberField(`${name}’s count`, seat.count, (count) =>
      enterSeat(form, index, { count, isTyped: true }),
    ),
  );
  return [
    knockerChoice(form),
    h("div.pairs", {}, fields),
    h("p.hint", {}, `Count deadwood after layoffs. Gin is 0.${sittingOut(game, draft)}`),
    playsBigGin(game) &&
      wholeNumber(players[0].seat.count) === 0 &&
      checkbox("Big gin", draft.bigGin, (bigGin) =>
        enter(form, {
          bigGin,
          ...withSeat(form.entered, draft.knocker, { count: "0", isTyped: true }),
        }),
      ),
    stakeFields(form),
  ];
}

/**
 * The deck moves on to a defender after ten cards, so big gin's eleventh is tapped as theirs.
 * @type {(game: Game, players: Player[]) => Card | null}
 */
function eleventhCard(game, [{ seat }, defender]) {
  const [card] = defender.seat.cards;
  if (!playsBigGin(game) || !card || seat.isCoached || seat.cards.length !== FULL_HAND) return null;
  return isBigGin("big gin", game, [...seat.cards, card]) ? card : null;
}

/** @type {Way} */
function cards(form, asked) {
  const { game, draft } = form;
  const players = playersInOrder(game, draft);
  const [knocker, ...defenders] = players;
  const player = players.find(({ index }) => index === draft.picking) ?? knocker;
  const { name, seat } = player;
  const most = FULL_HAND + (player === knocker && playsBigGin(game) ? 1 : 0);
  const [held, eleventh] = [draft.seats.map((x) => x.cards), eleventhCard(game, players)];

  /** @param {Card} card */
  const holderOf = (card) => players.find((other) => other.seat.cards.includes(card));
  /** @param {Card} card */
  const placed = (card) =>
    holderOf(card)
      ? holderOf(card) !== player && `in ${holderOf(card)?.name}’s hand`
      : Boolean(draft.pile?.includes(card)) && "in the pile";
  /** @type {(card: Card, to: Player, hands?: Card[][]) => Card[][]} */
  const moved = (card, to, hands = held) =>
    hands.map((hand, k) => [...hand.filter((x) => x !== card), ...(k === to.index ? [card] : [])]);

  /** @type {(hands: Card[][], more?: Partial<Draft>) => void} */
  function hold(hands, more) {
    const filled = seat.cards.length < FULL_HAND && hands[player.index].length >= FULL_HAND;
    const next = filled && players.find(({ index }) => hands[index].length < FULL_HAND);
    enterCards(form, hands, { ...(next && { picking: next.index }), ...more });
  }
  /** @param {Card[]} hand */
  const withHand = (hand) => held.map((other, k) => (k === player.index ? hand : other));

  /** @param {Card} card */
  function tap(card) {
    const hand = toggled(seat.cards, card);
    if (placed(card) || seat.isCoached) remark({ card });
    else if (hand.length <= Math.max(most, seat.cards.length)) hold(withHand(hand));
    // Only big gin has one card more than the hands can hold.
    else if (eleventh && player === defenders[0]) hold(moved(eleventh, knocker, withHand(hand)));
    else remark({ card });
  }

  /** @param {Card} card */
  function clash(card) {
    const fixed = [player, holderOf(card)].find((x) => x?.seat.isCoached);
    const props = { key: card, reveal: true };
    if (fixed) return warning(`${fixed.name}’s cards come from the turns.`, mendTurns(form), props);
    if (!placed(card) || seat.cards.length >= most) {
      return warning(`${name} has ${most} cards. Tap one to put it back.`, null, props);
    }
    const move = button("Move it here", () => hold(moved(card, player)));
    return warning(`The ${cardName(card)} is ${placed(card)}.`, move, props);
  }

  /** @type {(typed: Typed, rest: string) => string | void} */
  function take(typed, rest) {
    const hand = [...new Set([...seat.cards, ...typed.cards])];
    return refusal(hand, most, placed) ?? hold(withHand(hand), { typed: rest });
  }

  const tally = (/** @type {Player} */ other) => [
    `${other.name}\u00a0·\u00a0`,
    h("b.tally", {}, other.seat.cards.length),
  ];
  const { camera, pictures, mender } = later?.photographed(form) ?? {};
  const picker = [
    choice("Tap the cards of", players, player, (x) => enter(form, { picking: x.index }), tally),
    deckGrid(
      `${name}’s cards`,
      (card) => ({ picked: seat.cards.includes(card), placed: placed(card) }),
      tap,
    ),
  ];
  return [
    camera,
    pictures && h("div.felt.photographed", {}, pictures, mender),
    asked !== "knocker" && knockerChoice(form),
    !mender && h("div.felt", { key: asked === "short", reveal: asked === "short" }, picker),
    eleventh &&
      defenders[0].seat.cards.length < FULL_HAND &&
      h(
        "div.note",
        { reveal: true },
        h("p", {}, "Is ", cardChip(eleventh), ` ${knocker.name}’s eleventh card?`),
        button("Yes, big gin", () => enterCards(form, moved(eleventh, knocker))),
      ),
    state.remark.card && clash(state.remark.card),
    cardTyper(form.name, draft.typed, (typed) => enter(form, { typed }), take),
    // A count that will be scored is always in sight, whoever's cards are being picked.
    ...defenders.map(
      (other) =>
        other.seat.cards.length < FULL_HAND &&
        (other === player || other.seat.instead !== "") &&
        numberField(`Or just ${other.name}’s count, after layoffs`, other.seat.instead, (instead) =>
          enterSeat(form, other.index, { instead, count: "", isTyped: false }),
        ),
    ),
    sittingOut(game, draft) && h("p.hint", {}, sittingOut(game, draft)),
    stakeFields(form, asked),
  ];
}

/** @type {Way} */
const dead = () => [h("p.hint", {}, "The stock ran out and nobody scores.")];

export const WAYS = { points, counts, cards, dead };
