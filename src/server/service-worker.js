// Keeps one build's files together, so that the site works with no network. The server puts BUILD
// and three lists above this text: ESSENTIAL, which every visit keeps; SITE, which is all but the
// Studio and the languages; and FILES. So each release is a new script, with a cache of its own.

const CACHE = `unshuffle-${BUILD}`;
const WORDS = `/assets/${BUILD}/words`;
/** An entry that names the player's language. */
const LANGUAGE = "/kept-language";
/** An entry that names how much a cache is meant to hold: "used" or "site". */
const EXTENT = "/kept-extent";
/** A level's page. A first visit keeps that, since its game's file of levels is far larger. */
const LEVEL = /^(?:\/[\w-]+)?((\/levels\/[\w-]+)\/\d+)$/;
/** After this long, a silent network counts as absent. */
const NETWORK_TIMEOUT_MS = 8_000;
/** The server is busy, or a proxy says that it is down. */
const UNAVAILABLE = [429, 502, 503, 504];

/** The pages' wishes, one after another, so that no file is fetched twice. */
let wishes = Promise.resolve();

self.addEventListener("install", (/** @type {ExtendableEvent} */ event) => {
  event.waitUntil(install().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (/** @type {ExtendableEvent} */ event) => {
  event.waitUntil(dropOldCaches().then(() => self.clients.claim()));
});

self.addEventListener("message", (/** @type {ExtendableMessageEvent} */ event) => {
  wishes = wishes.then(() => keep(event.data)).catch(() => {});
  event.waitUntil(wishes);
});

self.addEventListener("fetch", (/** @type {FetchEvent} */ event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  // Offline, the switch of languages leaves the page as it is.
  if (pathname === "/language") event.respondWith(fetch(request).catch(() => new Response(null, { status: 204 })));
  if (request.method !== "GET" || pathname === "/language") return;
  // A tab of an earlier release has its sprites outside its build's folder.
  const isAFile = /^\/(assets|sprites|starters)\//.test(pathname);
  // A page draws a daily's picture itself when that fails.
  if (request.destination === "image" && (isAFile || /^\/pictures\/(?!daily)/.test(pathname))) {
    event.respondWith((isAFile ? file(event, pathname) : fetch(request)).catch(noPicture));
  } else if (isAFile) {
    event.respondWith(file(event, pathname));
  } else if (request.mode === "navigate" && !/^(\/[\w-]+)?\/embed\//.test(pathname)) {
    event.respondWith(page(request, pathname));
  }
});

/**
 * All that earlier releases had offline, or nothing: if a file is missing, the installed one stays.
 * @returns {Promise<void>}
 */
async function install() {
  const earlier = await Promise.all((await oldCaches()).map(holdings));
  const wantsSite = earlier.some(({ extent }) => extent !== "used");
  const paths = [...(wantsSite ? SITE : ESSENTIAL), ...earlier.flatMap(({ paths }) => paths)];
  const wasThere = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await cache.put(EXTENT, new Response(wantsSite ? "site" : "used"));
    const language = earlier.at(-1)?.language;
    if (language) await cache.put(LANGUAGE, new Response(language));
    await cache.addAll([...new Set(paths)]);
  } catch (error) {
    if (!wasThere) await caches.delete(CACHE);
    throw error;
  }
}

/**
 * What another release's cache holds, as this build's files.
 * @param {string} name
 * @returns {Promise<{extent: string, language?: string, paths: string[]}>}
 */
async function holdings(name) {
  const cache = await caches.open(name);
  const extent = await (await cache.match(EXTENT))?.text();
  // The releases that name no extent kept every file.
  if (!extent) return { extent: "site", paths: FILES.filter((path) => !path.startsWith(WORDS)) };
  const language = await (await cache.match(LANGUAGE))?.text();
  const here = (/** @type {Request} */ { url }) =>
    new URL(url).pathname
      .replace(/^\/assets\/\w+|^(?=\/(sprites|starters)\/)/, `/assets/${BUILD}`)
      .replace(LEVEL, `/assets/${BUILD}$2.txt`);
  return { extent, language, paths: (await cache.keys()).map(here).filter((it) => FILES.includes(it)) };
}

/** @returns {Promise<string[]>} */
async function oldCaches() {
  return (await caches.keys()).filter((name) => name.startsWith("unshuffle-") && name !== CACHE);
}

/**
 * The last release's cache stays, since a tab that is still open may need its worker.
 * @returns {Promise<unknown>}
 */
async function dropOldCaches() {
  return Promise.all((await oldCaches()).slice(0, -1).map((name) => caches.delete(name)));
}

/**
 * Adds what a page used before this worker saw its requests. What fails is left to the next page.
 * @param {{used: string[], pages: string[], language?: string, wantsSite: boolean}} wish
 * @returns {Promise<void>}
 */
async function keep({ used, pages, language, wantsSite }) {
  const cache = await caches.open(CACHE);
  if (wantsSite) await cache.put(EXTENT, new Response("site"));
  const own = used.map((url) => new URL(url).pathname).filter((path) => FILES.includes(path));
  const add = async (/** @type {string} */ path) =>
    (await cache.match(path, { ignoreVary: true })) ?? cache.add(path);
  const parts = ["shell.html", "page.txt", ...(wantsSite ? ["site.txt", "practice.txt"] : [])];
  const words = parts.map((part) => `${WORDS}/${language}/${part}`).filter((path) => FILES.includes(path));
  const more = wantsSite ? SITE : pages.flatMap((path) => levelIn(language ?? "en", path) ?? []);
  // An address that names its language says nothing of the player's own, unless nothing else does.
  const isOwn = pages[0].split("/")[1] !== language || !(await cache.match(LANGUAGE));
  if (language && isOwn) await cache.put(LANGUAGE, new Response(language));
  await Promise.allSettled([...new Set([...words, ...own, ...more])].map(add));
}

/**
 * A level's page is kept under its language, so that no other is ever given for it.
 * @param {string} language
 * @param {string} path
 * @returns {string | undefined} none for any other page
 */
function levelIn(language, path) {
  return LEVEL.test(path) ? path.replace(LEVEL, `/${language}$1`) : undefined;
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function file(event, path) {
  const kept = await caches.match(path, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.status === 200 && FILES.includes(path)) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(path, copy)));
  }
  return response;
}

/** @returns {Response} an empty picture, which looks better than a broken one */
function noPicture() {
  const headers = { "content-type": "image/svg+xml", "cache-control": "no-store" };
  return new Response('<svg xmlns="http://www.w3.org/2000/svg"/>', { headers });
}

/**
 * The server's page, else one that was kept, else the shell, which works out its page itself.
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function page(request, path) {
  const answer = fetch(request).catch(() => undefined);
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const needsServer = /^(\/[\w-]+)?\/(p|pack|api|preview|pictures|healthz|metrics)(\/|$)/.test(path);
  const response = await (needsServer ? answer : Promise.race([answer, late]));
  // Where only the server can help, its own reason says more than the shell could.
  const failures = needsServer ? [502, 504] : UNAVAILABLE;
  if (response && !failures.includes(response.status)) return response;
  const here = { cacheName: CACHE, ignoreVary: true };
  const shellIn = (/** @type {string} */ language) => caches.match(`${WORDS}/${language}/shell.html`, here);
  const named = path.split("/")[1];
  const language = (await shellIn(named)) ? named : await (await caches.match(LANGUAGE, here))?.text();
  const level = levelIn(language, path);
  const kept = level && (await caches.match(level + new URL(request.url).search, here));
  return kept ?? (await shellIn(language)) ?? (await shellIn("en")) ?? (await answer) ?? Response.error();
}
