// The first tap of a double tap changes the screen, and the second would land on whatever has come
// under the finger. So the second is dropped.

const WITHIN_MS = 350;
/** Less than the distance between two cards of the deck. */
const WITHIN_PX = 20;

export function ignoreDoubleTaps() {
  /** @type {{ x: number, y: number, time: number } | null} */
  let last = null;
  let isSecond = false;

  addEventListener("keydown", () => (isSecond = false), true);
  addEventListener(
    "pointerdown",
    ({ clientX: x, clientY: y, timeStamp: time, target }) => {
      const meant = /** @type {Element} */ (target).matches("[data-repeats], [type=text]");
      const near = last !== null && Math.hypot(x - last.x, y - last.y) < WITHIN_PX;
      isSecond = near && !meant && time - (last?.time ?? 0) < WITHIN_MS;
      if (!isSecond) last = { x, y, time };
    },
    true,
  );
  for (const type of ["mousedown", "click"]) {
    const drop = (/** @type {Event} */ event) => {
      if (!isSecond) return;
      event.preventDefault();
      event.stopPropagation();
      isSecond = type !== "click";
    };
    addEventListener(type, drop, true);
  }
}
