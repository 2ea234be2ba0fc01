// A picture with each card's name on it.

import { cardFace } from "../cards/card.js";
import { h } from "../lib/dom.js";
import { clamped, extent, labelPlaces } from "./labels.js";

/**
 * @typedef {object} Mark One corner in a picture. The form alone says whose card it is.
 * @property {Card} card
 * @property {Card[]} alternatives
 * @property {boolean} sure
 * @property {number | null} hand
 * @property {Point} corner
 * @property {Point} label
 *
 * @typedef {{ url: string, place: object, height: number, marks: Mark[], isInDoubt: boolean }} Picture
 * @typedef {{ name: string, cards: Card[], most: number }} Holder Somewhere that cards can go.
 */

export const SURE = 0.9;
/** The frame's height for a width of 100, so that the deck beneath it stays in sight. */
const [LOWEST, TALLEST] = [45, 95];
/** How much of the picture shows round the cards' corners, as a share of its longer edge. */
const MARGIN = 0.14;

/**
 * The frame shows the part of the picture that has the cards.
 * @param {Blob} blob
 * @param {Photo} photo
 * @returns {Picture}
 */
export function marked(blob, { cards, doubtful, hands_doubtful, width, height }) {
  const seen = [...cards, ...doubtful].sort((a, b) => a.at[0] - b.at[0]);
  const pixels = seen.map(({ at: [x, y] }) => ({ x: x * width, y: y * height }));
  const margin = MARGIN * Math.max(width, height);
  /** @type {(axis: "x" | "y", edge: number) => number[]} */
  const shown = (axis, edge) =>
    extent(pixels, axis).map((end, k) => clamped(end + (k ? margin : -margin), 0, edge));
  const [[left, right], [top, bottom]] = [shown("x", width), shown("y", height)];
  const frame = clamped((100 * (bottom - top)) / (right - left), LOWEST, TALLEST);
  const scale = Math.min(100 / (right - left), frame / (bottom - top));
  const [x, y] = [(100 - (left + right) * scale) / 2, (frame - (top + bottom) * scale) / 2];
  const corners = pixels.map((at, k) => ({
    x: x + at.x * scale,
    y: y + at.y * scale,
    hand: seen[k].hand,
  }));
  const labels = labelPlaces(corners, frame);
  const marks = seen.map(({ card, alternatives, confidence, hand }, k) => {
    const sure = confidence >= SURE;
    return { card, alternatives, sure, hand, corner: corners[k], label: labels[k] };
  });
  const place = { "--left": x, "--top": y, "--width": width * scale };
  return { url: URL.createObjectURL(blob), place, height: frame, marks, isInDoubt: hands_doubtful };
}

/** @type {(holders: Holder[], card: Card) => number} */
export const holderOf = (holders, card) => holders.findIndex(({ cards }) => cards.includes(card));

/**
 * @param {Picture} picture
 * @param {Holder[]} holders
 * @param {Mark | null} mending
 * @param {(mark: Mark) => void} choose
 */
export function pictureView({ url, place, height, marks }, holders, mending, choose) {
  const lines = marks.map(({ corner, label }) =>
    h("line", { x1: corner.x, y1: corner.y, x2: label.x, y2: label.y }),
  );
  const labels = marks.map((mark) => {
    const holder = holderOf(holders, mark.card);
    const doubt = holder < 0 ? "left out" : !mark.sure && "doubtful";
    return cardFace(mark.card, {
      class: `mark holder-${holder} ${doubt ? doubt.replace(" ", "-") : ""}`,
      note: [holders[holder]?.name, doubt].filter(Boolean).join(", "),
      style: { "--x": mark.label.x, "--y": mark.label.y },
      "aria-pressed": mark === mending,
      onclick: () => choose(mark),
    });
  });
  return h(
    "div.picture",
    { key: url, role: "group", "aria-label": "The picture", style: { "--height": height } },
    h("img", { src: url, alt: "", style: place }),
    h("svg", { viewBox: `0 0 100 ${height}`, "aria-hidden": true }, lines),
    labels,
  );
}

/**
 * One corner, enlarged.
 * @param {Picture} picture
 * @param {Mark} mark
 */
export const loupe = ({ url, place }, { corner }) =>
  h(
    "div.loupe",
    { style: { "--x": corner.x, "--y": corner.y } },
    h("img", { src: url, alt: "", style: place }),
  );
