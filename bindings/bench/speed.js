// The npm package against the C library: the same requests, on one core each, in fresh processes.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { GAMES, KLOTSKI } from "../tests/support/games.js";
import { compileC, cProject, npmProject, run, SHARED } from "../tests/support/packages.js";

const ROUNDS = 3;
/** Enough boards for about a second of work in each game. */
const COUNTS = { gridlock: 30, klotski: 30, mahjong: 60, connect: 200 };
const USUAL_COUNT = 600;
/** What `answer.c` does. */
const ANSWER = `
  import { readFileSync } from "node:fs";
  import { generate, solve } from "unshuffle-engine";
  const start = performance.now();
  for (const line of readFileSync(0, "utf8").trim().split("\\n")) {
    const request = JSON.parse(line.slice(line.indexOf(" ")));
    await (request.board ? solve(request.game, request.board) : generate(request));
  }
  console.log(performance.now() - start);`;

/** @type {(count: number, line: (index: number) => string) => string} */
const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");

/** @type {(game: string, board: string) => string} */
const solving = (game, board) => `solve ${JSON.stringify({ game, board })}`;

/** @type {[name: string, input: string][]} */
const WORK = [
  ...GAMES.map((game) => [
    `generate ${game}, grade 7`,
    lines(
      COUNTS[game] ?? USUAL_COUNT,
      (seed) => `generate ${JSON.stringify({ game, seed, grade: 7 })}`,
    ),
  ]),
  ["solve Klotski", lines(200, () => solving("klotski", KLOTSKI))],
  ["solve 4×4 tiles", lines(20, () => solving("tiles", "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3"))],
];

/** @type {(measure: () => number) => number} */
const median = (measure) =>
  Array.from({ length: ROUNDS }, measure).sort((a, b) => a - b)[ROUNDS >> 1];

const native = cProject();
const program = compileC(native, "answer.c", SHARED);
const project = npmProject();
writeFileSync(join(project, "answer.js"), ANSWER);

const wasm = readFileSync(join(project, "node_modules/unshuffle-engine/wasm/unshuffle_bg.wasm"));
console.log(`module: ${wasm.length} bytes, ${brotliCompressSync(wasm).length} with Brotli`);

for (const [name, input] of WORK) {
  const inC = median(() => {
    const start = performance.now();
    run(native, program, [], { input });
    return performance.now() - start;
  });
  const inNode = median(() => Number(run(project, "node", ["answer.js"], { input })));
  const ratio = (inNode / inC).toFixed(2);
  console.log(`${name}: C ${inC.toFixed(0)} ms, Node ${inNode.toFixed(0)} ms, ${ratio}×`);
}
