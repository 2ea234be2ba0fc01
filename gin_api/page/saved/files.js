// Games to and from files.

/** @import { Game } from "./format.js" */
import { Problem } from "../lib/api.js";
import { problemInWords } from "../score/house-rules.js";
import { scoreGame } from "../score/sheet.js";
import { sheetCsv } from "./csv.js";
import { readGame, Unreadable, writeGame } from "./format.js";

/** Far above the longest sheet. It spares a phone from reading a video picked by mistake. */
const MOST_BYTES = 4 * 1024 * 1024;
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
 * @param {Game} game
 */
function stem({ players, started }) {
  const day = new Date(started);
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  const names = players.map((name) => {
    const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return [...words.join("_")].slice(0, MOST_LETTERS).join("");
  });
  return ["gin", ...names.filter(Boolean), ...date.map((n) => String(n).padStart(2, "0"))].join(
    "-",
  );
}

/** @param {Game} game */
export const exportJson = (game) => download(`${stem(game)}.json`, writeGame(game, 1));

/**
 * @param {Game} game
 * @returns {Promise<string | null>} What went wrong, if anything.
 */
export async function exportCsv(game) {
  const sheet = await scoreGame(game);
  if (sheet instanceof Problem) return `The sheet was not exported. ${problemInWords(sheet)}`;
  download(`${stem(game)}.csv`, sheetCsv(game, sheet));
  return null;
}

/**
 * An export is UTF-8, but an editor on Windows may have saved it again in its own way.
 * @param {Uint8Array} bytes
 */
function decoded(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.subarray(0, 2))];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {File} file
 * @returns {Promise<Game | Unreadable>}
 */
export async function readFile(file) {
  if (file.size > MOST_BYTES) return new Unreadable("is too large to be a saved game");
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? readGame(decoded(new Uint8Array(bytes))) : new Unreadable("could not be read");
}
