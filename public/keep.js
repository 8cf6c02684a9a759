// Tells the service worker what to keep for use offline.

// Browsers offer this only on https and localhost. Without it, the site needs its server.
const { serviceWorker } = navigator;

/** @type {Set<string>} The addresses of the files that this page and its workers have used. */
const used = new Set();
/** A first visit costs only what it uses. Whoever opens a second page, or installs, gets the rest. */
let wantsSite =
  Boolean(serviceWorker?.controller) || matchMedia("(display-mode: standalone)").matches;

/** @param {string[]} addresses */
export function keep(addresses) {
  const known = used.size;
  for (const address of addresses) used.add(address);
  if (used.size > known) tell();
}

function tell() {
  // The front door's next step is kept with it.
  const pages = [location.pathname, document.getElementById("continue")?.pathname ?? ""];
  const language = document.documentElement.lang;
  serviceWorker?.controller?.postMessage({ used: [...used], pages, language, wantsSite });
}

new PerformanceObserver((list) => {
  const files = list.getEntries().map(({ name }) => name);
  keep(files.filter((name) => new URL(name).pathname.startsWith("/assets/")));
}).observe({ type: "resource", buffered: true });

addEventListener("appinstalled", () => {
  wantsSite = true;
  tell();
});
serviceWorker?.addEventListener("controllerchange", tell);
serviceWorker?.register("/service-worker.js").catch(() => {});
