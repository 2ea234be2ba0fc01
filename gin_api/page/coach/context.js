// What the score sheets tell the advisor: the score, and how the next player ends hands.

import { games } from "../saved/shelf.js";
import { scoringOf } from "../score/sheet.js";
import { sideNames, sideOf } from "../score/seating.js";
import { endsInKnock, ME, NEXT, roleOf, ROLES } from "./hand.js";

const MOST_EARLIER_HANDS = 100;
const KNOCKING = ["knock_limit", "max_deadwood_cards", "oklahoma", "ace_runs", "ace_value"];

/** @param {Game} game */
export const maySettle = ({ players, rules }) => players.length === 2 && rules.target !== null;

/**
 * With the score, the advisor plays to win the game and not just the hand.
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {ScoreSheet} sheet
 * @param {number} index
 */
function scoreBefore(game, { seats }, sheet, index) {
  const open = sheet.games
    .map(({ running }) => running[index - 1] ?? null)
    .find((row) => Object.values(row ?? {}).every((n) => n < Number(game.rules.target)));
  if (open === undefined || game.rules.target === null) return undefined;
  const points = sideNames(game, sheet).map((side) => open?.[side] ?? 0);
  return Object.fromEntries(seats.map((name, i) => [ROLES[i], points[sideOf(game, name)]]));
}

/**
 * @param {Game} game
 * @param {Pick<CoachedHand, "seats">} hand
 * @param {TableResult} result
 * @returns {{ knocker: string | null, deadwood?: number } | null} Null if it says nothing certain.
 */
function endingOf({ players }, hand, { outcome, winner, showdown }) {
  const next = hand.seats[1];
  if (showdown) {
    const theirs = [showdown.knocker, ...showdown.defenders].find(({ name }) => name === next);
    const knocker = roleOf(hand, showdown.knocker.name);
    return theirs && knocker ? { knocker, deadwood: theirs.deadwood } : null;
  }
  // Points name only the winner, so at a larger table they do not say who else played.
  const surely = players.length === 2 || (winner === next && outcome !== "undercut");
  if (!surely) return null;
  if (!winner) return { knocker: null };
  if (outcome === "undercut") return { knocker: winner === next ? ME : NEXT };
  return {
    knocker: roleOf(hand, winner),
    ...(winner === next && outcome !== "knock" && { deadwood: 0 }),
  };
}

/**
 * @param {CoachedHand | undefined} hand
 * @param {string} player
 * @returns {{ turns?: number }} Nothing, unless the hand was followed to its knock.
 */
function turnsTaken(hand, player) {
  if (!hand?.seats.includes(player) || !endsInKnock(hand)) return {};
  const theirs = hand.history.filter((turn) => turn.player === roleOf(hand, player));
  return { turns: theirs.filter(({ draw }) => draw !== "pass").length };
}

/**
 * How a game's hands ended against the next player.
 * @param {Game} game
 * @param {Pick<CoachedHand, "seats">} hand
 * @param {Scoring} scoring
 * @param {number} [count] The first so many hands.
 */
function endingsIn(game, hand, { sheet, current, refused }, count) {
  return (current ? (sheet?.hands ?? []) : []).slice(0, count).flatMap((line, i) => {
    const tables = i in refused ? [] : (line.tables ?? [line]);
    const turns = turnsTaken(game.hands[i].coached, hand.seats[1]);
    return tables
      .flatMap((table) => endingOf(game, hand, table) ?? [])
      .map((x) => ({ ...x, ...turns }));
  });
}

/**
 * The same of the two players' earlier games, oldest first. Where the right to knock was another,
 * so was the play, and the game is left out.
 * @param {Game} game
 * @param {CoachedHand} hand
 */
function endingsBefore(game, hand) {
  const startOf = (/** @type {Game} */ { started }) => Date.parse(started);
  const past = games()
    .filter(
      ({ game: old }) =>
        startOf(old) < startOf(game) && KNOCKING.every((x) => old.rules[x] === game.rules[x]),
    )
    .sort((a, b) => startOf(b.game) - startOf(a.game));
  /** @type {ReturnType<typeof endingsIn>} */
  let endings = [];
  for (const { id, game: old, isCopy } of past) {
    const seats = hand.seats.map(
      (name) => old.players.find((x) => x.toLowerCase() === name.toLowerCase()) ?? "",
    );
    if (!seats[0] || !seats[1] || isCopy || endings.length >= MOST_EARLIER_HANDS) continue;
    endings = [...endingsIn(old, { seats }, scoringOf(id, old, { trustStored: true })), ...endings];
  }
  return endings;
}

/**
 * @param {Game} game
 * @param {CoachedHand} hand
 * @param {Scoring} scoring
 * @param {number} index The hand's place on the sheet.
 * @returns {object | null} Null while the sheet is on its way.
 */
export function fromTheSheet(game, hand, scoring, index) {
  const { sheet, current, problem } = scoring;
  if (!current || !sheet) return problem && {};
  const score = scoreBefore(game, hand, sheet, index);
  const earlier = [...endingsBefore(game, hand), ...endingsIn(game, hand, scoring, index)];
  return {
    score,
    ...(score && maySettle(game) && { play_for: game.play_for }),
    earlier_hands: earlier.slice(-MOST_EARLIER_HANDS),
  };
}
