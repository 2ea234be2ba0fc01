// What follows from one way of entering a hand for the others. It is worked out at every drawing.

import { FULL_HAND } from "../cards/card.js";
import { acesOf } from "../cards/fields.js";
import { ask } from "../lib/api.js";
import { entryOf, playersInOrder, WHO_KNOCKED } from "./draft.js";
import { satOutOf } from "./seating.js";

/** @type {(asker: string, game: Game, entry: Entry | string) => Answer<Showdown>} */
export const askShowdown = (asker, { rules }, entry) =>
  ask(asker, "score/hand", typeof entry !== "string" && entry.knocker ? { ...entry, rules } : null);

/** @type {(asker: string, game: Game, hand: Card[]) => boolean} False until the server says. */
export function isBigGin(asker, { rules }, hand) {
  const asked = { hand, rules: { ...acesOf(rules), big_gin_bonus: rules.big_gin_bonus } };
  return Boolean(ask(asker, "analyze", asked).reply?.big_gin);
}

/**
 * A picture does not show who knocked. If only one of its hands could have, that one did.
 * @type {(asker: string, game: Game, draft: Draft) => Draft}
 */
export function withKnocker(asker, { rules }, draft) {
  if (!draft.photographed) return draft;
  const stakes = draft.upcard
    ? { rules, first_upcard: draft.upcard }
    : { rules: { ...rules, oklahoma: false, spade_doubles: false } };
  const shown = [...draft.seats.entries()].filter(([, x]) => x.cards.length > 0 || x.instead);
  // A hand that is only a count, or is short of a card, may be the knocker's.
  const analyses = shown.map(([index, { cards: hand }]) =>
    hand.length < FULL_HAND ? null : ask(`${asker} ${index}`, "analyze", { hand, ...stakes }).reply,
  );
  const able = analyses.flatMap((x, k) =>
    x?.can_knock ? { index: shown[k][0], count: x.discards[0]?.deadwood ?? x.deadwood } : [],
  );
  const known = shown.length > 1 && analyses.every(Boolean) ? { able } : {};
  if (draft.knockerSaid) return { ...draft, ...known };
  if (known.able?.length === 1) return { ...draft, ...known, knocker: able[0].index };
  return { ...draft, ...known, knocker: shown[0]?.[0] ?? draft.knocker, unsettled: WHO_KNOCKED };
}

/**
 * Under Counts, each count that is not typed is that of the player's cards.
 * @type {(asker: string, game: Game, draft: Draft) => Draft}
 */
export function withCounts(asker, game, draft) {
  if (draft.unsettled) return draft;
  const [knocker, ...defenders] = playersInOrder(game, draft);
  // A showdown counts what was declared and laid off, and any count will do for a hand not shown.
  const absent = defenders.filter(({ seat }) => seat.cards.length < FULL_HAND).map((x) => x.index);
  const seats = draft.seats.map((x, k) => (absent.includes(k) ? { ...x, instead: "0" } : x));
  const entry = entryOf(game, { ...draft, way: "cards", seats });
  const { reply, problem } = askShowdown(`${asker} counts`, game, entry);

  /** @type {(seat: Seat, index: number) => Seat} */
  function counted(seat, index) {
    if (seat.count || seat.isTyped) return seat;
    if (seat.cards.length < FULL_HAND) return { ...seat, count: seat.instead };
    const alone = { hand: seat.cards, rules: acesOf(game.rules) };
    const laid =
      typeof entry === "string" || problem?.refused
        ? ask(`${asker} count ${index}`, "analyze", alone).reply
        : reply && [reply.knocker, ...reply.defenders].find((x) => x.name === game.players[index]);
    return { ...seat, count: String(laid?.deadwood ?? "") };
  }
  const { cards, isTyped } = knocker.seat;
  const bigGin = cards.length > 0 && !isTyped ? cards.length > FULL_HAND : draft.bigGin;
  return { ...draft, seats: draft.seats.map(counted), bigGin };
}

/**
 * Under Points, the showdown that was entered gives every field, until one of them is changed.
 * @type {(asker: string, game: Game, draft: Draft) => Draft}
 */
export function withPoints(asker, game, draft) {
  const entry = entryOf(game, { ...draft, way: draft.pointsFrom ?? "dead" });
  const { reply } = askShowdown(`${asker} points`, game, entry);
  if (!reply?.winner) return { ...draft, winner: null, points: "" };
  const [winner, satOut] = [reply.winner, satOutOf(game, reply)[0]].map((x) =>
    game.players.indexOf(x),
  );
  const { points, outcome, breakdown } = reply;
  return {
    ...draft,
    winner,
    satOut,
    points: String(points),
    outcome,
    included: breakdown.multiplier,
  };
}
