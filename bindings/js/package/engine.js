// The package's functions, over a wasm module that is loaded at the first call.

import start, { __wbg_reset_state, answer } from "./wasm/unshuffle.js";

/** @import * as Api from "./index.js" */

/**
 * @param {() => Promise<Response | BufferSource>} loadModule
 * @returns {typeof Api}
 */
export function engine(loadModule) {
  /** @type {Promise<unknown> | undefined} */
  let started;

  /**
   * @param {string} name
   * @param {string} request
   * @param {Api.OnProgress} [onProgress]
   */
  async function call(name, request, onProgress) {
    started ??= start({ module_or_path: loadModule() }).catch((error) => {
      // The next call tries again: the network may be back by then.
      started = undefined;
      throw error;
    });
    await started;
    try {
      return JSON.parse(answer(name, request, onProgress && ((it) => onProgress(JSON.parse(it)))));
    } catch (error) {
      // A trap, as when memory runs out, leaves the module in no known state.
      if (error instanceof WebAssembly.RuntimeError) __wbg_reset_state();
      throw error;
    }
  }

  return {
    async generate(recipe, { onProgress } = {}) {
      return call("generate", json(recipe), onProgress);
    },
    async campaign(recipe, { onProgress, ...options } = {}) {
      return call("campaign", json({ ...options, recipe }), onProgress);
    },
    async solve(game, board, { onProgress, ...options } = {}) {
      return call("solve", json({ ...options, game, board }), onProgress);
    },
    async verify(codeOrPuzzle) {
      const isText = typeof codeOrPuzzle === "string" || codeOrPuzzle instanceof URL;
      return call("verify", isText ? String(codeOrPuzzle) : json(codeOrPuzzle));
    },
    async apply(game, board, move) {
      return call("apply", json({ game, board, move }));
    },
  };
}

/** @param {unknown} request */
function json(request) {
  return JSON.stringify(request ?? null, (key, value) => {
    // JSON would make it null, and the engine would take that dial as unset.
    if (typeof value === "number" && !Number.isFinite(value)) {
      throw new Error(`“${key}” must be a finite number, not ${value}`);
    }
    return key === "seed" && typeof value === "bigint" ? String(value) : value;
  });
}
