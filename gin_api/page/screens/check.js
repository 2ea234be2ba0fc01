// Check a hand: its melds, its deadwood, and whether it may knock.

import { cardChip, cardFace, FULL_HAND, toggled } from "../cards/card.js";
import { deckGrid } from "../cards/deck.js";
import {
  cardTyper,
  multiplierOf,
  refusal,
  stakes,
  upcardField,
  upcardMatters,
} from "../cards/fields.js";
import { arranged, fan, layoutView } from "../cards/layout.js";
import { ask } from "../lib/api.js";
import { button, failure, notice, remarkBeside, select, titleBar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { askPresets } from "../lib/presets.js";
import { remark, state, update } from "../lib/state.js";
import { counted, titled } from "../lib/words.js";
import { albumViews, closeAlbum, oneHand } from "../photo/album.js";
import { readCards } from "../photo/camera.js";
import { currentGame, currentId } from "../saved/current.js";

const THIS_GAME = "game";

/** @param {Partial<typeof state.check>} changes */
const changeCheck = (changes) => update({ check: { ...state.check, ...changes } });

/** @type {(cards: Card[], typed?: string) => string | void} */
const hold = (cards, typed = state.check.typed) =>
  refusal(cards, FULL_HAND + 1) ?? changeCheck({ cards, typed });

/** An upcard belongs to one deal, so it lapses when the table moves on to the next. */
function theDeal() {
  const game = currentGame();
  const coachs = game?.coach?.first_upcard ?? null;
  const deal = String([currentId(), game?.hands.length, coachs]);
  return { deal, upcard: state.check.deal === deal ? state.check.upcard || null : coachs };
}

/** The rules of the game on the table, unless a preset is chosen instead. */
function rulesInUse() {
  const game = currentGame();
  const { reply, problem } = askPresets();
  const { presets = {}, default: usual = "" } = reply ?? {};
  const name = state.check.rules || (game ? THIS_GAME : usual);
  /** @type {[string, string][]} */
  const options = Object.keys(presets).map((preset) => [preset, titled(preset)]);
  if (game) options.unshift([THIS_GAME, "This game’s"]);
  const choose = (/** @type {string} */ value) =>
    changeCheck({ rules: value === THIS_GAME ? "" : value });
  const rules = name === THIS_GAME ? game?.rules : presets[name];
  return { rules, problem: rules ? null : problem, field: select("Rules", options, name, choose) };
}

/**
 * With eleven cards, the discard that the verdict is about.
 * @param {Analysis | null} analysis
 */
const discardOf = (analysis) =>
  analysis && !analysis.big_gin
    ? (analysis.discards.find((option) => option.can_knock) ?? analysis.discards[0])
    : undefined;

/** @param {Analysis} analysis */
function headline({ hand, big_gin, gin, can_knock }) {
  if (hand.length < FULL_HAND) return `${counted(FULL_HAND - hand.length, "card")} to go`;
  if (big_gin) return "Big gin!";
  if (gin) return "Gin!";
  return can_knock ? "You may knock" : "You may not knock yet";
}

/** @param {Analysis} analysis */
function verdict(analysis) {
  const { hand, knock_limit, can_knock, rules } = analysis;
  const discard = discardOf(analysis);
  const { deadwood, deadwood_cards: loose } = discard ?? analysis;
  const count = discard
    ? ["Discard ", cardChip(discard.card), ` for deadwood ${deadwood}`]
    : [`Deadwood ${deadwood}`];
  const most = rules.max_deadwood_cards ?? Infinity;
  const tooLoose = hand.length >= FULL_HAND && !can_knock && loose.length > most;
  const why = `${counted(loose.length, "card")} unmelded, and a knock may leave only ${most}`;
  return h(
    "div.result",
    { class: can_knock && "good" },
    h("p.headline", {}, headline(analysis)),
    h("p", {}, count),
    h("p", {}, tooLoose ? why : stakes(knock_limit, multiplierOf(rules, theDeal().upcard))),
  );
}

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
  const [{ cards, typed }, { deal, upcard }] = [state.check, theDeal()];
  const { rules, field, problem } = rulesInUse();
  const asksUpcard = rules !== undefined && upcardMatters(rules);
  const needsUpcard = asksUpcard && !upcard;
  const ready = rules && cards.length > 0 && !needsUpcard;
  const answer = ask(
    "check",
    "analyze",
    ready ? { hand: cards, rules, first_upcard: asksUpcard ? upcard : null } : null,
  );
  const analysis = answer.reply;
  const discard = discardOf(analysis);
  const toggle = (/** @type {Card} */ card) => {
    if (hold(toggled(cards, card)))
      remark({ beside: "hand", text: "A hand has at most 11 cards. Tap one to put it back." });
  };
  const held = (/** @type {Card} */ card) =>
    cardFace(card, { note: "put back", onclick: () => toggle(card) });
  const waiting = () => {
    if (needsUpcard) return notice("What was the upcard?", "These rules need it. Choose it below.");
    if (cards.length > 0) return h("div.result", {}, h("p.late", {}, "Checking…"));
    return notice("Tap your cards", "Ten of them, or eleven after a draw.");
  };
  const clear = () => {
    changeCheck({ cards: [], upcard: "", typed: "", deal });
    closeAlbum("check");
  };
  const { camera, pictures, mender } = albumViews({
    screen: "check",
    about: deal,
    label: "Photograph your hand",
    holders: [{ name: "your hand", cards, most: FULL_HAND }],
    put: ([hand]) => hold(hand),
    read: (picture) => readCards(picture, {}),
    share: (photo) => oneHand(photo.cards, FULL_HAND + 1),
  });

  return h(
    "div.columns",
    {},
    titleBar("Check a hand", button("Clear", clear, { disabled: cards.length === 0 && !upcard })),
    h(
      "div.stack",
      {},
      h(
        "div.verdict",
        { role: "status" },
        remarkBeside("hand") ??
          failure(problem ?? answer.problem) ??
          (analysis ? verdict(analysis) : waiting()),
      ),
      h(
        "div.felt",
        {},
        layoutView(
          discard ?? arranged(cards, answer.latest),
          held,
          discard && fan("Discard", [held(discard.card)]),
        ),
        pictures,
        mender ?? deckGrid("Your cards", (card) => ({ picked: cards.includes(card) }), toggle),
        camera,
      ),
    ),
    h(
      "div.stack",
      {},
      h(
        "div.panel",
        {},
        asksUpcard && upcardField(upcard, (card) => changeCheck({ upcard: card ?? "", deal })),
        cardTyper(
          "check",
          typed,
          (text) => changeCheck({ typed: text }),
          (more, rest) => hold([...new Set([...cards, ...more.cards])], rest),
        ),
        field,
      ),
      analysis?.discards.length ? discardList(analysis.discards) : null,
      analysis?.alternatives.length && !discard ? alternatives(analysis.alternatives) : null,
    ),
  );
}
