// A deal that is typed. The last card of a line may be the upcard.

/** @import { Typed } from "../cards/fields.js" */
/** @import { BatchAnalysis, Card } from "../lib/types.js" */
/** @import { Coaching } from "./hand.js" */
import { cardTyper, readTyped, refusal } from "../cards/fields.js";
import { Problem, send } from "../lib/api.js";
import { tabMemory } from "../lib/storage.js";
import { dealSize, needsUpcard, turnedUp } from "./hand.js";

/** Longer than any way to write one card. */
const LONGEST_CARD = 24;

const typing = tabMemory("deal", { typed: "" });

/**
 * Typed cards are read by the server, and go into the deal as it is by then.
 * @type {Coaching}
 */
let latest;

/** @param {Card[]} typed */
const dealWith = (typed) => [...new Set([...latest.hand.deal, ...typed])];

const wantsUpcard = () => needsUpcard(latest.game) && !latest.hand.first_upcard;

/**
 * The server sorts what it reads. So it is asked for the longest end of the line that is one card.
 * @param {string} line
 * @returns {Promise<{ card: Card, rest: string } | null>}
 */
async function lastCard(line) {
  const starts = [...Array(line.length).keys()].slice(-LONGEST_CARD);
  /** @type {BatchAnalysis | Problem} */
  const reply = await send("analyze/batch", { hands: starts.map((start) => line.slice(start)) });
  if (reply instanceof Problem) return null;
  const found = reply.results.findIndex((x) => x.deadwood_cards?.length === 1 && !x.melds?.length);
  const card = reply.results[found]?.deadwood_cards?.[0];
  return card ? { card, rest: line.slice(0, starts[found]) } : null;
}

/** @type {typeof readTyped} */
async function read(line) {
  const last = wantsUpcard() ? await lastCard(line.trim()) : null;
  const before =
    last && (/[\p{L}\p{N}]/u.test(last.rest) ? await readTyped(last.rest) : { cards: [] });
  if (before && "cards" in before && dealWith(before.cards).length === dealSize(latest)) {
    return { cards: before.cards, upcard: last.card };
  }
  return readTyped(line);
}

/** @param {Typed} typed */
function take({ cards, upcard = latest.hand.first_upcard ?? undefined }) {
  const [deal, first_upcard] = [dealWith(cards), upcard ?? null];
  const onPile = turnedUp(latest.game, first_upcard);
  const refused = refusal(deal, dealSize(latest), (card) => card === onPile && "the upcard");
  return refused ?? latest.change({ deal, first_upcard }, "typing cards");
}

const typer = cardTyper(read);

/** @param {Coaching} coaching */
export function dealTyper(coaching) {
  latest = coaching;
  return typer(typing, take);
}
