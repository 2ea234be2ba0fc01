// A picture with each card's name on it.

/** @import { Card, Photo } from "../lib/types.js" */
/** @import { Point } from "./labels.js" */
import { cardFace } from "../cards/card.js";
import { h } from "../lib/dom.js";
import { labelPlaces } from "./labels.js";

/**
 * @typedef {object} Mark One corner in a picture. The form alone says whose card it is.
 * @property {Card} card
 * @property {Card[]} alternatives
 * @property {boolean} sure
 * @property {number} hand
 * @property {Point} corner
 * @property {Point} label
 *
 * @typedef {{ url: string, height: number, marks: Mark[] }} Picture
 * @typedef {{ name: string, cards: Card[], most: number }} Holder Somewhere that cards can go.
 */

export const SURE = 0.9;
/** The frame's height for a width of 100, so that the deck beneath it stays in sight. */
const [LOWEST, TALLEST] = [56, 100];

/**
 * @param {Blob} blob
 * @param {Photo} photo
 * @returns {Picture}
 */
export function marked(blob, { cards, doubtful, width, height }) {
  const frame = Math.min(Math.max((100 * height) / width, LOWEST), TALLEST);
  const scale = Math.min(100 / width, frame / height);
  const seen = [...cards, ...doubtful].sort((a, b) => a.at[0] - b.at[0]);
  const corners = seen.map(({ at: [x, y] }) => ({
    x: 50 + (x - 0.5) * width * scale,
    y: frame / 2 + (y - 0.5) * height * scale,
  }));
  const labels = labelPlaces(corners, frame);
  const marks = seen.map(({ card, alternatives, confidence, hand }, k) => {
    const sure = confidence >= SURE;
    return { card, alternatives, sure, hand, corner: corners[k], label: labels[k] };
  });
  return { url: URL.createObjectURL(blob), height: frame, marks };
}

/** @type {(holders: Holder[], card: Card) => number} */
export const holderOf = (holders, card) => holders.findIndex(({ cards }) => cards.includes(card));

/**
 * @param {Picture} picture
 * @param {Holder[]} holders
 * @param {Mark | null} mending
 * @param {(mark: Mark) => void} choose
 */
export function pictureView({ url, height, marks }, holders, mending, choose) {
  const lines = marks.map(({ corner, label }) =>
    h("line", { x1: corner.x, y1: corner.y, x2: label.x, y2: label.y }),
  );
  const labels = marks.map((mark) => {
    const holder = holderOf(holders, mark.card);
    const doubt = holder < 0 ? "left out" : !mark.sure && "doubtful";
    return cardFace(mark.card, {
      class: `chip mark holder-${holder} ${doubt ? doubt.replace(" ", "-") : ""}`,
      note: [holders[holder]?.name, doubt].filter(Boolean).join(", "),
      style: { "--x": mark.label.x, "--y": mark.label.y },
      "aria-pressed": mark === mending,
      onclick: () => choose(mark),
    });
  });
  return h(
    "div.picture",
    { key: url, role: "group", "aria-label": "The picture", style: { "--height": height } },
    h("img", { src: url, alt: "" }),
    h("svg", { viewBox: `0 0 100 ${height}`, "aria-hidden": true }, lines),
    labels,
  );
}

/**
 * One corner, enlarged.
 * @param {Picture} picture
 * @param {Mark} mark
 */
export const loupe = ({ url, height }, { corner }) =>
  h(
    "div.loupe",
    { style: { "--x": corner.x, "--y": corner.y, "--height": height } },
    h("img", { src: url, alt: "" }),
  );
