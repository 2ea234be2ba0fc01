// Starting the page, and what reaches it from the browser.

import { arrive } from "./lib/address.js";
import { tryAgain } from "./lib/api.js";
import { mount, redraw } from "./lib/dom.js";
import { ignoreDoubleTaps } from "./lib/double-tap.js";
import { noteLoading } from "./lib/loading.js";
import { remark } from "./lib/state.js";
import { openLastGame } from "./saved/current.js";
import { page } from "./screens/frame.js";

/** @type {(type: string, action: () => unknown) => void} */
const on = (type, action) => addEventListener(type, () => (action(), redraw()));

on("hashchange", () => (remark({}), arrive()));
addEventListener("storage", redraw);
// A tab that was asleep or offline has missed other tabs' changes, and perhaps its own replies.
for (const type of ["online", "pageshow", "visibilitychange"]) on(type, tryAgain);

// Safari has no idle callback.
addEventListener("load", () =>
  (window.requestIdleCallback ?? setTimeout)(() => {
    noteLoading({ isWanted: true });
    redraw();
    // There is none over plain http. Without one, only a reload needs the server.
    navigator.serviceWorker?.register("sw.js").catch(() => null);
  }),
);

openLastGame();
ignoreDoubleTaps();
mount(/** @type {HTMLElement} */ (document.getElementById("page")), page);
