// The editors for a coached hand's deal and turns. Each change is stored at once, even one that
// leaves the hand impossible for now: the server then says where.

import { deckGrid } from "../cards/deck.js";
import { layoutOf } from "../cards/layout.js";
import { leaveFor } from "../lib/address.js";
import { actions, button, checkbox, choice, titleBar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { state, update } from "../lib/state.js";
import { printed } from "../lib/words.js";
import { dealerFor, roundFrom } from "../score/seating.js";
import { dealBoard, seatFields } from "./deal.js";
import { dealsEleven, ME, nameOf, playedBefore, roleOf, ROLES, spliced, UNSEEN } from "./hand.js";
import { recordWarning, standingOf, turnAtFault } from "./referee.js";
import { dealTyper } from "./typing.js";

const DRAWS = { stock: "Stock", pile: "Pile", pass: "Passed" };

/**
 * Insert the turns that bring the play round to the one that follows: a whole round, unless a
 * single turn is missing there.
 * @param {Coaching} coaching
 * @param {number} place
 */
function insertTurns(coaching, place) {
  const { hand, first, address, change } = coaching;
  const [{ history }, roles] = [hand, ROLES.slice(0, hand.seats.length)];
  // Nobody draws until the opening passes are over.
  const opened = history.findIndex(({ draw }) => draw !== "pass");
  const index = Math.max(place, opened < 0 ? history.length : opened);
  const before = playedBefore(history, index);
  const round = roundFrom(roles, before?.player ?? dealerFor(roles, roleOf(hand, first)));
  const count = index < history.length ? round.indexOf(history[index].player) || round.length : 1;
  const turns = round
    .slice(0, count)
    .map((player) => ({ player, draw: /** @type {const} */ ("stock") }));
  change(
    spliced(hand, index, 0, ...turns),
    `inserting ${count > 1 ? "a round at " : ""}turn ${index + 1}`,
  );
  update({ slot: null });
  leaveFor(`${address}/turn/${index + 1}`);
}

/**
 * Whether a turn was inserted, and has yet to be filled in.
 * @param {Coaching} coaching
 * @param {number} index
 */
const isBlank = ({ hand: { history } }, index) =>
  index < history.length - 1 && history[index].draw !== "pass" && !history[index].discard;

/**
 * @param {Coaching} coaching
 * @param {number} index
 * @param {Card} [doubted] A card that the player came to replace.
 */
function turnFields(coaching, index, doubted) {
  const { game, hand, change } = coaching;
  const turn = hand.history[index];
  const mine = turn.player === ME;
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
  const aimed = slots.find((x) => state.slot?.at === location.hash && x === state.slot.slot);
  const slot = aimed ?? (turn.discard && slots.length > 1 ? likeliest : slots[0]);
  const aim = (/** @type {typeof slot} */ next) =>
    update({ slot: { at: location.hash, slot: next } });
  const slotName = (/** @type {typeof slot} */ name) => {
    const card = turn[name];
    return `${name === "card" ? "Drawn" : "Discard"}: ${card && card !== UNSEEN ? printed(card) : (card ?? "none")}`;
  };
  const tap = (/** @type {Card} */ card) => {
    alter({ [slot]: card, ...(slot === "discard" && { big_gin: undefined }) });
    aim(turn.discard ? slot : "discard");
  };

  return [
    h(
      "div.brief",
      {},
      choice(
        "Whose turn",
        ROLES.slice(0, hand.seats.length),
        turn.player,
        (player) => alter({ player, card: undefined }),
        (role) => nameOf(hand, role),
      ),
      choice("Drew from", draws, turn.draw, setDraw, (draw) => (draw ? DRAWS[draw] : "No draw")),
    ),
    turn.draw !== "pass" &&
      h(
        "div.felt",
        {},
        slots.length > 1
          ? h("div.brief", {}, choice("Tap the right card", slots, slot, aim, slotName))
          : h("p.prompt", {}, "Tap the right discard"),
        deckGrid("The right card", (card) => ({ picked: card === turn[slot] }), tap),
      ),
    turn.draw !== "pass" &&
      h(
        "div.ticks",
        {},
        !mine &&
          checkbox("Discard not seen", turn.discard === UNSEEN, (missed) =>
            alter({ discard: missed ? UNSEEN : undefined }),
          ),
        (index === hand.history.length - 1 || turn.knock || turn.big_gin) &&
          checkbox("Knocked", Boolean(turn.knock || turn.big_gin), (knock) =>
            alter({ knock: knock || undefined, big_gin: undefined }),
          ),
      ),
    actions(
      button("Insert before", () => insertTurns(coaching, index)),
      button("Insert after", () => insertTurns(coaching, index + 1)),
    ),
  ];
}

/**
 * The editor that an address names, if it names one.
 * @param {Coaching} coaching
 * @param {string[]} address Either `deal` or `turn` and its number, then perhaps a doubted card.
 * @param {Child[]} tools
 * @param {Child} [instead] A button in place of Done.
 */
export function editor(coaching, [edited, ...rest], tools, instead) {
  const index = Number(rest[0]) - 1;
  const ofTurn = edited === "turn" && index in coaching.hand.history;
  if (!ofTurn && edited !== "deal") return null;
  const fields = ofTurn
    ? turnFields(coaching, index, rest[1])
    : [
        dealBoard(coaching, layoutOf(coaching.hand.deal, coaching.game.rules), rest[0]),
        dealTyper(coaching),
        seatFields(coaching),
      ];
  const { problem } = standingOf(coaching);
  const hasNext = ofTurn && isBlank(coaching, index + 1);
  // That an inserted turn is still blank is no news.
  const isExpected =
    ofTurn && [index, index + 1].some((x) => turnAtFault(problem) === x && isBlank(coaching, x));
  const next = () => leaveFor(hasNext ? `${coaching.address}/turn/${index + 2}` : coaching.address);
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
        !isExpected && recordWarning(coaching, problem, ofTurn ? index : "deal", leaveFor),
        actions(
          ofTurn && button("Remove", remove, { class: "danger" }),
          instead ?? button(hasNext ? "Next turn" : "Done", next, { class: "primary" }),
        ),
      ),
    ),
  );
}
