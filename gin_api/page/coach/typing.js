// A deal that is typed. The last card of a line may be the upcard.

import { cardTyper, readTyped, refusal } from "../cards/fields.js";
import { ask } from "../lib/api.js";
import { state, update } from "../lib/state.js";
import { dealSize, needsUpcard, turnedUp } from "./hand.js";

/** Longer than any way to write one card. */
const LONGEST_CARD = 24;

/** @type {(coaching: Coaching, typed: Card[]) => Card[]} */
const dealWith = ({ hand }, typed) => [...new Set([...hand.deal, ...typed])];

/** @type {(coaching: Coaching, line: string) => Typed | Problem | null} */
function read(coaching, line) {
  if (!needsUpcard(coaching.game) || coaching.hand.first_upcard) return readTyped(line);
  // The server sorts what it reads. So it is asked for the longest end of the line that is one card.
  const starts = [...Array(line.length).keys()].slice(-LONGEST_CARD);
  const { reply, problem } = ask("last card", "analyze/batch", {
    hands: starts.map((x) => line.slice(x)),
  });
  if (!reply) return problem;
  const found = reply.results.findIndex((x) => x.deadwood_cards?.length === 1 && !x.melds?.length);
  if (found < 0) return readTyped(line);
  const rest = line.slice(0, starts[found]);
  const before = /[\p{L}\p{N}]/u.test(rest) ? readTyped(rest, "before the last") : { cards: [] };
  if (!before) return null;
  const isDeal =
    "cards" in before && dealWith(coaching, before.cards).length === dealSize(coaching);
  return isDeal ? { ...before, upcard: reply.results[found].deadwood_cards?.[0] } : readTyped(line);
}

/** @param {Coaching} coaching */
export function dealTyper(coaching) {
  const type = (/** @type {string} */ typedDeal) => update({ typedDeal });
  /** @type {(typed: Typed, rest: string) => string | void} */
  function take({ cards, upcard }, rest) {
    const [deal, first_upcard] = [dealWith(coaching, cards), upcard ?? coaching.hand.first_upcard];
    const onPile = turnedUp(coaching.game, first_upcard);
    const refused = refusal(deal, dealSize(coaching), (card) => card === onPile && "the upcard");
    return refused ?? (coaching.change({ deal, first_upcard }, "typing cards"), type(rest));
  }
  return cardTyper("deal", state.typedDeal, type, take, (line) => read(coaching, line.trim()));
}
