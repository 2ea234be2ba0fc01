// A practice hand in play: what may be tapped, and the hint.

import { cardChip } from "../cards/card.js";
import { stakes } from "../cards/fields.js";
import { adviceView, allows } from "../cards/moves.js";
import { ask } from "../lib/api.js";
import { actions, button, failure } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { state, update } from "../lib/state.js";
import { titled } from "../lib/words.js";
import { computersHand, computersTurn, middle, myHand } from "./cards.js";
import { ME, play } from "./game.js";
import { shownSoFar } from "./pace.js";

/** @param {GameStanding} standing A hint, or a choice of card to knock with. */
function askedAt({ game }) {
  const about = `${game.seed}/${game.moves?.length}`;
  return state.decision.about === about ? state.decision : { about, hint: false, knock: false };
}

/** @type {(standing: GameStanding, changes: Partial<typeof state.decision>) => void} */
const askFor = (standing, changes) => update({ decision: { ...askedAt(standing), ...changes } });

/**
 * The button for a pass, gin or a knock. With several cards to knock on, it asks which.
 * @param {GameStanding} standing
 */
function moveButton(standing) {
  const { legal } = standing;
  if (allows(standing, "pass")) return button("Pass", () => play({ action: "pass" }));
  const gin = ["big_gin", "gin"]
    .map((way) => legal.find(({ action }) => action === way))
    .find(Boolean);
  if (gin) return button(titled(gin.action), () => play(gin), { class: "primary" });
  const knocks = legal.filter(({ action }) => action === "knock");
  if (knocks.length === 0) return null;
  const [only] = knocks;
  if (knocks.length === 1 && only.card) {
    return button(["Knock with ", cardChip(only.card)], () => play(only), { class: "primary" });
  }
  const { knock } = askedAt(standing);
  return button(knock ? "Play on" : "Knock", () => askFor(standing, { knock: !knock }), {
    class: !knock && "primary",
  });
}

/** @param {GameStanding} standing */
function whyNoKnock({ hand, knock_limit }) {
  const least = hand?.discards[0]?.deadwood;
  if (least === undefined) return "after you draw";
  if (knock_limit === 0) return "only with gin";
  return least > knock_limit ? `${least} is over ${knock_limit}` : "too many loose cards";
}

/** @param {GameStanding} standing */
function prompt(standing) {
  if (askedAt(standing).knock) return "Tap the card to knock with";
  if (allows(standing, "pass")) return allows(standing, "take") ? "Tap the pile, or pass" : "Pass";
  if (allows(standing, "draw_stock"))
    return `Tap the stock${allows(standing, "take") ? " or the pile" : ""}`;
  if (allows(standing, "big_gin")) return "All eleven meld: tap Big gin";
  if (allows(standing, "gin")) return "You have gin: tap Gin";
  return allows(standing, "discard") ? "Tap a card to throw it" : "You must knock";
}

/** @param {Advice} advice */
const moveOf = ({ best: { action, card, melds } }) => ({ action, card, melds });

/** @param {Advice} advice */
const hintView = (advice) =>
  adviceView(
    advice,
    button("Play it", () => play(moveOf(advice)), { class: "primary" }),
  );

/**
 * @param {Practice} practice
 * @param {GameStanding} standing
 * @param {Child} trouble
 */
export function table(practice, standing, trouble) {
  const [shown, move] = [shownSoFar(standing), practice.asking?.move];
  const isMyTurn = shown.isDone && !practice.asking && standing.to_play === ME;
  const thrown =
    move && !["take", "draw_stock"].includes(move.action)
      ? /** @type {Card | null} */ (move.card ?? null)
      : null;
  const { hint: wantsHint, knock: isKnocking } = askedAt(standing);
  const { reply, problem } = ask(
    "hint",
    "game",
    isMyTurn && wantsHint ? { ...standing.game, hint: "deep" } : null,
  );
  const hint = reply?.hint;

  /** @type {(action: LegalMove["action"], card?: Card) => object} */
  const offer = (action, card) => {
    const live = isMyTurn && allows(standing, action, card);
    // What the hint lifts plays the hint, with any melds that it lays down.
    const advised = hint?.best.action === action && (!card || hint.best.card === card) && hint;
    return {
      "aria-disabled": !live,
      onclick: () => live && play(advised ? moveOf(advised) : { action, card }),
      ...(advised && { class: "advised" }),
    };
  };
  /** @param {Card} card */
  const inHand = (card) => {
    const hinted = hint?.best.card === card && hint.best.action;
    // Any card that is put down would give big gin up.
    if (!hinted && allows(standing, "big_gin")) return { "aria-disabled": true, onclick() {} };
    const plain = allows(standing, "gin", card) ? "gin" : "discard";
    const action = isKnocking ? "knock" : hinted || plain;
    const isChoosing = isMyTurn && (isKnocking || allows(standing, "discard"));
    return { ...offer(action, card), "data-kept": isChoosing && !allows(standing, action, card) };
  };

  const said = trouble ?? failure(problem) ?? (hint && hintView(hint));
  return h(
    "div.felt.table",
    {},
    h(
      "div.opposite",
      {},
      // What is said takes the place of the cards' backs, and covers no card's face.
      said
        ? shown.theirs.length > 0 && h("p.took", {}, "It took ", shown.theirs.map(cardChip))
        : h(
            "div",
            {},
            computersHand(shown),
            h("p.hint", {}, stakes(standing.knock_limit, standing.multiplier)),
          ),
      !said && h("p.their-turn", { role: "status" }, !thrown && computersTurn(shown.moves)),
      h("div.said", { role: "status", tabindex: said ? 0 : null }, said),
    ),
    middle(standing, shown, thrown, offer),
    h("p.prompt", { role: "status" }, isMyTurn ? prompt(standing) : "\u00a0"),
    myHand(practice, standing, thrown, inHand),
    actions(
      button("Hint", () => askFor(standing, { hint: !wantsHint }), {
        disabled: !isMyTurn,
        "aria-pressed": wantsHint,
      }),
      (isMyTurn && moveButton(standing)) ||
        button(["Knock", isMyTurn && h("small", {}, whyNoKnock(standing))], () => {}, {
          disabled: true,
        }),
    ),
  );
}
