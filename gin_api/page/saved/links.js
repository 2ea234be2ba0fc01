// Games in the fragment of an address, which a browser sends to no server.

import { backupOf, readGames } from "./files.js";
import { Unreadable } from "./format.js";

/** @type {(bytes: BlobPart, through: GenericTransformStream) => Response} */
const piped = (bytes, through) => new Response(new Blob([bytes]).stream().pipeThrough(through));

/** @param {Game[]} games */
export async function packed(games) {
  const bytes = new Uint8Array(
    await piped(backupOf(games), new CompressionStream("deflate")).arrayBuffer(),
  );
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export async function unpacked(text) {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (x) =>
      x.charCodeAt(0),
    );
    return readGames(await piped(bytes, new DecompressionStream("deflate")).text());
  } catch {
    return new Unreadable("is cut short or damaged");
  }
}

/** @type {(link: string) => Promise<string | null>} Null if it is too long, or the server is away. */
export async function qrCode(link) {
  const reply = await fetch("qr", { method: "POST", body: link }).catch(() => null);
  return reply?.ok ? reply.text() : null;
}
