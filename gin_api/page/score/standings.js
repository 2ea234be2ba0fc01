// The state of the game at a glance: who leads and deals, and in the end who pays whom.

/** @import { ScoreSheet } from "../lib/types.js" */
/** @import { Game } from "../saved/format.js" */
import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { sidesOf } from "./sheet.js";

/** @param {ScoreSheet} sheet */
function settlement({ games, settlement: debts }) {
  const wins = games.map(({ winner }, index) =>
    h("p.headline", {}, `${winner} wins${games.length > 1 ? ` game ${index + 1}` : ""}`),
  );
  const payments = debts.map(({ from, to, points }) =>
    h("p", {}, `${from} pays ${to} `, h("b", {}, counted(points, "point"))),
  );
  return h("div.felt.settlement", {}, h("p.eyebrow", {}, "Game over"), wins, payments);
}

/**
 * @param {Game} game
 * @param {ScoreSheet} sheet
 */
export function standings(game, sheet) {
  const playing = sheet.games.find(({ finished }) => !finished);
  if (!playing) return settlement(sheet);
  const target = Number(game.rules.target);
  const sides = sidesOf(game).map((side) => {
    const { points } = playing.scores[side];
    const safe = sheet.safe_count?.[side] ?? null;
    const noneSafe = game.players.length === 2 && "Any gin ends it";
    return h(
      "div.standing",
      {},
      h("p.who", {}, h("span", {}, side), side === sheet.next_dealer && h("em.badge", {}, "deals")),
      h("p.figure", {}, points, h("small", {}, ` / ${target}`)),
      h("div.progress", { style: { "--share": points / target } }),
      h("p.hint", {}, safe === null ? noneSafe : `Safe count ${safe}`),
    );
  });
  const which =
    sheet.games.length > 1 && h("p.eyebrow", {}, `Game ${sheet.games.indexOf(playing) + 1}`);
  return h("div.felt.standings", {}, which, sides);
}
