// From the phone's camera to the cards that the server sees.

import { send } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** The server reads no finer than this, and it is a fifth of the bytes. */
const LONGEST_EDGE = 2000;
const QUALITY = 0.88;

/**
 * File fields, because a page that is served over plain http may not use a live camera. The
 * gallery has its own, since Android may close the page while the camera is open.
 * @param {string} label
 * @param {(file: File) => unknown} take
 */
export function cameraButtons(label, take) {
  const onchange = (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) => {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = ""; // Or the same file could not be chosen again.
    return file && take(file);
  };
  const field = { type: "file", accept: "image/*", onchange };
  return [
    h("label.button.file.camera", {}, label, h("input", { ...field, capture: "environment" })),
    h("label.button.file.gallery", {}, "Gallery", h("input", field)),
  ];
}

/**
 * Upright, smaller, and without the place and time that the camera wrote in it. What this browser
 * cannot open, such as a HEIC, is left to the server.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
export async function shrunk(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const scale = Math.min(1, LONGEST_EDGE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((edge) => Math.ceil(edge * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  return new Promise((done) => canvas.toBlob((x) => done(x ?? file), "image/jpeg", QUALITY));
}

/**
 * @param {Blob} picture
 * @param {{ count?: number, exclude?: string[], hands?: number }} hints
 * @returns {Promise<Photo | Problem>}
 */
export function readCards(picture, hints) {
  const query = new URLSearchParams(Object.entries(hints).map(([key, hint]) => [key, `${hint}`]));
  return send(`photo?${query}`, picture);
}
