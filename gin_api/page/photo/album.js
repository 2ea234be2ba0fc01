// The pictures that one form was filled in from. They are never stored: the form keeps the cards.

/** @import { Child, View } from "../lib/dom.js" */
/** @import { Card, Photo } from "../lib/types.js" */
/** @import { Holder, Mark, Picture } from "./picture.js" */
import { Problem } from "../lib/api.js";
import { actions, button, complaint } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { cameraButton, shrunk } from "./camera.js";
import { mender } from "./mending.js";
import { holderOf, marked, pictureView } from "./picture.js";

/**
 * @typedef {object} Form What a screen tells its album at every redraw.
 * @property {unknown} about The pictures are dropped when this changes.
 * @property {string} label For the camera.
 * @property {Holder[]} holders
 * @property {(hands: Card[][]) => void} put It is given every holder's cards.
 * @property {(picture: Blob) => Promise<Photo | Problem>} read
 * @property {(photo: Photo) => Card[][] | string} share Every holder's cards, or why not.
 * @property {(picture: Picture) => Child} [caption]
 */

const NO_CARDS =
  "No cards were found. Take it from above, with the corner of every card in sight and in focus.";

export class Album {
  /** @type {Picture[]} */
  pictures = [];
  /** @type {Form | null} */
  #form = null;
  /** @type {Mark | null} */
  #mending = null;
  /** @type {File | null} */
  #reading = null;
  /** @type {string | null} */
  #failure = null;

  /** @param {Form["about"]} about */
  isReadingFor(about) {
    return this.#form?.about === about && this.#reading !== null;
  }

  close() {
    this.#keep([]);
    this.#reading = this.#failure = null;
  }

  /** @param {Picture[]} pictures */
  #keep(pictures) {
    for (const old of this.pictures) if (!pictures.includes(old)) URL.revokeObjectURL(old.url);
    this.pictures = pictures;
    this.#mending = null;
  }

  /**
   * @param {File} file
   * @param {Form["read"]} read
   */
  async #take(file, read) {
    [this.#reading, this.#failure] = [file, null];
    const blob = await shrunk(file);
    const photo = blob instanceof Problem ? blob : await read(blob);
    if (this.#reading !== file) return; // Another was taken meanwhile, or the form was left.
    this.#reading = null;
    const why =
      photo instanceof Problem ? photo.message : this.#fill(/** @type {Blob} */ (blob), photo);
    if (why) this.#failure = `${why} What you entered is as it was.`;
    redraw();
  }

  /** @type {(blob: Blob, photo: Photo) => string | null} */
  #fill(blob, photo) {
    const form = /** @type {Form} */ (this.#form);
    const hands = photo.cards.length > 0 ? form.share(photo) : NO_CARDS;
    if (typeof hands === "string") return hands;
    form.put(hands);
    const fromBefore = hands.flat().filter((card) => !photo.cards.some((x) => x.card === card));
    const needed = this.pictures.filter(({ marks }) =>
      marks.some(({ card }) => fromBefore.includes(card)),
    );
    this.#keep([...needed, marked(blob, photo)]);
    return null;
  }

  /**
   * @param {Form} form
   * @returns {{ camera: View, pictures: View, mender: View | null }} The last takes the place of
   *   the screen's own deck.
   */
  views(form) {
    if (this.#form?.about !== form.about) this.close();
    this.#form = form;
    const { holders, put, caption } = form;
    const mending = this.#mending;
    const open = mending && this.pictures.find(({ marks }) => marks.includes(mending));
    const choose = (/** @type {Mark} */ mark) => (this.#mending = mark === mending ? null : mark);
    const done = (/** @type {Card[][]} */ hands) => {
      put(hands);
      this.#mending = null;
    };
    const label = this.#reading ? "Reading the cards…" : form.label;
    const shown = this.pictures.map((picture) =>
      h(
        "div.stack",
        { key: picture.url, reveal: true },
        pictureView(picture, holders, mending, choose),
        !mending && caption?.(picture),
      ),
    );
    return {
      camera: actions(cameraButton(label, (file) => this.#take(file, form.read))),
      pictures: h(
        "div.stack.album",
        { "aria-busy": Boolean(this.#reading) },
        complaint(this.#failure),
        h("div.stack", {}, shown),
        shown.length > 0 &&
          !mending &&
          h(
            "div.title-bar",
            {},
            h("p.doubts", { role: "status" }, this.#doubts(holders)),
            button("Close", () => this.close(), { "aria-label": "Close the picture" }),
          ),
      ),
      mender: open ? mender(open, mending, holders, done) : null,
    };
  }

  /** @param {Holder[]} holders */
  #doubts(holders) {
    const marks = this.pictures.flatMap((picture) => picture.marks);
    const doubts = marks.filter(({ sure, card }) => !sure || holderOf(holders, card) < 0).length;
    if (doubts === 0) return "Tap a name on the picture if it is wrong.";
    return `Check the ${doubts > 1 ? `${doubts} cards` : "card"} with a question mark.`;
  }
}

/**
 * The surest of the cards that were seen, as the one hand of a form. It refuses far too many.
 * @param {Photo["cards"]} seen
 * @param {number} most
 * @returns {Card[][] | string}
 */
export function oneHand(seen, most) {
  if (seen.length > most + 2)
    return `The picture shows ${seen.length} cards, too many for one hand.`;
  const surest = [...seen].sort((a, b) => b.confidence - a.confidence);
  return [surest.slice(0, most).map(({ card }) => card)];
}
