// Ways to name cards without the grid.

import { ask, Problem, tryAgain } from "../lib/api.js";
import { button, remarkBeside, select, textField } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { afterDrawing, remark, state, update } from "../lib/state.js";
import { cardName, DECK } from "./card.js";

/** @typedef {{ cards: Card[], upcard?: Card }} Typed */

/** @type {(line: string, asker?: string) => Typed | Problem | null} Null until the server says. */
export function readTyped(line, asker = "typed") {
  const { reply, problem } = ask(asker, "analyze", { hand: line });
  return reply ? { cards: reply.hand } : problem;
}

/**
 * A field for typing cards, in any notation that the server reads.
 * @param {string} field Its name among all such fields.
 * @param {string} text
 * @param {(text: string) => void} type
 * @param {(typed: Typed, rest: string) => string | void} take It may give a reason to refuse them.
 * @param {typeof readTyped} [read]
 */
export function cardTyper(field, text, type, take, read = readTyped) {
  const line = state.typedLine?.field === field ? state.typedLine.line : "";
  const typed = line && text.startsWith(line) && read(line);
  if (typed) {
    afterDrawing(() => {
      update({ typedLine: null });
      const why = typed instanceof Problem ? typed.message : take(typed, text.slice(line.length));
      remark({ beside: field, text: why ?? undefined });
      redraw();
    });
  }
  const add = () => text.trim() && (tryAgain(), update({ typedLine: { field, line: text } }));
  const input = textField("Or type cards", text, type, {
    placeholder: "7h 8h 9h qs 10d",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "done",
    // Enter would otherwise submit a form around the field.
    onkeydown: (/** @type {KeyboardEvent} */ key) =>
      key.key === "Enter" && (key.preventDefault(), add()),
  });
  return h("div.stack", {}, h("div.typer", {}, input, button("Add", add)), remarkBeside(field));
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
