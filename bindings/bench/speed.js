// The npm package against the C library: the same requests, in a fresh process each time. Node's
// time includes compiling the module, and leaves out its own start.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { KLOTSKI } from "../tests/support/games.js";
import { compileC, cProject, npmProject, run, SHARED } from "../tests/support/packages.js";

const ROUNDS = 3;
/** Enough boards of grade 7 for about a second of native work. */
const BOARDS = {
  tiles: 25,
  gridlock: 25,
  klotski: 20,
  clear: 2500,
  "clear-3d": 600,
  "clear-snakes": 3000,
  mahjong: 100,
  connect: 500,
};
/** Its par is 57. */
const FIFTEEN = "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2";

/** What `answer.c` does. */
const ANSWER = `
  import { readFileSync } from "node:fs";
  import { generate, solve } from "unshuffle-engine";
  const start = performance.now();
  for (const line of readFileSync(0, "utf8").trim().split("\\n")) {
    const request = JSON.parse(line.slice(line.indexOf(" ")));
    const answer = await (request.board ? solve(request.game, request.board) : generate(request));
    if (!answer.solution) throw new Error(answer.reason);
  }
  console.log(performance.now() - start);`;

/**
 * @param {string} call
 * @param {number} count
 * @param {(index: number) => object} request
 */
function lines(call, count, request) {
  const line = (_, index) => `${call} ${JSON.stringify(request(index))}\n`;
  return Array.from({ length: count }, line).join("");
}

/** @param {() => number} measure */
function median(measure) {
  const times = Array.from({ length: ROUNDS }, measure);
  return times.sort((first, second) => first - second)[Math.floor(ROUNDS / 2)];
}

const WORK = [
  ...Object.entries(BOARDS).map(([game, count]) => ({
    name: `generate ${count} of ${game}`,
    input: lines("generate", count, (seed) => ({ game, seed, grade: 7 })),
  })),
  {
    name: "solve Klotski 600 times",
    input: lines("solve", 600, () => ({ game: "klotski", board: KLOTSKI })),
  },
  {
    name: "solve 4×4 tiles 50 times",
    input: lines("solve", 50, () => ({ game: "tiles", board: FIFTEEN })),
  },
];

const native = cProject();
const program = compileC(native, "answer.c", SHARED);
const project = npmProject();
writeFileSync(join(project, "answer.js"), ANSWER);

const wasm = readFileSync(join(project, "node_modules/unshuffle-engine/wasm/unshuffle_bg.wasm"));
console.log(`module: ${wasm.length} bytes, ${brotliCompressSync(wasm).length} with Brotli`);

for (const { name, input } of WORK) {
  const inC = median(() => {
    const start = performance.now();
    const output = run(native, program, [], { input });
    const time = performance.now() - start;
    assert.doesNotMatch(output, /^[1-9]/m);
    return time;
  });
  const inNode = median(() => Number(run(project, "node", ["answer.js"], { input })));
  const ratio = (inNode / inC).toFixed(2);
  console.log(`${name}: C ${inC.toFixed(0)} ms, Node ${inNode.toFixed(0)} ms, ${ratio}×`);
}
