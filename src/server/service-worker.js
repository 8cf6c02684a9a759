// Keeps one build's files together, so that the site works with no network. The server puts BUILD
// and FILES above this text, so each release is a new script, with a cache of its own.

const CACHE = `unshuffle-${BUILD}`;
const SHELL = `/assets/${BUILD}/shell.html`;
/** After this long, a silent network counts as absent. */
const PATIENCE_MS = 8_000;

self.addEventListener("install", (/** @type {ExtendableEvent} */ event) => {
  // All files or none: if one is missing, the release that was installed stays.
  const filled = caches.open(CACHE).then((cache) => cache.addAll(FILES));
  event.waitUntil(filled.then(() => self.skipWaiting()));
});

self.addEventListener("activate", (/** @type {ExtendableEvent} */ event) => {
  event.waitUntil(dropOldCaches().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (/** @type {FetchEvent} */ event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (/^\/(assets|sprites|starters)\//.test(pathname)) {
    event.respondWith(file(request, pathname.startsWith("/assets/")));
  } else if (request.mode === "navigate") {
    event.respondWith(page(request, pathname));
  }
});

/**
 * The last release's cache stays, since a tab that is still open may need its worker.
 * @returns {Promise<unknown>}
 */
async function dropOldCaches() {
  const others = (await caches.keys()).filter((it) => it.startsWith("unshuffle-") && it !== CACHE);
  return Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {boolean} namesItsBuild
 * @returns {Promise<Response>}
 */
async function file(request, namesItsBuild) {
  const cacheName = namesItsBuild ? undefined : CACHE;
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/**
 * The server's page, else the shell, which works out its page from the address.
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function page(request, path) {
  const answer = fetch(request).catch(() => undefined);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const needsServer = /^\/(p|pack|api)\//.test(path);
  const response = await (needsServer ? answer : Promise.race([answer, late]));
  // These two come from a proxy whose server is down.
  if (response && ![502, 504].includes(response.status)) return response;
  const shell = await caches.match(SHELL, { cacheName: CACHE, ignoreVary: true });
  return shell ?? (await answer) ?? Response.error();
}
