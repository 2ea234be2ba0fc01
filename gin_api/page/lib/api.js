// The page's only door to the server, and so to the rules of the game.

import { redraw } from "./dom.js";

const PATIENCE_MS = 20_000;

/** A request that failed, with a message fit to show. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {{ pointer: string, detail: string }[]} [faults] What the server refused, if it did.
   */
  constructor(message, faults = []) {
    super(message);
    this.faults = faults;
    /** The request itself is wrong, so sending it again cannot help. */
    this.refused = faults.length > 0;
  }
}

/**
 * @param {string} route
 * @param {object} [body] Without one, the request is a GET.
 * @param {AbortController} [controller]
 * @returns {Promise<any>} The reply, or a `Problem`. It never rejects.
 */
export async function send(route, body, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`v1/${route}`, {
      signal: controller.signal,
      ...(body && {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      }),
    });
    if (response.ok) return await response.json();
    if (response.status !== 422) return new Problem(`The server failed (${response.status}).`);
    /** @type {{ errors: Problem["faults"] }} */
    const { errors } = await response.json();
    return new Problem([...new Set(errors.map((fault) => fault.detail))].join(" "), errors);
  } catch {
    return new Problem("The server did not answer.");
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @template Reply
 * @typedef {object} Answer
 * @property {Reply | null} reply The reply to the very question asked, once it has come.
 * @property {Reply | null} latest That, or else the one before, to keep the page from flickering.
 * @property {Problem | null} problem
 * @property {() => void} retry
 */

/**
 * Make a question that a screen can ask on every redraw. It is sent only when it changes, and the
 * reply to an earlier wording is dropped, however late it comes.
 * @param {string} route
 * @returns {(body?: object) => Answer<any>}
 */
export function question(route) {
  /** @type {{ wording: string, controller: AbortController } | null} */
  let asked = null;
  /** @type {Answer<unknown>} */
  let answer = { reply: null, latest: null, problem: null, retry: () => (asked = null) };

  return (body) => {
    const wording = JSON.stringify(body ?? null);
    if (asked?.wording === wording) return answer;
    asked?.controller.abort();
    const request = (asked = { wording, controller: new AbortController() });
    answer = { ...answer, reply: null, problem: null };
    send(route, body, request.controller).then((result) => {
      if (asked !== request) return;
      if (result instanceof Problem) answer = { ...answer, latest: null, problem: result };
      else answer = { ...answer, reply: result, latest: result };
      redraw();
    });
    return answer;
  };
}
