// Every game kept in this browser, and the way in and out for files.

/** @import { Game } from "../saved/format.js" */
/** @import { Played } from "../score/evening.js" */
import { place, visit } from "../lib/address.js";
import { actions, button, complaint, failure, titleBar } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted, listed, titled } from "../lib/words.js";
import { currentId, deleteGame, openGame } from "../saved/current.js";
import { download, exportCsv, exportJson, readFile } from "../saved/files.js";
import { Unreadable, writeGame } from "../saved/format.js";
import * as shelf from "../saved/shelf.js";
import { bySamePlayers, whoIsAhead } from "../score/evening.js";
import { scoringOf } from "../score/sheet.js";
import { sideNames } from "../score/seating.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const IMPORT = "import";

/**
 * What went wrong last, shown beside the button that was pressed.
 * @type {{ beside: string, text: string | null } | null}
 */
let trouble = null;

/** @param {string} beside A game's id, or `IMPORT`. */
const troubleBeside = (beside) => complaint(trouble?.beside === beside ? trouble.text : null);

/** @param {string} id */
function open(id) {
  trouble = null;
  openGame(id);
  visit("score");
}

/**
 * A file is added as a further game. No game is ever replaced.
 * @param {{ currentTarget: HTMLInputElement }} event
 */
async function importChosen({ currentTarget: input }) {
  const file = input.files?.[0];
  if (!file) return;
  trouble = null;
  const game = await readFile(file);
  input.value = ""; // Or choosing the same file again would not be heard.
  if (game instanceof Unreadable) {
    trouble = { beside: IMPORT, text: `${file.name} ${game.message}. Nothing was changed.` };
    return;
  }
  const same = shelf.versionsOf(game).find((here) => writeGame(here.game) === writeGame(game));
  const id = same?.id ?? shelf.add(game);
  if (place()[0] === "games") open(id);
}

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
  const csv = async () => {
    trouble = null;
    trouble = { beside: id, text: await exportCsv(game) };
  };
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
      deleteButton(id),
    ),
    troubleBeside(id),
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

export function gamesScreen() {
  const stored = shelf.gameIds().map((id) => ({ id, game: shelf.load(id) }));
  const games = shelf.games().map(scored);
  const groups = bySamePlayers(games).map((group) =>
    h(
      "section.stack",
      {},
      h("h2", {}, sideNames(group[0].game, group[0].sheet).join(" v ")),
      whoIsAhead(group),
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
      h("label.button.file", {}, "Import a game", file),
      button("New game", () => visit("score/new"), { class: "primary" }),
    ),
    troubleBeside(IMPORT),
    failure(games.find(({ problem }) => problem?.refused === false)?.problem),
    groups,
    stored.map(({ id, game }) => game instanceof Unreadable && unreadableItem(id, game)),
    h(
      "p.hint",
      {},
      "Games are kept in this browser only, and Safari clears them after seven days away unless ",
      "the page is on the Home Screen. Export a game to keep it or to move it.",
    ),
  );
}
