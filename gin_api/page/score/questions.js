// What a picture leaves open. It is asked one thing at a time, in the foot of the form.

import { byRank, cardChip, cardFace, FULL_HAND } from "../cards/card.js";
import { upcardMatters } from "../cards/fields.js";
import { actions, button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { albumOf, changeAlbum, changePicture } from "../photo/album.js";
import { loupe } from "../photo/picture.js";
import { isBigGin } from "./derived.js";
import { WHO_KNOCKED } from "./draft.js";
import { enterCards } from "./form.js";
import { albumName } from "./photographed.js";
import { knockerChoice, upcardChoice } from "./ways.js";

/** @type {(key: string, ...content: (Child | Child[])[]) => View} */
const question = (key, ...content) => h("div.question", { key, role: "status" }, ...content);

/** @type {(form: Form, picture: Picture) => View | null} */
function aboutThePicture({ name, draft }, picture) {
  const [album, held] = [albumName(name), draft.seats.map(({ cards }) => cards)];
  const isShort = held.some((cards) => cards.length > 0 && cards.length < FULL_HAND);
  /** @param {Mark} x */
  const isHeld = (x) => held.flat().includes(x.card);
  const mark = picture.marks.find((x) => !x.sure && (isHeld(x) || isShort));
  const yes = (/** @type {Partial<Picture>} */ changes) =>
    button("Yes", () => changePicture(album, picture, changes), { class: "primary" });
  if (mark) {
    const marks = picture.marks.map((x) => (x === mark ? { ...x, sure: true } : x));
    const mend = button(isHeld(mark) ? "No" : "Look at it", () =>
      changeAlbum(album, { mending: mark }),
    );
    const asked = h("p.headline", {}, "Is this ", cardChip(mark.card), "?");
    return question(
      "doubt",
      h(
        "div.closer",
        {},
        loupe(picture, mark),
        asked,
        actions(mend, isHeld(mark) && yes({ marks })),
      ),
    );
  }
  const words = "Is each card with its owner? Tap any in the picture that is not.";
  return picture.isInDoubt
    ? question("parted", h("div.closer", {}, h("p", {}, words), yes({ isInDoubt: false })))
    : null;
}

/** @type {(form: Form, seat: Seat, index: number) => View | null} */
function aboutTheHand(form, { cards, instead, isCoached }, index) {
  const has = `${form.game.players[index]} has ${cards.length} cards.`;
  if (isCoached || cards.length % FULL_HAND === 0 || instead) return null;
  if (cards.length < FULL_HAND)
    return question("short", h("p.headline", {}, `${has} Tap what is missing.`));
  if (isBigGin(`${form.name} eleven ${index}`, form.game, cards)) return null;
  /** @param {Card} card */
  const drop = (card) =>
    enterCards(
      form,
      form.draft.seats.map((x) => x.cards.filter((held) => held !== card)),
    );
  const faces = byRank(cards).map((card) =>
    cardFace(card, { note: "leave out", onclick: () => drop(card) }),
  );
  return question("long", h("p.headline", {}, `${has} Which was thrown?`), h("div.row", {}, faces));
}

/** @param {Form} form */
export function openQuestion(form) {
  const { game, draft } = form;
  const { pictures, reading, mending } = albumOf(albumName(form.name));
  if (draft.way !== "cards" || !draft.photographed || reading) return null;
  if (mending)
    return question("mending", h("p.headline", {}, "Put the card right, or say that it is."));
  const needsUpcard = upcardMatters(game.rules) && !draft.upcard;
  const open = [
    ...pictures.map((picture) => aboutThePicture(form, picture)),
    ...draft.seats.map((seat, index) => aboutTheHand(form, seat, index)),
    draft.unsettled === WHO_KNOCKED ? question("knocker", knockerChoice(form)) : null,
    needsUpcard ? question("upcard", upcardChoice(form)) : null,
  ];
  return open.find(Boolean) ?? null;
}
