// Games to and from files.

/** @import { Game } from "./format.js" */
import { Problem } from "../lib/api.js";
import { scoreGame } from "../score/sheet.js";
import { sheetCsv } from "./csv.js";
import { addGame } from "./current.js";
import { readGame, Unreadable, writeGame } from "./format.js";

/** Far above the longest sheet. It spares a phone from reading a video picked by mistake. */
const MOST_BYTES = 4 * 1024 * 1024;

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

/** @param {Game} game */
const stem = (game) => `gin-${game.started.slice(0, 10)}`;

/** @param {Game} game */
export const exportJson = (game) => download(`${stem(game)}.json`, writeGame(game, 1));

/**
 * @param {Game} game
 * @returns {Promise<string | null>} What went wrong, if anything.
 */
export async function exportCsv(game) {
  const sheet = await scoreGame(game);
  if (sheet instanceof Problem) return `The sheet was not exported. ${sheet.message}`;
  download(`${stem(game)}.csv`, sheetCsv(game, sheet));
  return null;
}

/**
 * Open a file as a further game. No game is ever replaced.
 * @param {File} file
 * @returns {Promise<string | null>} Why it was refused, if it was.
 */
export async function importGame(file) {
  const text = file.size > MOST_BYTES ? "" : await file.text().catch(() => "");
  const game = readGame(text);
  if (game instanceof Unreadable) return `${file.name} ${game.message}. Nothing was changed.`;
  const sheet = await scoreGame(game);
  if (sheet instanceof Problem) {
    return `${file.name} could not be scored. ${sheet.message} Nothing was changed.`;
  }
  addGame(game);
  return null;
}
