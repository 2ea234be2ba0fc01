// The service worker, by which the page can be reloaded with the server away.
// The server puts RELEASE and FILES before this, so each release has a new worker and a new cache.
/* global RELEASE, FILES, clients, skipWaiting */

const PATIENCE_MS = 3000;
const PREFIX = `gin-api ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const KEPT = new Set(FILES.map((file) => new URL(file, location).href));
/** A page that came from the cache takes all its files from there, so that releases never mix. */
const fromTheCache = new Set();

addEventListener("install", (event) => {
  const fresh = [...KEPT].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(fresh))
      .then(() => skipWaiting()),
  );
});

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(PREFIX) && name !== CACHE;
  const dropOld = (names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  event.waitUntil(
    caches
      .keys()
      .then(dropOld)
      .then(() => clients.claim()),
  );
});

async function answer({ request, clientId, resultingClientId }, file) {
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (kept && !resultingClientId && fromTheCache.has(clientId)) return kept;
  const late = new Promise((resolve) => kept && setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  if (fresh && !(kept && fresh.status >= 500)) return fresh;
  fromTheCache.add(resultingClientId || clientId);
  return kept ?? Response.error();
}

addEventListener("fetch", (event) => {
  const [file] = event.request.url.split(/[?#]/);
  if (KEPT.has(file)) event.respondWith(answer(event, file));
});
