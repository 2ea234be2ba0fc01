// The cards on the practice table: the computer's, the stock and the pile, and mine.

import { byRank, cardChip, cardFace, FULL_HAND } from "../cards/card.js";
import { arranged, deadwoodFan, fan, spread } from "../cards/layout.js";
import { h } from "../lib/dom.js";
import { titled } from "../lib/words.js";
import { COMPUTER, ME } from "./game.js";

/** @typedef {ReturnType<typeof import("./pace.js").shownSoFar>} Shown */

/** @param {PlayedMove[]} moves */
export function computersTurn(moves) {
  /** @type {Record<string, string>} */
  const verbs = {
    draw_stock: "drew",
    pass: "passed",
    take: "took ",
    discard: "threw ",
  };
  const phrases = moves.flatMap(({ action, card }, i) =>
    action in verbs ? [i ? " and " : " ", verbs[action], card && cardChip(card)] : [],
  );
  return phrases.length > 0 ? [COMPUTER, ...phrases] : [];
}

/** @param {Shown} shown */
export function computersHand({ theirs, hasDrawn }) {
  const hidden = FULL_HAND + Number(hasDrawn) - theirs.length;
  const backs = Array.from({ length: hidden }, () => h("span.card.back"));
  const taken = byRank(theirs).map((card) => cardFace(card, { note: "taken by the computer" }));
  return h("div.theirs", {}, spread(fan("", [...backs, ...taken])));
}

/**
 * @param {GameStanding} standing
 * @param {Shown} shown
 * @param {Card | null} thrown My discard, while the server is asked.
 * @param {(action: LegalMove["action"]) => object} offer
 */
export function middle(standing, { pile, stock, moves }, thrown, offer) {
  const top = thrown ?? pile.at(-1);
  const whose = thrown || moves.at(-1)?.card !== top ? "mine" : "theirs";
  const onPile = top
    ? cardFace(top, { key: top, note: "on the pile", "data-from": whose, ...offer("take") })
    : h("span.card.empty");
  const label = `Draw from the stock, ${stock} left`;
  const onStock = h("button.card.back", {
    type: "button",
    "aria-label": label,
    ...offer("draw_stock"),
  });
  return h("div.middle", {}, spread(fan(`Stock ${stock}`, [onStock]), fan("Pile", [onPile])));
}

/**
 * @param {Practice} practice
 * @param {GameStanding} standing
 * @param {Card | null} thrown
 * @param {(card: Card) => object} propsOf
 */
export function myHand({ drawn }, { hand, ended }, thrown, propsOf) {
  const kept = hand?.hand.filter((card) => card !== thrown);
  const layout = kept ? arranged(kept, hand) : ended?.layouts[ME];
  if (!layout) return null;
  const { melds, deadwood_cards } = layout;
  const face = (/** @type {Card} */ card) =>
    cardFace(card, {
      ...(card === drawn && { class: "drawn", note: "just drawn" }),
      ...propsOf(card),
    });
  return h(
    "div.mine",
    { role: "group", "aria-label": "Your hand" },
    h(
      "div.melds",
      { "data-none": "No melds yet" },
      melds.length > 0 &&
        spread(melds.map(({ type, cards }) => fan(titled(type), cards.map(face)))),
    ),
    h(
      "div.loose",
      { "data-none": "No deadwood" },
      deadwood_cards.length > 0 && spread(deadwoodFan(layout, face)),
    ),
  );
}
