// A game's score sheet, as the server works it out.

import { ask, send } from "../lib/api.js";
import * as storage from "../lib/storage.js";
import { dealerFor, sideNames } from "./seating.js";

/** The lines under the hands, top to bottom. */
export const TOTALS = /** @type {const} */ ([
  "points",
  "boxes",
  "box_bonus",
  "game_bonus",
  "shutout_bonus",
  "total",
]);

/**
 * Who dealt each hand and deals the next, where the coach was told who plays first.
 * @param {Game} game
 */
function dealersOf({ players, hands, coach }) {
  const dealers = [...hands.map(({ coached }) => coached), coach].map((hand) =>
    hand?.first_player && hand.seats.length === players.length
      ? dealerFor(players, hand.first_player)
      : null,
  );
  return dealers.some(Boolean) && { dealers };
}

/** @param {Game} game */
const request = (game) => ({
  players: game.players,
  ...(game.teams ? { teams: game.teams } : { first_dealer: game.first_dealer, ...dealersOf(game) }),
  rules: game.rules,
  stake: game.stake,
  ended: game.ended,
  hands: game.hands.map((entry) => ({ ...entry, id: undefined, coached: undefined })),
});

/** @type {(asker: string, game: Game) => Answer<ScoreSheet>} */
export const askSheet = (asker, game) => ask(asker, "score/game", request(game));

/** @type {(game: Game) => Promise<ScoreSheet | Problem>} */
export const scoreGame = (game) => send("score/game", request(game));

/**
 * Why each hand was refused, by its place on the sheet.
 * @param {Fault[]} [faults]
 */
export function refusedHands(faults = []) {
  /** @type {Record<number, string>} */
  const reasons = {};
  for (const { pointer, detail } of faults) {
    const [, field, index] = pointer.split("/");
    if (field === "hands" && index) reasons[Number(index)] ??= detail;
  }
  return reasons;
}

/** @param {Problem} problem */
export function whyNotScored({ faults, message }) {
  const [first] = Object.entries(refusedHands(faults));
  return first ? `Hand ${Number(first[0]) + 1}: ${first[1]}` : message;
}

/**
 * @typedef {object} Scoring The most that is known of a game's score.
 * @property {ScoreSheet | null} sheet The last that the server gave for these players.
 * @property {boolean} current It is the sheet of the game as it stands.
 * @property {number} scored How many of its rows, from the top, still hold.
 * @property {Record<number, string>} refused Hands that it leaves out, and why.
 * @property {Problem | null} problem What keeps it from being current.
 */

/** @typedef {{ asked: ReturnType<typeof request>, sheet: ScoreSheet, refused: Scoring["refused"] }} Known */

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {string} id
 * @param {Game} game
 * @param {{ trustStored?: boolean }} [options] Do not ask about a game whose sheet is stored.
 * @returns {Scoring}
 */
export function scoringOf(id, game, { trustStored = false } = {}) {
  // The number goes up when a release corrects a score, so that no older sheet is trusted.
  const key = `${storage.SPARE}sheet-2/${id}`;
  const asked = request(game);
  /** @type {Known | null} */
  const known = storage.readJson(key);
  /** @type {(refused: Known["refused"]) => { answered: (sheet: ScoreSheet) => void }} */
  const keeping = (refused) => ({
    answered: (sheet) => storage.writeJson(key, { asked, sheet, refused }),
  });

  const isKnown = same(known?.asked, asked);
  let answer = ask(key, "score/game", trustStored && isKnown ? null : asked, keeping({}));
  const refused = refusedHands(answer.problem?.faults);
  if (Object.keys(refused).length > 0) {
    // One bad hand must not blank the sheet, so the others are scored as if it were dead.
    const hands = asked.hands.map((entry, index) => (index in refused ? { dead: true } : entry));
    answer = ask(`${key} rest`, "score/game", { ...asked, hands }, keeping(refused));
  }
  const current = { current: true, scored: game.hands.length, problem: null };
  if (answer.reply) return { ...current, sheet: answer.reply, refused };
  if (known && isKnown) return { ...known, ...current };
  const stale = { current: false, refused, problem: answer.problem };
  if (
    !known ||
    !same([known.asked.players, "teams" in known.asked], [game.players, !!game.teams])
  ) {
    return { ...stale, sheet: null, scored: 0 };
  }
  const changed = asked.hands.findIndex((entry, i) => !same(entry, known.asked.hands[i]));
  const scored = same(known.asked.rules, game.rules)
    ? changed < 0
      ? asked.hands.length
      : changed
    : 0;
  const stillRefused = Object.entries(known.refused).filter(([index]) => Number(index) < scored);
  return {
    ...stale,
    sheet: known.sheet,
    scored,
    refused: { ...Object.fromEntries(stillRefused), ...refused },
  };
}

/**
 * A column for each side, in each of the sheet's games.
 * @param {Game} game
 * @param {ScoreSheet} sheet
 */
export const columnsOf = (game, sheet) =>
  sheet.games.flatMap(({ scores, running, winner }, index) =>
    sideNames(game, sheet).map((side) => ({
      side,
      index,
      won: winner === side,
      score: scores[side],
      running: running.map((row) => row[side]),
    })),
  );
