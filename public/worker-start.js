// Hands each job to the wasm module that it names, which is fetched for its first job.

/** @typedef {(job: string, post: (reply: string) => void) => void} Run */

/** @type {Map<string, Promise<Run | undefined>>} */
const modules = new Map();
const fetched = new BroadcastChannel("unshuffle-files");
let failures = 0;

/**
 * @param {string} name
 * @returns {Promise<Run | undefined>} none if it did not arrive; the next job tries again
 */
async function load(name) {
  const files = [`${name}.js`, `${name}_bg.wasm`].map((it) => new URL(it, import.meta.url).href);
  try {
    // Browsers remember that an import failed, so another try needs another address.
    const script = import(failures ? `${files[0]}?try=${failures}` : files[0]);
    const [{ default: init, run }, wasm] = await Promise.all([script, fetch(files[1])]);
    await init({ module_or_path: wasm });
    fetched.postMessage(files);
    return run;
  } catch {
    failures++;
    modules.delete(name);
    return undefined;
  }
}

/**
 * @param {string} name
 * @returns {Promise<Run | undefined>}
 */
function loaded(name) {
  if (!modules.has(name)) modules.set(name, load(name));
  return modules.get(name);
}

/** @param {MessageEvent<[id: number, job: string, module?: string]>} event */
self.onmessage = async ({ data: [id, job, name = "worker"] }) => {
  const run = await loaded(name);
  if (!run) return self.postMessage([id]);
  try {
    run(job, (reply) => self.postMessage([id, reply]));
  } catch (error) {
    // A rejected promise would not reach the page's error handler.
    self.reportError(error);
  }
};

loaded("worker");
