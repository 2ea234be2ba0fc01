// Where the cards' names go on a picture. In a fan the corners are closer than a finger is wide.
// Lengths are in hundredths of the picture's frame's width.

/** @typedef {{ x: number, y: number }} Point */

const WIDTH = 10;
const HEIGHT = 7.5;
/** A name keeps this far from every corner, so that the print can still be read. */
const CLEARANCE = 1.5;
const STEP = 2.5;
const REACH = 16;

const steps = Array.from({ length: 2 * REACH + 1 }, (_, k) => (k - REACH) * STEP);
/** Nearest first, and above or below rather than beside, as a row of cards leaves room there. */
const OFFSETS = steps
  .flatMap((y) => steps.map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(1.5 * a.x, a.y) - Math.hypot(1.5 * b.x, b.y));

/** @type {(a: Point, b: Point, across: number, down: number) => boolean} */
const within = (a, b, across, down) => Math.abs(a.x - b.x) < across && Math.abs(a.y - b.y) < down;

/**
 * @param {Point[]} corners
 * @param {number} height The frame's.
 * @returns {Point[]} The middle of each corner's label.
 */
export function labelPlaces(corners, height) {
  /** @type {Point[]} */
  const places = [];
  const isFree = (/** @type {Point} */ place) =>
    within(place, { x: 50, y: height / 2 }, (100 - WIDTH) / 2, (height - HEIGHT) / 2) &&
    !places.some((other) => within(place, other, WIDTH, HEIGHT)) &&
    !corners.some((at) => within(place, at, WIDTH / 2 + CLEARANCE, HEIGHT / 2 + CLEARANCE));
  for (const corner of corners) {
    const moved = (/** @type {Point} */ { x, y }) => ({ x: corner.x + x, y: corner.y + y });
    places.push(moved(OFFSETS.find((offset) => isFree(moved(offset))) ?? OFFSETS[0]));
  }
  return places;
}
