// The state of the game at a glance: who leads and deals, and in the end who pays whom.

import { h } from "../lib/dom.js";
import { counted, does, money, titled } from "../lib/words.js";
import { sideNames } from "./seating.js";

const BONUSES = /** @type {const} */ (["box_bonus", "game_bonus", "shutout_bonus"]);

/** @param {ScoreSheet} sheet */
export function settlement({ games, sweep, rules, settlement: debts }) {
  // A practice game keeps its last sheet, which may be from before there were weights.
  const weight = (/** @type {number} */ game) =>
    rules.hollywood_weights?.[game] > 1
      ? `, which counts ×\u00a0${rules.hollywood_weights[game]}`
      : "";
  const wins = games.map(({ winner }, index) =>
    h(
      "p.headline",
      {},
      does(winner ?? "Nobody", "win"),
      games.length > 1 && ` game ${index + 1}${weight(index)}`,
    ),
  );
  const payments = debts.map(({ from, to, points, amount }) =>
    h(
      "p",
      {},
      `${does(from, "pay")} ${to === "You" ? "you" : to} `,
      h("b", {}, counted(points, "point")),
      amount !== undefined && [", which is ", h("b", {}, money(amount))],
    ),
  );
  const swept = sweep && h("p", {}, "Winning all three doubles the settlement.");
  const sums =
    games.length > 1
      ? []
      : Object.entries(games[0].scores).map(([side, score]) => {
          const terms = BONUSES.filter((x) => score[x] > 0).map(
            (x) => ` + ${score[x]} ${titled(x).toLowerCase()}`,
          );
          return (
            terms.length > 0 &&
            h("p.hint", {}, `${side}: ${score.points}${terms.join("")} = ${score.total}`)
          );
        });
  return h(
    "div.felt.settlement.moment",
    {},
    h("p.eyebrow", {}, "Game over"),
    wins,
    sums,
    swept,
    payments,
  );
}

/**
 * @param {ScoreSheet} sheet
 * @param {string} side
 */
function safeCount({ safe_count, safe_count_doubled }, side) {
  if (safe_count[side] === null) return "Any gin ends it";
  if (!safe_count_doubled) return `Safe count ${safe_count[side]}`;
  return `Safe count ${safe_count[side]}, or ${safe_count_doubled[side] ?? "none"} if doubled`;
}

/**
 * @param {Game} game
 * @param {ScoreSheet} sheet
 * @param {boolean} current If not, only its points are shown, as the last known.
 */
export function standings(game, sheet, current) {
  if (current && sheet.finished) return settlement(sheet);
  const index = Math.max(
    0,
    sheet.games.findIndex(({ finished }) => !finished),
  );
  const { target } = sheet.rules;
  const sides = sideNames(game, sheet).map((side) => {
    const { points } = sheet.games[index].scores[side];
    const deals = current && side === sheet.next_dealer;
    const safe = target && game.players.length === 2 && safeCount(sheet, side);
    return h(
      "div.standing",
      {},
      h("p.who", {}, side, " ", deals && h("em.badge", {}, "deals")),
      h("p.figure", {}, points, target && h("small", {}, ` / ${target}`)),
      target ? h("div.progress", { style: { "--share": points / target } }) : h("div"),
      h("p.hint", {}, current ? safe : "Last known"),
    );
  });
  const which = sheet.games.length > 1 && h("p.eyebrow", {}, `Game ${index + 1}`);
  return h("div.felt.standings", {}, which, sides);
}
