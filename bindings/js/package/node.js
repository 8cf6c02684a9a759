// For Node.js, whose `fetch` reads no files.

import { readFile } from "node:fs/promises";
import { engine } from "./engine.js";

export const { generate, campaign, solve, verify, apply } = engine(() =>
  readFile(new URL("./wasm/unshuffle_bg.wasm", import.meta.url)),
);
