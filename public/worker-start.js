// Hands each request of the page to the worker's wasm. `src/browser/worker.rs` describes the messages.

/** @typedef {(name: string, json: string, post: (kind: string, text: string) => void) => void} Run */

const FILES = ["worker.js", "worker_bg.wasm"].map((name) => new URL(name, import.meta.url).href);
let failures = 0;
/** @type {Promise<Run | undefined> | undefined} */
let loading = load();

/** @returns {Promise<Run | undefined>} none if it did not arrive; the next request tries again */
async function load() {
  try {
    // Browsers remember that an import failed, so another try needs another address.
    const script = import(failures ? `${FILES[0]}?try=${failures}` : FILES[0]);
    const [{ default: init, run }, wasm] = await Promise.all([script, fetch(FILES[1])]);
    await init({ module_or_path: wasm });
    new BroadcastChannel("unshuffle-files").postMessage(FILES);
    return run;
  } catch {
    failures++;
    loading = undefined;
    return undefined;
  }
}

/** @param {MessageEvent<[id: number, name: string, json: string]>} event */
self.onmessage = async ({ data: [id, name, json] }) => {
  loading ??= load();
  const run = await loading;
  if (!run) return self.postMessage([id, "missing"]);
  try {
    run(name, json, (kind, text) => self.postMessage([id, kind, text]));
  } catch (error) {
    // A rejected promise would not reach the page's error handler.
    self.reportError(error);
  }
};
