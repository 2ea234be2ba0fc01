// Check a hand: its melds, its deadwood, and whether it may knock.

/** @import { Answer } from "../lib/api.js" */
/** @import { Analysis, Card, Alternative } from "../lib/types.js" */
import { cardChip, cardFace, FULL_HAND, toggled } from "../cards/card.js";
import { deckGrid } from "../cards/deck.js";
import { cardTyper, refusal, upcardField, upcardMatters } from "../cards/fields.js";
import { arranged, layoutView } from "../cards/layout.js";
import { question } from "../lib/api.js";
import { button, failure, select, titleBar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted, titled } from "../lib/words.js";
import { currentGame } from "../saved/current.js";
import { askPresets } from "./setup.js";

const THIS_GAME = "game";

/** @type {Card[]} */
let cards = [];
/** @type {Card | null} */
let upcard = null;
/** @type {string | null} */
let chosenRules = null;

const typer = cardTyper();
/** @type {(body: object) => Answer<Analysis>} */
const askAnalysis = question("analyze");

/** @param {Card[]} hand */
function hold(hand) {
  const refused = refusal(hand, FULL_HAND + 1);
  if (!refused) cards = hand;
  return refused ?? undefined;
}

/** The rules of the game on the table, unless a preset is chosen instead. */
function rulesInUse() {
  const game = currentGame();
  const { presets = {}, default: usual = "" } = askPresets().reply ?? {};
  const name = chosenRules ?? (game ? THIS_GAME : usual);
  /** @type {[string, string][]} */
  const options = Object.keys(presets).map((preset) => [preset, titled(preset)]);
  if (game) options.unshift([THIS_GAME, "This game’s"]);
  return {
    rules: (name === THIS_GAME ? game?.rules : presets[name]) ?? {},
    field: select("Rules", options, name, (value) => (chosenRules = value)),
  };
}

/** @param {Analysis} analysis */
function headline({ hand, big_gin, gin, can_knock }) {
  if (hand.length < FULL_HAND) return `${counted(FULL_HAND - hand.length, "card")} to go`;
  if (big_gin) return "Big gin!";
  if (gin) return "Gin!";
  return can_knock ? "You may knock" : "You may not knock yet";
}

/** @param {Analysis} analysis */
function verdict(analysis) {
  const { deadwood, knock_limit, discards, can_knock, big_gin } = analysis;
  const discard = big_gin ? null : (discards.find((option) => option.can_knock) ?? discards[0]);
  const count = discard
    ? ["Discard ", cardChip(discard.card), ` for deadwood ${discard.deadwood}`]
    : [`Deadwood ${deadwood}`];
  return h(
    "div.result",
    { class: can_knock && "good" },
    h("p.headline", {}, headline(analysis)),
    h("p", {}, count, ` · knock limit ${knock_limit}`),
  );
}

/**
 * @param {string} title
 * @param {string} text
 */
const prompt = (title, text) => h("div.result", {}, h("p.headline", {}, title), h("p", {}, text));

/** @param {Analysis["discards"]} discards */
function discardList(discards) {
  const items = discards.map(({ card, deadwood, can_knock, gin }) =>
    h(
      "li",
      {},
      cardChip(card),
      ` leaves ${deadwood} `,
      can_knock && h("em.badge", {}, gin ? "gin" : "knock"),
    ),
  );
  return h("section.panel", {}, h("h2", {}, "Every discard"), h("ul.pairs", {}, items));
}

/** @param {Alternative[]} layouts */
function alternatives(layouts) {
  const views = layouts.map((layout) => layoutView(layout));
  return h("section.felt", {}, h("h2", {}, "Just as low"), views);
}

export function checkScreen() {
  const { rules, field } = rulesInUse();
  const needsUpcard = upcardMatters(rules) && !upcard;
  const answer =
    cards.length > 0 && !needsUpcard
      ? askAnalysis({ hand: cards, rules, first_upcard: upcard ?? undefined })
      : null;
  const analysis = answer?.latest;
  const toggle = (/** @type {Card} */ card) => hold(toggled(cards, card));
  const held = (/** @type {Card} */ card) =>
    cardFace(card, { note: "put back", onclick: () => toggle(card) });
  const waiting = needsUpcard
    ? prompt("What was the upcard?", "These rules need it. Choose it below.")
    : prompt("Tap your cards", "Ten of them, or eleven after a draw.");

  return h(
    "div.columns",
    {},
    titleBar(
      "Check a hand",
      button("Clear", () => hold([]), { disabled: cards.length === 0 }),
    ),
    h(
      "div.stack",
      {},
      h(
        "div.verdict",
        { role: "status", "aria-busy": Boolean(analysis && !answer.reply) },
        failure(answer) ?? (analysis ? verdict(analysis) : waiting),
      ),
      h(
        "div.felt",
        {},
        layoutView(arranged(cards, analysis), held),
        deckGrid("Your cards", (card) => ({ picked: cards.includes(card) }), toggle),
      ),
    ),
    h(
      "div.stack",
      {},
      h(
        "div.panel",
        {},
        typer((typed) => hold([...new Set([...cards, ...typed])])),
        field,
        upcardMatters(rules) && upcardField(upcard, (card) => (upcard = card)),
      ),
      analysis?.discards.length ? discardList(analysis.discards) : null,
      analysis?.alternatives.length ? alternatives(analysis.alternatives) : null,
    ),
  );
}
