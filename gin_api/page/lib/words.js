// How the API's names and numbers read to a player.

const SPECIAL = new Map([
  ["eaai", "EAAI"],
  ["nine_card", "Nine-card"],
  ["club_hollywood", "Club Hollywood"],
]);

/**
 * `big_gin` reads "Big gin".
 * @param {string} name
 */
export const titled = (name) =>
  SPECIAL.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * "North knocks", but "You knock".
 * @param {string} name
 * @param {string} verb
 */
export const does = (name, verb) => `${name} ${verb}${name === "You" ? "" : "s"}`;

/** @param {number} amount In no currency: the table knows its own. */
export const money = (amount) =>
  amount.toLocaleString(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 6 });

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @param {number} points */
export const signed = (points) =>
  `${points <= -0.05 ? "−" : points >= 0.05 ? "+" : ""}${Math.abs(points).toFixed(1)}`;

const LIST = new Intl.ListFormat("en-GB");

/** @param {(string | number)[]} items */
export const listed = (items) => LIST.format(items.map(String));

/** @type {Record<string, string>} */
const PIPS = { S: "♠", H: "♥", C: "♣", D: "♦" };

/**
 * `TH` reads "10♥".
 * @param {string} card
 */
export const printed = ([rank, suit]) => (rank === "T" ? "10" : rank) + PIPS[suit];

/**
 * A sentence with its cards printed. What it quotes is left alone, being a name or what was typed.
 * @param {string} sentence
 */
export const withPips = (sentence) =>
  sentence.replace(/"(?:\\.|[^"])*"|\b([A2-9TJQK][CDHS])\b/g, (found, card) =>
    card ? printed(card) : found,
  );

/**
 * @param {string} text
 * @returns {number | null} Null unless it is digits alone: "2.5" is neither 2 nor 25.
 */
export const wholeNumber = (text) => (/^\s*\d+\s*$/.test(text) ? Number(text) : null);
