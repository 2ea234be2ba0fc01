// The editors for a coached hand's deal and turns. Each change is stored at once, even one that
// leaves the hand impossible for now: the server then says where.

/** @import { Child } from "../lib/dom.js" */
/** @import { Card } from "../lib/types.js" */
/** @import { Turn } from "../saved/format.js" */
/** @import { Coaching } from "./hand.js" */
import { deckGrid } from "../cards/deck.js";
import { layoutOf } from "../cards/layout.js";
import { leaveFor } from "../lib/address.js";
import { actions, button, checkbox, choice, titleBar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { printed } from "../lib/words.js";
import { dealBoard, dealTyper, seatFields } from "./deal.js";
import { dealsEleven, nameOf, roleOf, ROLES, spliced, UNSEEN } from "./hand.js";
import { refereesWord, standingOf } from "./referee.js";

const DRAWS = { stock: "Stock", pile: "Pile", pass: "Passed" };

/**
 * Which of a turn's two cards the deck is picking.
 * @type {{ at: string, slot: "card" | "discard" } | null}
 */
let picking = null;

/**
 * @param {Coaching} coaching
 * @param {number} index
 */
function insertTurn(coaching, index) {
  const { hand, first, address, change } = coaching;
  const before = hand.history[index - 1];
  const player = before
    ? ROLES[(ROLES.indexOf(before.player) + 1) % hand.seats.length]
    : roleOf(hand, first);
  change(spliced(hand, index, 0, { player, draw: "stock" }), `inserting turn ${index + 1}`);
  picking = null;
  leaveFor(`${address}/turn/${index + 1}`);
}

/**
 * @param {Coaching} coaching
 * @param {number} index
 * @param {Card} [doubted] A card that the player came to replace.
 */
function turnFields(coaching, index, doubted) {
  const { game, hand, change } = coaching;
  const turn = hand.history[index];
  const mine = turn.player === ROLES[0];
  /** @param {Partial<Turn>} changes */
  const alter = (changes) =>
    change(
      spliced(hand, index, 1, { ...turn, melds: undefined, ...changes }),
      `changing turn ${index + 1}`,
    );

  /** @param {Turn["draw"]} draw */
  const setDraw = (draw) =>
    alter({
      draw,
      card: undefined,
      ...(draw === "pass" && { discard: undefined, knock: undefined, big_gin: undefined }),
    });
  /** @type {Turn["draw"][]} */
  const draws = [
    "stock",
    "pile",
    "pass",
    ...(index === 0 && (dealsEleven(game) || !turn.draw) ? [undefined] : []),
  ];

  /** @type {("card" | "discard")[]} */
  const slots = mine && turn.draw === "stock" ? ["card", "discard"] : ["discard"];
  const likeliest = turn.card && turn.card !== doubted ? "discard" : slots[0];
  if (picking?.at !== location.hash || !slots.includes(picking.slot)) {
    picking = { at: location.hash, slot: turn.discard ? likeliest : slots[0] };
  }
  const { slot } = picking;
  const aim = (/** @type {typeof slot} */ next) => (picking = { at: location.hash, slot: next });
  const slotName = (/** @type {typeof slot} */ name) => {
    const card = turn[name];
    return `${name === "card" ? "Drawn" : "Discard"}: ${card && card !== UNSEEN ? printed(card) : (card ?? "none")}`;
  };
  const tap = (/** @type {Card} */ card) => {
    alter({ [slot]: card, ...(slot === "discard" && { big_gin: undefined }) });
    if (!turn.discard) aim("discard");
  };

  return [
    choice(
      "Whose turn",
      ROLES.slice(0, hand.seats.length),
      turn.player,
      (player) => alter({ player, card: undefined }),
      (role) => nameOf(hand, role),
    ),
    choice("Drew from", draws, turn.draw, setDraw, (draw) => (draw ? DRAWS[draw] : "No draw")),
    turn.draw !== "pass" &&
      h(
        "div.felt",
        {},
        slots.length > 1
          ? choice("Tap the right card", slots, slot, aim, slotName)
          : h("p.prompt", {}, "Tap the right discard"),
        deckGrid("The right card", (card) => ({ picked: card === turn[slot] }), tap),
      ),
    turn.draw !== "pass" &&
      h(
        "div",
        {},
        !mine &&
          checkbox("I did not see the discard", turn.discard === UNSEEN, (missed) =>
            alter({ discard: missed ? UNSEEN : undefined }),
          ),
        (index === hand.history.length - 1 || turn.knock || turn.big_gin) &&
          checkbox("Knocked", Boolean(turn.knock || turn.big_gin), (knock) =>
            alter({ knock: knock || undefined, big_gin: undefined }),
          ),
      ),
    actions(
      button("Insert before", () => insertTurn(coaching, index)),
      button("Insert after", () => insertTurn(coaching, index + 1)),
    ),
  ];
}

/**
 * The editor that an address names, if it names one.
 * @param {Coaching} coaching
 * @param {string[]} address Either `deal` or `turn` and its number, then perhaps a doubted card.
 * @param {Child[]} tools
 */
export function editor(coaching, [part, ...rest], tools) {
  const index = Number(rest[0]) - 1;
  const ofTurn = part === "turn" && index in coaching.hand.history;
  if (!ofTurn && part !== "deal") return null;
  const fields = ofTurn
    ? turnFields(coaching, index, rest[1])
    : [
        dealBoard(coaching, layoutOf(coaching.hand.deal), rest[0]),
        dealTyper(coaching),
        seatFields(coaching),
      ];
  const { problem } = standingOf(coaching);
  const remove = () => {
    coaching.change(spliced(coaching.hand, index, 1), `removing turn ${index + 1}`);
    leaveFor(coaching.address);
  };
  return h(
    "div.narrow",
    {},
    titleBar(ofTurn ? `Turn ${index + 1}` : "The deal", ...tools),
    h(
      "div.panel.entry",
      {},
      fields,
      h(
        "div.form-foot",
        {},
        refereesWord(coaching, problem, ofTurn ? index : "deal", leaveFor),
        actions(
          ofTurn && button("Remove", remove, { class: "danger" }),
          button("Done", () => leaveFor(coaching.address), { class: "primary" }),
        ),
      ),
    ),
  );
}
