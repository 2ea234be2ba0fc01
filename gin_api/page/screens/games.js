// Every game kept in this browser, and the way in and out for files.

/** @import { Game } from "../saved/format.js" */
import { button, titleBar, warning } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted, titled } from "../lib/words.js";
import { currentId, openGame } from "../saved/current.js";
import { download, exportCsv, exportJson, importGame } from "../saved/files.js";
import { Unreadable } from "../saved/format.js";
import * as shelf from "../saved/shelf.js";
import { closeEntry } from "../score/entry.js";
import { sidesOf } from "../score/sheet.js";
import { closeSetup, openSetup } from "./setup.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {string | null} */
let complaint = null;

/** Forms left open belong to the game before. */
function showSheet() {
  complaint = null;
  closeEntry();
  closeSetup();
  location.hash = "score";
}

/** @param {{ currentTarget: HTMLInputElement }} event */
async function importChosen({ currentTarget: input }) {
  const file = input.files?.[0];
  if (!file) return;
  complaint = await importGame(file);
  input.value = ""; // Or choosing the same file again would not be heard.
  if (!complaint) showSheet();
}

/** @param {string} id */
function deleteButton(id) {
  const ask = () => confirm("Delete this game? That cannot be undone.") && shelf.remove(id);
  return button("Delete", ask, { class: "danger" });
}

/**
 * @param {string} id
 * @param {Game} game
 */
function gameItem(id, game) {
  const isOpen = id === currentId();
  const facts = [WHEN.format(new Date(game.started)), titled(game.preset)];
  const open = () => {
    if (!isOpen) openGame(id);
    showSheet();
  };
  return h(
    "li.panel",
    {},
    h(
      "div",
      {},
      h("h2", {}, sidesOf(game).join(" v "), " ", isOpen && h("em.badge", {}, "on the table")),
      h("p.hint", {}, [...facts, counted(game.hands.length, "hand")].join(" · ")),
    ),
    h(
      "div.actions",
      {},
      button("Open", open),
      button("JSON", () => exportJson(game), { "aria-label": "Export as JSON" }),
      button("CSV", async () => (complaint = await exportCsv(game)), {
        "aria-label": "Export as CSV",
      }),
      !isOpen && deleteButton(id),
    ),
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
    "li.panel",
    {},
    h("h2", {}, "A game that cannot be opened"),
    h("p.hint", {}, `It ${reason.message}.`),
    h("div.actions", {}, button("Download it", rescue), deleteButton(id)),
  );
}

export function gamesScreen() {
  const items = shelf.gameIds().map((id) => {
    const game = shelf.load(id);
    return game instanceof Unreadable ? unreadableItem(id, game) : gameItem(id, game);
  });
  const newGame = () => {
    showSheet();
    openSetup({ editing: false });
  };
  const file = h("input", {
    type: "file",
    accept: ".json,application/json",
    onchange: importChosen,
  });
  return h(
    "div.narrow",
    {},
    titleBar("Games"),
    h(
      "div.actions",
      {},
      h("label.button.file", {}, "Import a game", file),
      button("New game", newGame, { class: "primary" }),
    ),
    warning(complaint),
    h("ul.stack", {}, items),
    h("p.hint", {}, "Games are kept in this browser only. Export one to keep it or to move it."),
  );
}
