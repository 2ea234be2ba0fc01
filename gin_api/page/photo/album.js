// The pictures that one form was filled in from. They are never stored: the form keeps the cards.

import { Problem } from "../lib/api.js";
import { actions, button, complaint } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { afterDrawing, state, update } from "../lib/state.js";
import { cameraButtons, shrunk } from "./camera.js";
import { mender } from "./mending.js";
import { holderOf, marked, pictureView } from "./picture.js";

/**
 * @typedef {object} Album
 * @property {string} about Which hand they are of. An album about another counts as empty.
 * @property {Picture[]} pictures
 * @property {Mark | null} [mending]
 * @property {File | null} [reading]
 * @property {{ blob: Blob, photo: Photo } | null} [read] Its cards are still to be shared out.
 * @property {string | null} [failure]
 *
 * @typedef {object} Subject What a screen tells its album.
 * @property {string} screen Each has one album.
 * @property {string} about
 * @property {string} label For the camera.
 * @property {Holder[]} holders
 * @property {(hands: Card[][]) => unknown} put It is given every holder's cards.
 * @property {(picture: Blob) => Promise<Photo | Problem>} read
 * @property {(photo: Photo) => Card[][] | string} share Every holder's cards, or why not.
 * @property {(picture: Picture) => Child} [caption]
 */

const NO_CARDS =
  "No cards were found. Take it from above, with the corner of every card in sight and in focus.";

/** @type {(subject: Pick<Subject, "screen" | "about">) => Album} */
export const albumOf = ({ screen, about }) =>
  state.albums[screen]?.about === about ? state.albums[screen] : { about, pictures: [] };

/** @type {(subject: Pick<Subject, "screen" | "about">, changes: Partial<Album>) => void} */
export function changeAlbum(subject, changes) {
  const album = { ...albumOf(subject), mending: null, ...changes };
  for (const { url } of state.albums[subject.screen]?.pictures ?? []) {
    if (!album.pictures.some((kept) => kept.url === url)) URL.revokeObjectURL(url);
  }
  update({ albums: { ...state.albums, [subject.screen]: album } });
}

/** @param {string} screen */
export const closeAlbum = (screen) => changeAlbum({ screen, about: "" }, {});

/** @type {(subject: Subject, why: string) => void} */
const fail = (subject, why) =>
  changeAlbum(subject, {
    reading: null,
    read: null,
    failure: `${why} What you entered is as it was.`,
  });

/** @type {(subject: Subject, file: File) => Promise<void>} */
async function take(subject, file) {
  changeAlbum(subject, { reading: file, read: null, failure: null });
  const blob = await shrunk(file);
  const photo = await subject.read(blob);
  if (albumOf(subject).reading !== file) return; // Another was taken meanwhile.
  if (photo instanceof Problem) fail(subject, photo.message);
  else changeAlbum(subject, { read: { blob, photo } });
}

/** @type {(subject: Subject, read: { blob: Blob, photo: Photo }) => void} */
function shareOut(subject, { blob, photo }) {
  const hands = photo.cards.length > 0 ? subject.share(photo) : NO_CARDS;
  if (typeof hands === "string") return fail(subject, hands);
  const fromBefore = hands.flat().filter((card) => !photo.cards.some((x) => x.card === card));
  const needed = albumOf(subject).pictures.filter(({ marks }) =>
    marks.some(({ card }) => fromBefore.includes(card)),
  );
  subject.put(hands);
  return changeAlbum(subject, {
    reading: null,
    read: null,
    pictures: [...needed, marked(blob, photo)],
  });
}

/** @type {(subject: Pick<Subject, "screen" | "about">, picture: Picture, changes: Partial<Picture>) => void} */
export const changePicture = (subject, picture, changes) =>
  changeAlbum(subject, {
    pictures: albumOf(subject).pictures.map((x) => (x === picture ? { ...x, ...changes } : x)),
  });

/**
 * @param {Subject} subject
 * @returns {{ camera: View, pictures: View, mender: View | null }} The last takes the deck's place.
 */
export function albumViews(subject) {
  const { screen, holders, put, caption } = subject;
  const { pictures, mending = null, reading, read, failure } = albumOf(subject);
  if (read) afterDrawing(() => (shareOut(subject, read), redraw()));
  const open = mending && pictures.find(({ marks }) => marks.includes(mending));
  /** @param {Mark} mark */
  const choose = (mark) => changeAlbum(subject, { mending: mark === mending ? null : mark });
  /** @type {(hands: Card[][], marks: Mark[]) => void} */
  const mend = (hands, marks) => void (put(hands), open && changePicture(subject, open, { marks }));
  const shown = pictures.map((picture) =>
    h(
      "div.stack",
      { key: picture.url, reveal: true },
      pictureView(picture, holders, mending, choose),
      !mending && caption?.(picture),
    ),
  );
  const marks = pictures.flatMap((picture) => picture.marks.filter(({ hand }) => hand !== null));
  const doubts = marks.filter(({ sure, card }) => !sure || holderOf(holders, card) < 0).length;
  const advice = doubts
    ? `Check the ${doubts > 1 ? `${doubts} cards` : "card"} with a question mark.`
    : "Tap a name on the picture if it is wrong.";
  const close = button("Close", () => closeAlbum(screen), { "aria-label": "Close the picture" });
  return {
    camera: actions(
      cameraButtons(reading ? "Reading the cards…" : subject.label, (file) => take(subject, file)),
    ),
    pictures: h(
      "div.stack.album",
      { "aria-busy": Boolean(reading) },
      complaint(failure),
      h("div.stack", {}, shown),
      shown.length > 0 &&
        !mending &&
        h("div.title-bar", {}, h("p.doubts", { role: "status" }, advice), close),
    ),
    mender: open ? mender(open, mending, holders, mend) : null,
  };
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
