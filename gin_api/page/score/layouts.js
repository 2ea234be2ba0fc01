// Changing a layout to the one that was really put down. The server says whether it is legal.

import { byRank, cardFace, FULL_HAND, toggled } from "../cards/card.js";
import { fan, layoutView, spread } from "../cards/layout.js";
import { ask } from "../lib/api.js";
import { actions, button, folded } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { printed } from "../lib/words.js";
import { playersInOrder } from "./draft.js";
import { enter, layDown } from "./form.js";

/** @typedef {{ melds: Card[][], layoffs: Card[] | null }} Laid A knocker has null for layoffs. */

/** @param {Layout} layout */
const meldsOf = (layout) => layout.melds.map((meld) => meld.cards);

/** @param {Card[][]} melds */
const spelling = (melds) => String(melds.map((meld) => [...meld].sort().join("")).sort());

/** @type {(summary: string, ...content: (Child | Child[])[]) => Child} */
const chooser = (summary, ...content) => folded(summary, h("div.felt", {}, ...content));

/** @type {(form: Form, showdown: Showdown | null) => View} */
export function layoutChoosers(form, showdown) {
  const [knocker, ...defenders] = playersInOrder(form.game, form.draft);
  return h(
    "div",
    {},
    [knocker, ...defenders].map(
      ({ name, seat: { unmelded } }) =>
        unmelded &&
        h("p.note", {}, `Without ${printed(unmelded)}, ${name}’s melds are the best ones again.`),
    ),
    knockersChooser(form, knocker),
    defenders.map((defender) => defendersChooser(form, defender, showdown)),
  );
}

/** @type {(form: Form, knocker: Player) => Child} */
function knockersChooser(form, { name, index, seat }) {
  const asked = { hand: seat.cards, rules: form.game.rules, first_upcard: form.draft.upcard };
  const best = ask("layouts", "analyze", asked).reply;
  if (!best) return null;
  const melds = seat.melds ?? meldsOf(best);
  const lay = (/** @type {Pick<Laid, "melds">} */ laid) => layDown(form, index, laid);
  const others = [best, ...best.alternatives]
    .filter((layout) => layout.can_knock && spelling(meldsOf(layout)) !== spelling(melds))
    .map((layout) => {
      const use = button("Use this layout", () => lay({ melds: meldsOf(layout) }));
      return h("div.stack", {}, layoutView(layout), use);
    });
  const own = byHand(form, seat.cards, { melds, layoffs: null }, lay);
  const summary = `Change ${name}’s layout${seat.melds ? ", which is as declared" : ""}`;
  // The other layouts come and go, so they lie beneath the cards that are being tapped.
  return chooser(summary, own, h("div.stack", {}, others));
}

/** @type {(form: Form, defender: Player, showdown: Showdown | null) => Child} */
function defendersChooser(form, { name, index, seat }, showdown) {
  const shown = showdown?.defenders.find((defender) => defender.name === name);
  const declared = seat.melds ?? seat.layoffs;
  if (seat.cards.length < FULL_HAND || !(shown || declared)) return null;
  const melds = seat.melds ?? (shown ? meldsOf(shown) : []);
  const layoffs = seat.layoffs ?? shown?.layoffs.map(({ card }) => card) ?? [];
  const lay = (/** @type {Partial<Seat>} */ laid) => layDown(form, index, laid);
  return chooser(
    `Change ${name}’s melds and layoffs`,
    byHand(form, seat.cards, { melds, layoffs }, lay),
    declared && button("Use the best", () => lay({ melds: null, layoffs: null })),
  );
}

/** @type {(form: Form, cards: Card[], laid: Laid, lay: (laid: Laid) => void) => View} */
function byHand(form, cards, { melds, layoffs }, lay) {
  const loose = byRank(
    cards.filter((card) => ![...melds.flat(), ...(layoffs ?? [])].includes(card)),
  );
  const lifted = form.draft.lifted.filter((card) => loose.includes(card));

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
      onclick: () => enter(form, { lifted: toggled(lifted, card) }),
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
