// Loads the wasm. Until it is here, the server's answer to each command is fetched in place: a new
// page for each would begin the download again.

/** Only a request like this is given the preloaded file in every browser. */
const LIKE_THE_PRELOAD = { mode: "no-cors", credentials: "include" };

/** The moves that were pressed, one after another. */
let moves = Promise.resolve();
let unanswered = 0;

/** @param {SubmitEvent} event */
function queueMove(event) {
  const value = event.submitter?.getAttribute("value") ?? "";
  if (event.target.id !== "play" || !value || event.submitter.formMethod === "post") return;
  event.preventDefault();
  // While an answer is due, the board is not the one that this press will meet.
  if (unanswered++ === 0) anticipate(event.submitter);
  moves = moves.then(() => fetchMove(value)).then(() => void unanswered--);
}

/**
 * Shows a press at once: a tile beside the blank slides, and any other piece is marked. The server's
 * answer replaces both.
 * @param {HTMLElement} pressed
 */
function anticipate(pressed) {
  if (!pressed.matches(".piece")) return;
  const blank = pressed.closest(".tiles")?.querySelector(".blank");
  const axes = ["--row", "--column"];
  const place = (/** @type {HTMLElement} */ it) =>
    axes.map((axis) => Number(it.style.getPropertyValue(axis)));
  const [from, to] = [pressed, blank ?? pressed].map(place);
  if (Math.hypot(from[0] - to[0], from[1] - to[1]) !== 1) return pressed.classList.add("awaited");
  for (const [index, axis] of axes.entries()) {
    pressed.style.setProperty(axis, to[index]);
    blank.style.setProperty(axis, from[index]);
  }
}

/**
 * @param {string} value
 * @returns {Promise<void>}
 */
function fetchMove(value) {
  const form = document.getElementById("play");
  return showPage(`${form.action}?${new URLSearchParams([...new FormData(form), ["do", value]])}`);
}

/**
 * @param {string} address
 * @returns {Promise<void>}
 */
async function showPage(address) {
  const answer = await fetch(address).catch(() => undefined);
  const html = answer?.ok ? await answer.text().catch(() => "") : "";
  // A failure, or a page of another release, is left to the browser.
  if (!html.includes(new URL(import.meta.url).pathname)) return location.assign(address);
  patch(document.body, new DOMParser().parseFromString(html, "text/html").body);
  history.replaceState({ isFromAPress: true }, "", answer.url);
  noteHelp();
}

/**
 * The server takes moves that come with a command for the player's own, since the form sends them so.
 * A link can hold the same address, and only the browser knows which it was.
 */
function markBorrowedMoves() {
  const address = new URL(location.href);
  const isFromAPress =
    history.state?.isFromAPress || document.referrer.startsWith(`${location.origin}/`);
  const { page } = document.body.dataset;
  // The shell has no page yet.
  const hasMoves = !page || JSON.parse(page).Game?.steps;
  const fields = address.searchParams;
  if (isFromAPress || !hasMoves || !fields.has("do") || fields.has("borrowed")) return;
  fields.set("borrowed", "1");
  if (page) moves = showPage(address.href);
  else history.replaceState(null, "", address);
}

/** Notes the solution that the page itself shows as its puzzle's help, in case the wasm never comes. */
function noteHelp() {
  const { helpKey, page } = document.body.dataset;
  if (!helpKey) return;
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  try {
    localStorage.setItem(helpKey + today, JSON.parse(page).Game.help);
  } catch {
    // The wasm tries again, and says so if it fails.
  }
}

/**
 * Unlike `file.text()`, this honours a byte order mark of UTF-16.
 * @param {Blob} file
 * @returns {Promise<string | null>}
 */
function readText(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => reader.addEventListener("loadend", () => resolve(reader.result)));
}

/**
 * @param {string} name
 * @returns {string}
 */
function asset(name) {
  return new URL(name, import.meta.url).pathname;
}

/**
 * @param {string} name
 * @returns {Promise<string | undefined>}
 */
async function fetchText(name) {
  const answer = await fetch(asset(name));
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
 * A module's messages in the page's language. It holds the English ones itself, and shows those if this fails.
 * @param {string} name
 * @returns {Promise<string>}
 */
async function fetchWords(name) {
  const { lang } = document.documentElement;
  if (lang === "en") return "";
  const answer = await fetch(asset(`words/${lang}/${name}.txt`), LIKE_THE_PRELOAD).catch(() => {});
  return answer?.ok ? answer.text().catch(() => "") : "";
}

/**
 * @param {string} name
 * @returns {Promise<Function | undefined>} the module's `start`, unless it did not arrive
 */
async function load(name) {
  const words = fetchWords(name);
  try {
    const { default: init, prepare, start } = await import(`./${name}.js`);
    const file = new URL(`${name}_bg.wasm`, import.meta.url);
    await init({ module_or_path: fetch(file, LIKE_THE_PRELOAD) });
    const text = await words;
    await new Promise((done) => prepare(text, done));
    return start;
  } catch {
    return undefined;
  }
}

/**
 * Starts the first of these modules that can be had.
 * @param {string[]} names
 * @returns {Promise<void>}
 */
async function startModule(...names) {
  let start;
  for (const name of names) start ??= await load(name);
  for (let made; made !== moves; await made) made = moves;
  document.removeEventListener("submit", queueMove);
  if (!start) return goOnWithoutWasm();
  try {
    start({ asset, readText, fetchText, playSound, startModule });
  } catch (error) {
    goOnWithoutWasm();
    throw error;
  }
  // Fetched once the page is live, it is there for the first move.
  setTimeout(() => import("./sound.js").catch(() => {}), 200);
}

/** Hides the controls that would be dead, and says why. */
function goOnWithoutWasm() {
  document.documentElement.classList.add("forms-only");
  const notice = document.getElementById("not-loaded").content.cloneNode(true);
  notice.querySelector("button").onclick = () => location.reload();
  document.body.prepend(notice);
}

noteHelp();
markBorrowedMoves();
document.addEventListener("submit", queueMove);

// A worker names each file that it has. Waiting for that keeps the service worker from fetching
// the same files beside it.
if (!document.documentElement.classList.contains("embedded")) {
  new BroadcastChannel("unshuffle-files").onmessage = ({ data }) =>
    import("./keep.js").then(({ keep }) => keep(data)).catch(() => {});
}

// The shell names no module. Each can tell whose address this is, and hands over.
const { module } = document.body.dataset;
await startModule(...(module ? [module] : ["page", "site", "studio", "practice"]));
