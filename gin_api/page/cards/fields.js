// Ways to name cards without the grid.

/** @import { View } from "../lib/dom.js" */
/** @import { Analysis, Card } from "../lib/types.js" */
/** @import { Rules } from "../saved/format.js" */
import { Problem, send } from "../lib/api.js";
import { button, complaint, select, textField } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { cardName, DECK } from "./card.js";

/**
 * @typedef {{ typed: string }} Keeper Whatever keeps the text until its cards are added.
 * @typedef {{ cards: Card[], upcard?: Card }} Typed
 * @typedef {(typed: Typed) => string | void} Take It may return a reason to refuse the cards.
 */

/**
 * @param {string} line
 * @returns {Promise<Typed | Problem>}
 */
export async function readTyped(line) {
  /** @type {Analysis | Problem} */
  const reply = await send("analyze", { hand: line });
  return reply instanceof Problem ? reply : { cards: reply.hand };
}

/**
 * Make a field for typing cards, in any notation that the server reads.
 * @param {typeof readTyped} [readLine]
 * @returns {(keeper: Keeper, take: Take) => View} Its view.
 */
export function cardTyper(readLine = readTyped) {
  /** @type {{ about: string, text: string } | null} */
  let refused = null;
  /** @type {WeakSet<Keeper>} */
  const reading = new WeakSet();

  /** @type {(keeper: Keeper, take: Take) => Promise<void>} */
  async function read(keeper, take) {
    const sent = keeper.typed;
    if (reading.has(keeper) || !sent.trim()) return;
    refused = null;
    reading.add(keeper);
    const reply = await readLine(sent);
    reading.delete(keeper);
    if (!keeper.typed.startsWith(sent)) return; // It was corrected meanwhile.
    const text = reply instanceof Problem ? reply.message : take(reply);
    if (text) refused = { about: keeper.typed, text };
    else keeper.typed = keeper.typed.slice(sent.length);
  }

  return (keeper, take) => {
    const input = textField("Or type cards", keeper.typed, (typed) => (keeper.typed = typed), {
      placeholder: "7h 8h 9h qs 10d",
      autocapitalize: "none",
      spellcheck: "false",
      enterkeyhint: "done",
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter") return null;
        event.preventDefault(); // It would submit a form around the field.
        return read(keeper, take);
      },
    });
    const add = button("Add", () => read(keeper, take));
    const why = refused?.about === keeper.typed ? refused.text : null;
    return h("div.stack", {}, h("div.typer", {}, input, add), complaint(why));
  };
}

/**
 * Why typed cards cannot join a hand, if they cannot.
 * @param {Card[]} cards The hand with them.
 * @param {number} most
 * @param {(card: Card) => string | false} [placed] Where else a card is.
 */
export function refusal(cards, most, placed = () => false) {
  const twice = cards.find(placed);
  if (twice) return `The ${cardName(twice)} is already ${placed(twice)}.`;
  return cards.length > most ? `That makes ${cards.length} cards, and ${most} is the most.` : null;
}

/**
 * @param {Card | null} upcard
 * @param {(card: Card | null) => void} set
 */
export function upcardField(upcard, set) {
  /** @type {[string, string][]} */
  const cards = DECK.map((card) => [card, cardName(card)]);
  return select("First upcard", [["", "Choose…"], ...cards], upcard ?? "", (card) =>
    set(card || null),
  );
}

/** @param {Rules} rules */
export const upcardMatters = (rules) => Boolean(rules.oklahoma || rules.spade_doubles);

/** @param {Rules} rules Those that decide what melds and what it counts, and need no upcard. */
export const acesOf = ({ ace_runs, ace_value }) => ({ ace_runs, ace_value });

/**
 * For where no reply has a `multiplier`. Above all, points are entered without asking the server.
 * @param {Rules} rules
 * @param {Card | null} [upcard]
 */
export const multiplierOf = (rules, upcard, agreed = 1) =>
  agreed * (rules.spade_doubles && upcard?.endsWith("S") ? 2 : 1);

/**
 * What the upcard has made of a hand.
 * @param {number} limit
 * @param {number} multiplier Without any that was agreed.
 */
export const stakes = (limit, multiplier) =>
  (limit === 0 ? "Gin only" : `Knock limit ${limit}`) +
  (multiplier > 1 ? " · the spade doubles it" : "");
