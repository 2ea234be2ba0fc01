// Every game kept in this browser, and the way in and out for files.

import { leaveFor, place, visit } from "../lib/address.js";
import { actions, button, failure, notice, remarkBeside, titleBar } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { afterDrawing, remark, state } from "../lib/state.js";
import * as storage from "../lib/storage.js";
import { counted, listed, titled } from "../lib/words.js";
import { currentId, deleteGame, openGame } from "../saved/current.js";
import { backUp, download, exportCsv, exportJson, readFile } from "../saved/files.js";
import { Unreadable, writeGame } from "../saved/format.js";
import { homeScreenOffer, standalone } from "../saved/home-screen.js";
import { packed, qrCode, unpacked } from "../saved/links.js";
import * as shelf from "../saved/shelf.js";
import { bySamePlayers, recordOf, whoIsAhead } from "../score/evening.js";
import { scoringOf } from "../score/sheet.js";
import { sideNames } from "../score/seating.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const [IMPORT, CARRIED] = ["import", "carried"];

/** @param {string} id */
function open(id) {
  openGame(id);
  visit("score");
}

/**
 * Each is added as a further game, unless it is here already. No game is ever replaced.
 * @type {(games: Game[] | Unreadable, source: string) => void}
 */
function receive(games, source) {
  if (games instanceof Unreadable) {
    return remark({ beside: IMPORT, text: `${source} ${games.message}. Nothing was changed.` });
  }
  /** @param {Game} game */
  const here = (game) => shelf.versionsOf(game).find((x) => writeGame(x.game) === writeGame(game));
  const ids = games.map((game) => here(game)?.id ?? shelf.add(game));
  if (ids.length > 1 && !currentId()) openGame(ids[ids.length - 1]);
  return ids.length === 1 && place()[0] === "games" ? open(ids[0]) : undefined;
}

/** @param {{ currentTarget: HTMLInputElement }} event */
async function importChosen({ currentTarget: input }) {
  const file = input.files?.[0];
  if (file) receive(await readFile(file), file.name);
  input.value = ""; // Or choosing the same file again would not be heard.
}

/** @param {string} text The Home Screen's copy starts at its link each time, and takes it once. */
async function openLink(text) {
  leaveFor(standalone() ? "score" : "games");
  if (!(standalone() && storage.read(CARRIED))) receive(await unpacked(text), "The link");
  if (standalone()) storage.write(CARRIED, "true");
  if (!currentId() && shelf.gameIds().length > 0) openGame(shelf.gameIds()[0]);
  redraw();
}

/** @type {(id: string, game: Game) => Promise<void>} */
async function share(id, game) {
  const link = new URL(`#games/link/${await packed([game])}`, location.href).href;
  remark({ shared: { id, link, code: await qrCode(link) } });
}

/** @param {{ link: string, code: string | null }} shared */
const sharing = ({ link, code }) =>
  h(
    "div.stack.shared",
    { reveal: true },
    code && h("img", { src: code, alt: "A QR code of the link" }),
    h(
      "p.hint",
      {},
      code
        ? "Scan this with the other phone, or send it the link."
        : "Send this link to the other phone.",
    ),
    h("a", { href: link }, "The game’s link"),
  );

/** The Home Screen's copy has its own storage, so the games go to it in the address that it keeps. */
async function prepareHomeScreen() {
  document.querySelector("link[rel=manifest]")?.remove(); // Or its address would be kept instead.
  leaveFor(`games/home/${await packed(oldestFirst())}`);
  redraw();
}

const oldestFirst = () =>
  shelf
    .games()
    .map(({ game }) => game)
    .reverse();

/** @param {string} id */
function deleteButton(id) {
  const ask = () => confirm("Delete this game? That cannot be undone.") && deleteGame(id);
  return button("Delete", ask, { class: "danger" });
}

/** @param {Played} played */
function result({ game, sheet }) {
  if (!sheet) return h("p.hint", {}, "Not yet scored");
  const winners = sheet.games.flatMap(({ winner }) => winner ?? []);
  const lines = sideNames(game, sheet).map((side) => {
    const points = sheet.games.map(({ scores }) => scores[side].points).join(" / ");
    return h(
      "p.game-score",
      {},
      h("span", {}, side),
      " ",
      h("b", {}, points),
      sheet.finished && h("small", {}, ` ${sheet.totals[side]} in all`),
    );
  });
  const verdict = sheet.finished
    ? `Won by ${listed([...new Set(winners)]) || "nobody"}`
    : "In play";
  return h("div", {}, h("p.eyebrow", {}, verdict), lines);
}

/**
 * @param {string} id
 * @param {Game} game
 */
function copyNote(id, game) {
  const keepOnlyThis = () => {
    if (!confirm("Keep this copy, and delete the others? That cannot be undone.")) return;
    const others = shelf.versionsOf(game).filter((other) => other.id !== id);
    if (others.some((other) => other.id === currentId())) openGame(id);
    for (const other of others) deleteGame(other.id);
  };
  return h("div.note", {}, h("p", {}, shelf.COPY), button("Keep only this", keepOnlyThis));
}

/** @param {Played & { id: string, unsound: number }} item */
function gameItem(item) {
  const { id, game, unsound } = item;
  const isOpen = id === currentId();
  const facts = [
    titled(game.preset),
    counted(game.hands.length, "hand"),
    ...(unsound ? [`${unsound} to mend`] : []),
  ];
  const csv = async () => remark({ beside: id, text: (await exportCsv(game)) ?? undefined });
  return h(
    "li.panel",
    { key: id },
    h(
      "div",
      {},
      h(
        "h3",
        {},
        WHEN.format(new Date(game.started)),
        " ",
        isOpen && h("em.badge", {}, "on the table"),
      ),
      h("p.hint", {}, facts.join(" · ")),
    ),
    result(item),
    item.isCopy && copyNote(id, game),
    actions(
      button("Open", () => open(id)),
      button("JSON", () => exportJson(game), { "aria-label": "Export as JSON" }),
      button("CSV", csv, { "aria-label": "Export as CSV" }),
      button("Send", () => share(id, game), { "aria-label": "Send to another phone" }),
      deleteButton(id),
    ),
    remarkBeside(id),
    state.remark.shared?.id === id && sharing(state.remark.shared),
  );
}

/**
 * It stays as it is, since a newer page or a text editor may yet open it.
 * @param {string} id
 * @param {Unreadable} reason
 */
function unreadableItem(id, reason) {
  const rescue = () => download(`gin-${id}.json`, shelf.storedText(id));
  return h(
    "section.panel",
    {},
    h("h2", {}, "A game that cannot be opened"),
    h("p.hint", {}, `It ${reason.message}.`),
    actions(button("Download it", rescue), deleteButton(id)),
  );
}

/** @param {{ id: string, game: Game, isCopy: boolean }} shelved */
function scored({ id, game, isCopy }) {
  const { sheet, current, refused, problem } = scoringOf(id, game, { trustStored: true });
  const unsound = Object.keys(refused).length;
  return { id, game, sheet: current ? sheet : null, isCopy, unsound, problem };
}

/** @param {string[]} address */
export function gamesScreen([asked, text]) {
  if (asked === "home" && !standalone()) {
    if (!text) afterDrawing(prepareHomeScreen);
    const steps =
      "Tap Share, then Add to Home Screen, and from then on play there. Any games go with it.";
    return h("div.narrow", {}, titleBar("Games"), notice("Keep your games", text && steps));
  }
  if (text) afterDrawing(() => openLink(text));
  const stored = shelf.gameIds().map((id) => ({ id, game: shelf.load(id) }));
  const games = shelf.games().map(scored);
  const groups = bySamePlayers(games).map((group) =>
    h(
      "section.stack",
      {},
      h("h2", {}, sideNames(group[0].game, group[0].sheet).join(" v ")),
      whoIsAhead(group),
      recordOf(group),
      h("ul.stack", {}, group.map(gameItem)),
    ),
  );
  const file = h("input", {
    type: "file",
    accept: ".json,application/json",
    onchange: importChosen,
  });
  return h(
    "div.narrow",
    {},
    titleBar("Games"),
    actions(
      games.length > 0 && button("Back up all", () => backUp(oldestFirst())),
      h("label.button.file", {}, "Import or restore", file),
      button("New game", () => visit("score/new"), { class: "primary" }),
    ),
    remarkBeside(IMPORT),
    homeScreenOffer(),
    failure(games.find(({ problem }) => problem?.refused === false)?.problem),
    groups,
    stored.map(({ id, game }) => game instanceof Unreadable && unreadableItem(id, game)),
    h(
      "p.hint",
      {},
      "Games are kept in this browser only. Back them up to keep them or to move them.",
    ),
  );
}
