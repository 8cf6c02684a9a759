import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { GAMES, KLOTSKI, RECIPES } from "./support/games.js";
import { BINDINGS, importEngine, npmProject, run } from "./support/packages.js";
import { serve } from "./support/product.js";

const project = npmProject("node");
const { apply, campaign, generate, solve, verify } = await importEngine(project);

test("the example runs in Node", () => {
  const output = run(project, "node", ["example.mjs"]);
  assert.match(
    output,
    /Valid: true\n.*: won\nKlotski takes 81 moves\nGrades: 1 2 3 4 5\nRefused: w/s,
  );
});

const isLight = (process.env.UNSHUFFLE_PROFILE ?? "full") !== "full";

test("the module is within 430 KB with Brotli", { skip: isLight && "needs a full build" }, () => {
  const wasm = readFileSync(join(project, "node_modules/unshuffle-engine/wasm/unshuffle_bg.wasm"));
  const bytes = brotliCompressSync(wasm).length;
  assert.ok(bytes <= 430_000, `it has ${bytes} bytes`);
});

test("a seed is text, a number or a bigint, and a missing one is drawn", async () => {
  const of = (seed) => generate({ game: "clear", seed });
  assert.deepEqual(await of(42), await of("42"));
  assert.deepEqual(await of(2n ** 64n), await of("18446744073709551616"));
  const drawn = await Promise.all([of(), of(), of()]);
  assert.ok(new Set(drawn.map((puzzle) => puzzle.recipe.seed)).size > 1);
  assert.deepEqual(await generate(drawn[0].recipe), drawn[0]);
});

test("verify takes a code, a link or a puzzle, and finds a changed one out", async () => {
  const puzzle = await generate({ game: "gridlock", seed: 1 });
  const link = `https://example.org/play/${puzzle.code}?from=chat`;
  const valid = { valid: true, steps: puzzle.solution.length, reason: null };
  for (const claim of [` ${puzzle.code}\n`, link, new URL(link), puzzle, JSON.stringify(puzzle)]) {
    assert.deepEqual(await verify(claim), valid);
  }
  const cut = await verify({ ...puzzle, solution: puzzle.solution.slice(0, -1) });
  assert.equal(cut.valid, false);
  assert.match(cut.reason, /not solved/);
});

test("solve takes its options", async () => {
  assert.equal((await solve("klotski", KLOTSKI, { metric: "step" })).report.par, 116);
  assert.equal((await solve("klotski", KLOTSKI, { budget: 10 })).status, "gave-up");
});

test("bad input is an Error with the engine's message, and does no harm", async () => {
  const before = await generate({ game: "tiles", seed: 1 });
  for (const [call, message] of [
    [() => generate(), /cannot be read/],
    [() => generate({ game: "chess" }), /“chess” is not one of tiles/],
    [() => generate({ game: "tiles", seed: 0.5 }), /a seed is a string or a whole number/],
    [() => generate({ game: "tiles", grade: Number.NaN }), /“grade” must be a finite number/],
    [() => campaign({ game: "tiles" }, { from: 5, to: 2 }), /a campaign rises/],
    [() => solve("tiles"), /missing field `board`/],
    [() => verify({}), /not a puzzle/],
    [() => verify(), /code/],
    [() => apply("tiles", "1 2/3 0", "D"), /the blank cannot move down/],
  ]) {
    await assert.rejects(call, { name: "Error", message });
  }
  assert.deepEqual(await generate({ game: "tiles", seed: 1 }), before);
});

test("a listener hears of progress, and cancels by throwing", async () => {
  const stop = new Error("enough");
  const levels = new Set();
  const onProgress = ({ level }) => {
    levels.add(level);
    if (level === 2) throw stop;
  };
  await assert.rejects(campaign({ game: "clear" }, { onProgress }), (error) => error === stop);
  assert.deepEqual([...levels], [0, 1, 2]);
});

test("after a trap, the module starts afresh", async () => {
  const before = await generate({ game: "mahjong", seed: 1 });
  const onProgress = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
  await assert.rejects(generate({ game: "clear" }, { onProgress }), WebAssembly.RuntimeError);
  assert.deepEqual(await generate({ game: "mahjong", seed: 1 }), before);
});

test("the types fit real results, and have every game and dial", async (t) => {
  const lines = ['import type * as Api from "unshuffle-engine";'];
  // A literal may lack no field of its type, and have no other.
  const holds = (value, type) => lines.push(`(${JSON.stringify(value)}) satisfies ${type};`);
  const onProgress = (progress) => holds(progress, "Api.Progress");
  for (const recipe of RECIPES) {
    const puzzle = await generate(recipe);
    const { game, board, solution } = puzzle;
    holds(puzzle, `Api.Puzzle<"${game}">`);
    holds(await solve(game, board, { budget: 1000 }), `Api.Solved<"${game}">`);
    holds(await apply(game, board, solution[0]), `Api.Applied<"${game}">`);
    holds(await verify(puzzle), "Api.Verdict");
  }
  holds(await solve("klotski", KLOTSKI, { onProgress }), "Api.Solved");
  holds(await solve("tiles", "2 1/3 0"), "Api.Solved");
  holds(await solve("klotski", KLOTSKI, { stages: true }), 'Api.Solved<"klotski">');
  holds(await solve("tiles", "0 1/3 2", { stages: true, method: true }), 'Api.Solved<"tiles">');
  holds(await campaign({ game: "clear" }, { count: 2, onProgress }), "Api.Pack");

  const { components } = await (await fetch(`${await serve(t)}/openapi.json`)).json();
  const { Recipe, Face, Metric, Slide, Shuffle, Picture, Difficulty } = components.schemas;
  for (const [type, names] of [
    ["Api.Game", GAMES],
    ["keyof Api.Recipe", Object.keys(Recipe.properties)],
    ["Api.Face", Face.enum],
    ["Api.Metric", Metric.enum],
    ["Api.Slide", Slide.enum],
    ['Required<Api.Recipe>["shuffle"]', Shuffle.enum],
    ['Required<Api.Recipe>["picture"]', Picture.enum],
    ['Required<Api.Recipe>["difficulty"]', Difficulty.enum],
  ]) {
    holds(Object.fromEntries(names.map((name) => [name, 0])), `Record<${type}, 0>`);
  }

  writeFileSync(join(project, "results.ts"), lines.join("\n"));
  copyFileSync(join(BINDINGS, "tests/programs/usage.ts"), join(project, "usage.ts"));
  const tsc = join(BINDINGS, "node_modules/.bin/tsc");
  const flags = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  assert.equal(run(project, tsc, [...flags, "results.ts", "usage.ts"]), "");
});
