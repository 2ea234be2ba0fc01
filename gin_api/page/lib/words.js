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

/** @param {number} chance Only what is certain is 0% or 100%. */
export const percent = (chance) =>
  `${chance % 1 ? Math.min(Math.max(Math.round(chance * 100), 1), 99) : chance * 100}%`;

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

/**
 * Names in so many letters at most, by the first way of shortening that tells them apart.
 * @type {(names: string[], most: number) => string[]}
 */
export function shortened(names, most) {
  const half = Math.floor(most / 2);
  /** @type {((name: string, place: number) => string[])[]} */
  const ways = [
    (name) => [...(name.includes(" & ") ? name.replace(/(\S)\S*\s*/gu, "$1") : name.split(" ")[0])],
    (name) => [...(name.split(" ").at(-1) ?? "")],
    (name) => [...[...name].slice(0, most - 1), "…"],
    (name) => [...[...name].slice(0, most - half - 1), "…", ...[...name].slice(-half)],
    (name, place) => [...[...name].slice(0, most - 2), " ", String(place + 1)],
  ];
  const tried = ways.map((way) => names.map((x, k) => ([...x].length > most ? way(x, k) : [...x])));
  const fits = (/** @type {string[][]} */ all) =>
    all.every((x) => x.length <= most) && new Set(all.map(String)).size === all.length;
  return (tried.find(fits) ?? tried[2]).map((letters) => letters.join(""));
}
