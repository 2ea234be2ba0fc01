// The first tap of a double tap changes the screen, and the second would land on whatever has come
// under the finger. So the second is dropped.

const WITHIN_MS = 350;
const WITHIN_PX = 20;

export function ignoreDoubleTaps() {
  /** @type {{ x: number, y: number, time: number, card: Element | null } | null} */
  let last = null;
  let isSecond = false;

  addEventListener("keydown", () => (isSecond = false), true);
  addEventListener(
    "pointerdown",
    ({ clientX: x, clientY: y, timeStamp: time, target }) => {
      const tapped = /** @type {Element} */ (target);
      // The deck never moves, so a tap on another of its cards is meant, however near and soon.
      const card = tapped.closest(".deck .card");
      const isNeighbour = card && last?.card?.isConnected && card !== last.card;
      const meant = isNeighbour || tapped.matches("[data-repeats], [type=text]");
      const near = last !== null && Math.hypot(x - last.x, y - last.y) < WITHIN_PX;
      isSecond = near && !meant && time - (last?.time ?? 0) < WITHIN_MS;
      if (!isSecond) last = { x, y, time, card };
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
