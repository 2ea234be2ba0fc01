// The shape of a saved game in the present version.

import { flag, is, listOf, oneOf, optional, or, shaped, text, whole, within } from "./shape.js";

/** In one hand, as the API has it. */
export const MOST_POINTS = 30_000;
export const MOST_PARTNERS = 6;

const card = is('a card, such as "TH"', (value) =>
  /^"[A2-9TJQK][CDHS]"$/.test(JSON.stringify(value)),
);
const cards = listOf(card);
const melds = optional(listOf(cards));
const mark = optional(oneOf(true));

// prettier-ignore
const rules = shaped({
  knock_limit: whole, max_deadwood_cards: or(null, whole), oklahoma: flag, oklahoma_ace: text,
  spade_doubles: flag, layoffs: flag, gin_bonus: whole, big_gin_bonus: or(null, whole),
  knock_bonus: whole, undercut_bonus: whole, tie: text, fiftieth_card: flag, opening: text,
  throw_back: flag, target: or(null, is("1 or more", (n) => Number.isInteger(n) && n > 0)),
  box_bonus: whole, gin_extra_boxes: whole, undercut_extra_boxes: whole, game_bonus: whole,
  shutout: text, next_dealer: text, hollywood: flag, ace_runs: text, ace_value: whole,
  all_win_boxes: whole, hollywood_catch_up: flag, hollywood_weights: listOf(whole, 3, 3),
  sweep_doubles: flag,
});

const turn = shaped({
  player: oneOf("me", "opponent", "opponent2", "opponent3"),
  draw: optional(oneOf("stock", "pile", "pass")),
  card: optional(card),
  discard: optional(or("unseen", card)),
  knock: mark,
  melds,
  big_gin: mark,
});

/** @type {(names: unknown) => Check} */
const among = (names) =>
  is("one of the players", (name) => Array.isArray(names) && names.includes(name));

/** @type {(check: Check) => Check} */
const distinct = (check) => (names) =>
  check(names) ??
  is("different names", () => new Set(names.flat()).size === names.flat().length)(names);

/** It goes into addresses, where a word would name a screen. */
const id = is(
  'an id, such as "1-a"',
  (value) => typeof value === "string" && /^\d[\w-]{0,63}$/.test(value),
);

/** A hand that breaks a rule of the game is kept, to be mended. These are of no game at all. */
const IN_A_FILE = {
  amount: within(0, MOST_POINTS),
  multiplier: within(1, 8),
  outcome: oneOf("knock", "gin", "big_gin", "undercut"),
};

/** What a hand may hold, by where the game comes from. */
const VALUES = {
  file: IN_A_FILE,
  // With the server away, the pages of versions 1 and 2 saved any digits that were typed.
  olderFile: { ...IN_A_FILE, amount: is("0 or more", (n) => Number.isInteger(n) && n >= 0) },
  // What a page has stored opens, whatever its values.
  storage: { amount: whole, multiplier: whole, outcome: text },
};

/**
 * @param {any} game
 * @param {keyof typeof VALUES} source
 */
export function gameShape(game, source) {
  const { amount, multiplier, outcome } = VALUES[source];
  const player = among(game.players);
  const pairs = Math.max(2, Math.ceil(game.players?.length / 2));
  /** @type {Check} */
  const coached = (hand) =>
    shaped({
      id,
      seats: distinct(listOf(player, 2, 4)),
      first_player: or(null, among(hand?.seats)),
      deal: listOf(card, 0, 11),
      first_upcard: or(null, card),
      history: listOf(turn),
    })(hand);

  const withCards = shaped({ name: player, hand: cards, melds, layoffs: optional(cards) });
  const withCount = shaped({ name: player, deadwood: amount, big_gin: mark });
  /** @type {Check} */
  const shownHand = (given) => (given?.hand ? withCards : withCount)(given);

  const stakes = { first_upcard: optional(card), multiplier: optional(multiplier) };
  /** @type {(given: any) => Record<string, Check>} */
  const tableFields = (given) => {
    if (given?.dead) return { dead: mark };
    if (given?.knocker) return { knocker: shownHand, defenders: listOf(shownHand, 1), ...stakes };
    const sat_out = optional(player);
    return { winner: player, points: amount, outcome: optional(outcome), sat_out, ...stakes };
  };
  const tables = listOf((given) => shaped(tableFields(given))(given), pairs, pairs);
  /** @type {Check} */
  const entry = (given) =>
    shaped({ id, ...(game.teams ? { tables } : tableFields(given)), coached: optional(coached) })(
      given,
    );

  return shaped({
    started: is("a date", (time) => typeof time === "string" && !Number.isNaN(Date.parse(time))),
    players: distinct(listOf(text, 2, game.teams ? 2 * MOST_PARTNERS : 4)),
    teams: or(null, distinct(listOf(listOf(player, pairs, pairs), 2, 2))),
    first_dealer: player,
    preset: text,
    rules,
    stake: or(
      null,
      is("0 or more", (n) => typeof n === "number" && n >= 0),
    ),
    ended: flag,
    hands: (/** @type {{ id: string }[]} */ hands) =>
      listOf(entry)(hands) ??
      is(
        "hands with different ids",
        () => new Set(hands.map((x) => x.id)).size === hands.length,
      )(hands),
    coach: or(null, coached),
    coached_player: player,
    hide_advice: flag,
    play_for: oneOf("game", "settlement"),
  });
}
