// For browsers. The module is a file of its own, which a bundler finds by this form of `new URL`.

import { engine } from "./engine.js";

export const { generate, campaign, solve, verify, apply } = engine(async () => {
  const response = await fetch(new URL("./wasm/unshuffle_bg.wasm", import.meta.url));
  if (!response.ok) {
    throw new Error(`the engine was not loaded: ${response.url} gave ${response.status}`);
  }
  return response;
});
