// The npm package on a server, where a bundler has moved its scripts.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { BINDINGS, npmProject, run } from "./support/packages.js";
import { shell } from "./support/product.js";

const IMPORT = 'import { generate } from "unshuffle-engine";';
const CALL = 'generate({ game: "gridlock", seed: "1", grade: 2 })';
const { code } = shell(["generate", "gridlock", "--seed=1", "--grade=2", "--json"]).answer;

for (const [format, outfile] of [
  ["esm", "bundle.mjs"],
  ["cjs", "bundle.cjs"],
]) {
  test(`an esbuild bundle for Node runs by itself, as ${format}`, async () => {
    const project = npmProject();
    const stdin = {
      contents: `${IMPORT} ${CALL}.then((it) => console.log(it.code));`,
      resolveDir: project,
    };
    const options = { stdin, format, outfile: join(project, outfile) };
    const { warnings } = await build({ ...options, bundle: true, platform: "node" });
    rmSync(join(project, "node_modules"), { recursive: true });
    assert.deepEqual([warnings, run(project, "node", [outfile])], [[], `${code}\n`]);
  });
}

test("a route of Next.js generates under webpack", () => {
  const project = npmProject();
  for (const name of ["next", "react", "react-dom"]) {
    symlinkSync(join(BINDINGS, "node_modules", name), join(project, "node_modules", name));
  }
  mkdirSync(join(project, "app/puzzle"), { recursive: true });
  // A static route is run by the build, which keeps its answer.
  writeFileSync(
    join(project, "app/puzzle/route.js"),
    `${IMPORT} export const dynamic = "force-static"; export const GET = async () => new Response((await ${CALL}).code);`,
  );
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  run(project, join(BINDINGS, "node_modules/.bin/next"), ["build", "--webpack"], { env });
  assert.equal(readFileSync(join(project, ".next/server/app/puzzle.body"), "utf8"), code);
});
