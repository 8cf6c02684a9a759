import init, { run } from "./worker.js";

const ready = init();

/** @param {MessageEvent<[id: number, job: string]>} event */
self.onmessage = async ({ data: [id, job] }) => {
  try {
    await ready;
    run(job, (/** @type {string} */ reply) => self.postMessage([id, reply]));
  } catch (error) {
    // A rejected promise would not reach the page's error handler.
    self.reportError(error);
  }
};
