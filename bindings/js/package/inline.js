// For Node.js, whose bundlers move a package's scripts and leave its other files behind, as Vite's
// development server does too. The module is text in a script, which is larger.

import { engine } from "./engine.js";
import base64 from "./wasm/base64.js";

export const { generate, campaign, solve, verify, apply } = engine(async () =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
);
