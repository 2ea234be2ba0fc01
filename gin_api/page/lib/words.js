// How the API's names and numbers read to a player.

const SPECIAL = new Map([
  ["eaai", "EAAI"],
  ["nine_card", "Nine-card"],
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

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @param {number} points */
export const signed = (points) => `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(1)}`;
