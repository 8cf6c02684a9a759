// Loads the wasm. Until it is here, moves are fetched in place: a new page for each would begin the
// download again.

const MOVE = /^(piece-|line-|up$|down$|left$|right$|undo$|redo$|menu$|close$)/;

/** The moves that were pressed, one after another. */
let moves = Promise.resolve();

/** @param {SubmitEvent} event */
function queueMove(event) {
  const value = event.submitter?.getAttribute("value") ?? "";
  if (event.target.id !== "play" || !MOVE.test(value)) return;
  event.preventDefault();
  moves = moves.then(() => fetchMove(value));
}

/**
 * @param {string} value
 * @returns {Promise<void>}
 */
async function fetchMove(value) {
  const form = document.getElementById("play");
  // The time tells a second bump from a reload of the first.
  const fields = [...new FormData(form), ["do", value], ["at", Date.now()]];
  const address = `${form.action}?${new URLSearchParams(fields)}`;
  const answer = await fetch(address).catch(() => undefined);
  const html = answer?.ok ? await answer.text().catch(() => "") : "";
  // A failure, or a page of another release, is left to the browser.
  if (!html.includes(new URL(import.meta.url).pathname)) return location.assign(address);
  patch(document.body, new DOMParser().parseFromString(html, "text/html").body);
  history.replaceState(null, "", address);
  noteHelp();
}

/** Adds the page's own bump or solution to its puzzle's help, in case the wasm never comes. */
function noteHelp() {
  const { helpKey, page } = document.body.dataset;
  if (!helpKey) return;
  const { help } = JSON.parse(page).Game;
  try {
    const noted = localStorage.getItem(helpKey) ?? "";
    if (!noted.includes(help)) localStorage.setItem(helpKey, noted + help);
  } catch {
    // The wasm tries again, and says so if it fails.
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
async function readText(file) {
  const { default: init, decode } = await import("./text-file.js");
  await init();
  return decode(new Uint8Array(await file.arrayBuffer()));
}

/**
 * @param {string} name
 * @returns {Promise<string | undefined>}
 */
async function fetchText(name) {
  const answer = await fetch(new URL(name, import.meta.url));
  return answer.ok ? answer.text() : undefined;
}

/** @param {string} name */
function playSound(name) {
  // The move is painted first: the first sound has to wake the device's audio.
  const load = () => import("./sound.js").then(({ play }) => play(name)).catch(() => {});
  requestAnimationFrame(() => setTimeout(load));
}

/**
 * Makes `shown` equal to `wanted`. What stays is not laid out again, and keeps the focus.
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
function patch(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  const [children, others] = [[...shown.childNodes], [...wanted.childNodes]];
  const isAlike = shown.nodeName === wanted.nodeName && children.length === others.length;
  if (!isAlike || !(shown instanceof Element)) return shown.replaceWith(wanted);
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  for (const [index, child] of children.entries()) patch(child, others[index]);
}

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
async function startModule(name) {
  const { default: init, start } = await import(`./${name}.js`);
  await init();
  for (let made; made !== moves; await made) made = moves;
  document.removeEventListener("submit", queueMove);
  const scripts = { readText, fetchText, playSound, startModule };
  start(new URL("worker-start.js", import.meta.url).href, scripts);
}

noteHelp();
document.addEventListener("submit", queueMove);
await startModule(document.body.dataset.module ?? "site");
// Fetched now, it is there for the first move.
import("./sound.js").catch(() => {});

// Browsers offer this only on https and localhost. Without it, the site needs its server.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
