// Ways to name cards without the grid.

/** @import { View } from "../lib/dom.js" */
/** @import { Analysis, Card } from "../lib/types.js" */
/** @import { Rules } from "../saved/format.js" */
import { Problem, send } from "../lib/api.js";
import { button, select, textField, warning } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { cardName, DECK } from "./card.js";

/**
 * Make a field for typing cards, in any notation that the server reads.
 * @returns {(take: (cards: Card[]) => string | void) => View} Its view.
 *   `take` is given the cards, and may return a reason to refuse them.
 */
export function cardTyper() {
  let text = "";
  let complaint = "";
  let reading = false;

  /** @param {(cards: Card[]) => string | void} take */
  async function read(take) {
    if (reading || !text.trim()) return;
    const sent = text;
    reading = true;
    /** @type {Analysis | Problem} */
    const reply = await send("analyze", { hand: sent });
    reading = false;
    complaint = reply instanceof Problem ? reply.message : (take(reply.hand) ?? "");
    if (!complaint && text.startsWith(sent)) text = text.slice(sent.length);
  }

  return (take) => {
    const input = textField("Or type cards", text, (typed) => (text = typed), {
      placeholder: "7h 8h 9h qs 10d",
      autocapitalize: "none",
      spellcheck: "false",
      enterkeyhint: "done",
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter") return null;
        event.preventDefault(); // It would submit a form around the field.
        return read(take);
      },
    });
    const add = button("Add", () => read(take));
    return h("div.stack", {}, h("div.typer", {}, input, add), warning(complaint));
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
