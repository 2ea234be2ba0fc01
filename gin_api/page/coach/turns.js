// The deal and the turns so far, as a list. Each line opens its editor.

import { byRank, cardChip } from "../cards/card.js";
import { visit } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { cardTaken, dealsEleven, nameOf, UNSEEN } from "./hand.js";

/**
 * @param {CoachedHand} hand
 * @param {number} index
 * @returns {Child[]}
 */
function inWords(hand, index) {
  const { player, draw, card, discard, knock, big_gin } = hand.history[index];
  const drawn = draw === "pile" ? cardTaken(hand, index) : card;
  const verb = draw && { pass: "passed", pile: "took", stock: "drew" }[draw];
  /** @type {Child[][]} */
  const phrases = [];
  if (verb) phrases.push(drawn ? [`${verb} `, cardChip(drawn)] : [verb]);
  if (discard)
    phrases.push(discard === UNSEEN ? ["discard not seen"] : ["threw ", cardChip(discard)]);
  if (knock || big_gin) phrases.push([big_gin ? "big gin" : "knocked"]);
  return [nameOf(hand, player), ...phrases.flatMap((phrase, i) => [i ? ", " : " ", ...phrase])];
}

/**
 * @param {Coaching} coaching
 * @param {number | null} atFault The turn that the server refused.
 * @param {{ open?: boolean }} [options]
 */
export function turnList({ game, hand, address }, atFault, { open = true } = {}) {
  /** @type {(label: Child, path: string, words: Child[], refused?: boolean) => Child} */
  const line = (label, path, words, refused = false) =>
    h(
      "li",
      { class: refused && "refused" },
      h(
        "button.turn",
        { type: "button", onclick: () => visit(`${address}/${path}`) },
        h("b", {}, label),
        " ",
        h("span", {}, words),
      ),
    );
  const dealt = byRank(hand.deal).flatMap((card) => [cardChip(card), " "]);
  const upcard = hand.first_upcard
    ? [dealsEleven(game) ? "knock card\u00a0" : "upcard\u00a0", cardChip(hand.first_upcard)]
    : [];
  return h(
    "details.panel.turns",
    { open },
    h("summary", { id: "turns" }, h("h2", {}, "Turns"), h("span.hint", {}, "Tap one to mend it")),
    h(
      "ol",
      {},
      line("Deal", "deal", [...dealt, ...upcard]),
      hand.history.map((_, i) => line(i + 1, `turn/${i + 1}`, inWords(hand, i), i === atFault)),
    ),
  );
}
