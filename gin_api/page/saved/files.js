// Games to and from files.

import { Problem } from "../lib/api.js";
import { attempt } from "../lib/state.js";
import { scoreGame, whyNotScored } from "../score/sheet.js";
import { sheetCsv } from "./csv.js";
import { readGame, Unreadable, writeGame } from "./format.js";

const BACKUP = "gin-api-backup";
/** Far above what a browser stores. It spares a phone from reading a video picked by mistake. */
const MOST_BYTES = 32 * 1024 * 1024;
/** Four names of this many letters, in any script, fit the 255 bytes of a file's name. */
const MOST_LETTERS = 18;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const type = name.endsWith(".csv") ? "text/csv" : "application/json";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Safari reads the blob only after its own "Download?" prompt.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * As in `gin-North-South-2026-12-24`, with the date on the players' own calendar.
 * @param {Pick<Game, "players" | "started">} game
 */
function stem({ players, started }) {
  const day = new Date(started);
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  const names = players.slice(0, 4).map((name) => {
    const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return [...words.join("_")].slice(0, MOST_LETTERS).join("");
  });
  return ["gin", ...names.filter(Boolean), ...date.map((n) => String(n).padStart(2, "0"))].join(
    "-",
  );
}

/**
 * With every other letter as an escape, no editor's encoding can change a name.
 * @param {string} json
 */
const inAscii = (json) =>
  json.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {Game} game */
export const exportJson = (game) => download(`${stem(game)}.json`, inAscii(writeGame(game, 1)));

/** @param {Game[]} games */
export const backupOf = (games) =>
  `{"format":"${BACKUP}","games":[\n${games.map((x) => writeGame(x)).join(",\n")}\n]}`;

/** @param {Game[]} games */
export const backUp = (games) =>
  download(
    `${stem({ players: ["backup"], started: new Date().toISOString() })}.json`,
    inAscii(backupOf(games)),
  );

/** @type {(text: string) => Game[] | Unreadable} From a backup, or from one game's file. */
export function readGames(text) {
  const { format, games } = attempt(() => JSON.parse(text)) ?? {};
  const read =
    format === BACKUP && Array.isArray(games)
      ? games.map((x) => readGame(JSON.stringify(x)))
      : [readGame(text)];
  return read.find((x) => x instanceof Unreadable) ?? /** @type {Game[]} */ (read);
}

/**
 * @param {Game} game
 * @returns {Promise<string | null>} What went wrong, if anything.
 */
export async function exportCsv(game) {
  const sheet = await scoreGame(game);
  if (sheet instanceof Problem) return `The sheet was not exported. ${whyNotScored(sheet)}`;
  download(`${stem(game)}.csv`, sheetCsv(game, sheet));
  return null;
}

/**
 * @param {File} file
 * @returns {Promise<string | null>}
 */
const textOf = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
    reader.readAsText(file);
  });

/**
 * @param {File} file
 * @returns {Promise<Game[] | Unreadable>}
 */
export async function readFile(file) {
  if (file.size > MOST_BYTES) return new Unreadable("is too large to be a saved game");
  const text = await textOf(file);
  if (text === null) return new Unreadable("could not be read");
  const line = text.split("\n").findIndex((each) => /[\uFFFD\0]/.test(each)) + 1;
  if (line) {
    return new Unreadable(`is not UTF-8 text, at line ${line}. If it is a game, save it as UTF-8`);
  }
  const games = readGames(text);
  if (games instanceof Unreadable || games.length !== 1) return games;
  // With the server away, the sheet will say the same when it returns.
  const sheet = await scoreGame({ ...games[0], hands: [], coach: null });
  if (!(sheet instanceof Problem && sheet.refused)) return games;
  return new Unreadable(`cannot be scored: ${sheet.message.replace(/\.$/, "")}`);
}
