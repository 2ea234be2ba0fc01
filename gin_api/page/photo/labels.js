// Where the cards' names go on a picture. In a fan the corners are closer than a finger is wide.
// Lengths are in hundredths of the width of the picture's frame.

/** @typedef {{ x: number, y: number }} Point */

const WIDTH = 7.4;
const HEIGHT = 10.4;
/** From a corner to its name, so that the print can still be read. */
const ASIDE = 11;
const ROUNDS = 150;

/** @type {(points: Point[], axis: "x" | "y") => [number, number]} */
export const extent = (points, axis) => [
  Math.min(...points.map((point) => point[axis])),
  Math.max(...points.map((point) => point[axis])),
];

/** @type {(value: number, low: number, high: number) => number} */
export const clamped = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * A name starts beside its hand's row of corners. Those that overlap then push each other apart
 * along the row, in their corners' order.
 * @param {(Point & { hand: number | null })[]} corners
 * @param {number} height The frame's.
 * @returns {Point[]} The middle of each corner's label.
 */
export function labelPlaces(corners, height) {
  const axes = corners.map(({ hand }) => {
    const row = corners.filter((corner) => corner.hand === hand);
    const [[left, right], [top, bottom]] = [extent(row, "x"), extent(row, "y")];
    return right - left >= (bottom - top) * 0.6 ? "x" : "y";
  });
  const places = corners.map(({ x, y }, k) =>
    axes[k] === "x" ? { x, y: y + ASIDE } : { x: x + ASIDE, y },
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, a] of places.entries()) {
      for (const [j, b] of places.slice(0, i).entries()) {
        const overlap = { x: WIDTH - Math.abs(a.x - b.x), y: HEIGHT - Math.abs(a.y - b.y) };
        if (overlap.x <= 0 || overlap.y <= 0) continue;
        // In the end they part by the shortest way, as a row may be too long for the frame.
        const inOrder = round < ROUNDS / 2 && corners[i].hand === corners[j].hand;
        const [from, to] = inOrder ? [corners[j], corners[i]] : [b, a];
        const axis = inOrder ? axes[i] : overlap.x < overlap.y ? "x" : "y";
        const push = (to[axis] < from[axis] ? -1 : 1) * (overlap[axis] / 2 + 0.01);
        a[axis] += push;
        b[axis] -= push;
      }
      a.x = clamped(a.x, WIDTH / 2, 100 - WIDTH / 2);
      a.y = clamped(a.y, HEIGHT / 2, height - HEIGHT / 2);
    }
  }
  return places;
}
