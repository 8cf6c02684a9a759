// Clients that the usual generators make from /openapi.json. Each generates, solves and verifies every game.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES } from "./support/games.js";
import { BINDINGS, needs, run, tempFolder } from "./support/packages.js";
import { serve, shell } from "./support/product.js";

/** What the shell gives, as each program prints it: a game, its board, its solution and the verdict. */
const EXPECTED = GAMES.toSorted().map((game) => {
  const { answer: puzzle } = shell(["generate", game, "--seed=1", "--grade=2", "--json"]);
  const { answer: solved } = shell(["solve", game, "--json"], JSON.stringify(puzzle.board));
  return [game, puzzle.board, solved.solution, true];
});

async function project(t, program) {
  const site = await serve(t);
  const folder = tempFolder();
  writeFileSync(join(folder, "openapi.json"), await (await fetch(`${site}/openapi.json`)).text());
  copyFileSync(join(BINDINGS, "tests/programs", program), join(folder, program));
  return { site, folder };
}

function lines(output) {
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test(
  "typescript-fetch compiles strictly, and plays every game",
  needs("openapi-generator-cli"),
  async (t) => {
    const { site, folder } = await project(t, "client.ts");
    run(folder, "openapi-generator-cli", [
      "generate",
      "-i",
      "openapi.json",
      "-g",
      "typescript-fetch",
      "-o",
      "api",
    ]);
    const flags = ["--strict", "--target", "es2022", "--module", "nodenext", "--outDir", "out"];
    run(folder, join(BINDINGS, "node_modules/.bin/tsc"), [...flags, "client.ts"]);
    const script = `require("./out/client.js").play(${JSON.stringify(site)})`;
    assert.deepEqual(lines(run(folder, "node", ["--eval", script])), EXPECTED);
  },
);

test(
  "openapi-python-client leaves nothing out, and plays every game",
  needs("openapi-python-client"),
  async (t) => {
    const { site, folder } = await project(t, "client.py");
    writeFileSync(join(folder, "settings.json"), '{"post_hooks": []}');
    const flags = [
      "--path=openapi.json",
      "--config=settings.json",
      "--meta=none",
      "--fail-on-warning",
    ];
    run(folder, "openapi-python-client", ["generate", ...flags]);
    assert.deepEqual(lines(run(folder, "python3", ["client.py", site])), EXPECTED);
  },
);
