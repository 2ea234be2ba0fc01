// Big gin's eleventh card. The deck moves on to a defender after ten, so it is tapped as theirs.

/** @import { Question } from "../lib/api.js" */
/** @import { Analysis, Card } from "../lib/types.js" */
/** @import { Game } from "../saved/format.js" */
/** @import { Player } from "./draft.js" */
import { FULL_HAND } from "../cards/card.js";
import { acesOf } from "../cards/fields.js";
import { question } from "../lib/api.js";

/** @type {Question<Analysis>} */
const askAnalysis = question("analyze");

/** @param {Game} game */
export const playsBigGin = (game) => game.rules.big_gin_bonus !== null;

/**
 * The first defender's first card, if it would give the knocker big gin.
 * @param {Game} game
 * @param {Player[]} players The knocker is first.
 * @returns {Card | null}
 */
export function eleventhCard(game, [knocker, defender]) {
  const [card] = defender.seat.cards;
  if (!playsBigGin(game) || !card || knocker.seat.cards.length !== FULL_HAND) return null;
  const rules = { ...acesOf(game.rules), big_gin_bonus: game.rules.big_gin_bonus };
  return askAnalysis({ hand: [...knocker.seat.cards, card], rules }).reply?.big_gin ? card : null;
}
