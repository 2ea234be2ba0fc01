// Changing a layout to the one that was really put down. The server says whether it is legal.

/** @import { Question } from "../lib/api.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Analysis, Card, Layout, Showdown } from "../lib/types.js" */
/** @import { Game } from "../saved/format.js" */
/** @import { Draft, Player } from "./draft.js" */
import { byRank, cardFace, FULL_HAND, toggled } from "../cards/card.js";
import { fan, layoutView, spread } from "../cards/layout.js";
import { question } from "../lib/api.js";
import { actions, button, folded } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { printed } from "../lib/words.js";
import { playersInOrder } from "./draft.js";

/** @typedef {{ melds: Card[][], layoffs: Card[] | null }} Laid A knocker has null for layoffs. */

/** @type {Question<Analysis>} */
const askAnalysis = question("analyze");

/** @param {Layout} layout */
const meldsOf = (layout) => layout.melds.map((meld) => meld.cards);

/** @param {Card[][]} melds */
const spelling = (melds) => String(melds.map((meld) => [...meld].sort().join("")).sort());

/** @type {(summary: string, ...content: (Child | Child[])[]) => Child} */
const chooser = (summary, ...content) => folded(summary, h("div.felt", {}, ...content));

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {Showdown | null} showdown
 */
export function layoutChoosers(game, draft, showdown) {
  const [knocker, ...defenders] = playersInOrder(game, draft);
  return h(
    "div",
    {},
    [knocker, ...defenders].map(
      ({ name, seat: { unmelded } }) =>
        unmelded &&
        h("p.note", {}, `Without ${printed(unmelded)}, ${name}’s melds are the best ones again.`),
    ),
    knockersChooser(game, draft, knocker),
    defenders.map((defender) => defendersChooser(draft, defender, showdown)),
  );
}

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {Player} knocker
 */
function knockersChooser({ rules }, draft, { name, seat }) {
  const best = askAnalysis({ hand: seat.cards, rules, first_upcard: draft.upcard }).reply;
  if (!best) return null;
  const melds = seat.melds ?? meldsOf(best);
  const lay = (/** @type {Pick<Laid, "melds">} */ laid) => {
    Object.assign(seat, { melds: laid.melds, unmelded: null });
    draft.lifted = [];
  };
  const others = [best, ...best.alternatives]
    .filter((layout) => layout.can_knock && spelling(meldsOf(layout)) !== spelling(melds))
    .map((layout) => {
      const use = button("Use this layout", () => lay({ melds: meldsOf(layout) }));
      return h("div.stack", {}, layoutView(layout), use);
    });
  const own = byHand(draft, seat.cards, { melds, layoffs: null }, lay);
  const summary = `Change ${name}’s layout${seat.melds ? ", which is as declared" : ""}`;
  // The other layouts come and go, so they lie beneath the cards that are being tapped.
  return chooser(summary, own, h("div.stack", {}, others));
}

/**
 * @param {Draft} draft
 * @param {Player} defender
 * @param {Showdown | null} showdown
 */
function defendersChooser(draft, { name, seat }, showdown) {
  const shown = showdown?.defenders.find((defender) => defender.name === name);
  const declared = seat.melds ?? seat.layoffs;
  if (seat.cards.length < FULL_HAND || !(shown || declared)) return null;
  const melds = seat.melds ?? (shown ? meldsOf(shown) : []);
  const layoffs = seat.layoffs ?? shown?.layoffs.map(({ card }) => card) ?? [];
  const lay = (/** @type {Partial<Record<keyof Laid, unknown>>} */ laid) => {
    Object.assign(seat, laid, { unmelded: null });
    draft.lifted = [];
  };
  return chooser(
    `Change ${name}’s melds and layoffs`,
    byHand(draft, seat.cards, { melds, layoffs }, lay),
    declared && button("Use the best", () => lay({ melds: null, layoffs: null })),
  );
}

/**
 * @param {Draft} draft
 * @param {Card[]} cards
 * @param {Laid} laid
 * @param {(laid: Laid) => void} lay
 */
function byHand(draft, cards, { melds, layoffs }, lay) {
  const loose = byRank(
    cards.filter((card) => ![...melds.flat(), ...(layoffs ?? [])].includes(card)),
  );
  const lifted = draft.lifted.filter((card) => loose.includes(card));

  /** @param {string} note */
  const laidCard = (note) => (/** @type {Card} */ card) => {
    const without = (/** @type {Card[]} */ some) => some.filter((other) => other !== card);
    const rest = melds.map(without).filter((meld) => meld.length > 0);
    return cardFace(card, {
      note,
      onclick: () => lay({ melds: rest, layoffs: layoffs && without(layoffs) }),
    });
  };
  /** @param {Card} card */
  const looseCard = (card) =>
    cardFace(card, {
      "aria-pressed": lifted.includes(card),
      onclick: () => (draft.lifted = toggled(lifted, card)),
    });
  const idle = { disabled: lifted.length === 0 };

  return h(
    "div.stack.by-hand",
    {},
    h("p.hint", {}, "Tap a card to take it back. Tap loose cards to lay them down."),
    spread(
      melds.map((meld) => fan("Meld", meld.map(laidCard("take out of its meld")))),
      fan("Laid off", (layoffs ?? []).map(laidCard("take back"))),
      fan("Loose", loose.map(looseCard)),
    ),
    actions(
      button("Lay down as a meld", () => lay({ melds: [...melds, lifted], layoffs }), idle),
      layoffs && button("Lay off", () => lay({ melds, layoffs: [...layoffs, ...lifted] }), idle),
    ),
  );
}
