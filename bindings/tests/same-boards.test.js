// The shell, JavaScript, C, C# and HTTP are asked the same, and must answer the same.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, KLOTSKI, RECIPES } from "./support/games.js";
import * as packages from "./support/packages.js";
import { flags, post, serve, shell } from "./support/product.js";

const engine = await packages.importEngine(packages.npmProject());

/** Each call with its request, and the command line's answer or message. */
function cases() {
  const all = [];
  for (const recipe of RECIPES) {
    const { game, ...dials } = recipe;
    const { answer: puzzle } = shell(["generate", game, ...flags(dials), "--json"]);
    const { board, code } = puzzle;
    all.push(["generate", recipe, { answer: puzzle }]);
    all.push(["verify", code, shell(["verify", "--json"], code)]);
    all.push(["solve", { game, board }, shell(["solve", game, "--json"], JSON.stringify(board))]);
  }
  for (const game of GAMES) {
    const span = { count: 4, from: 2, to: 3 };
    const { answer } = shell(["campaign", game, "--seed=spring", ...flags(span), "--pack=spring"]);
    all.push(["campaign", { recipe: { game, seed: "spring" }, ...span }, { answer }]);
  }
  const noHero = "B../.../...";
  const noBoard = shell(["solve", "klotski", "--json"], noHero).answer.reason;
  return all.concat([
    ["solve", { game: "klotski", board: KLOTSKI }, shell(["solve", "klotski", "--json"], KLOTSKI)],
    ["solve", { game: "klotski", board: noHero }, { message: noBoard }],
    ["generate", { game: "tiles", width: 99 }, shell(["generate", "tiles", "--width=99"])],
    ["verify", "AAAAAAAA", { message: shell(["verify", "--json"], "AAAAAAAA").answer.reason }],
  ]);
}

async function fromJavaScript(call, request) {
  const { recipe, ...span } = request;
  const words = { campaign: [recipe, span], solve: [request.game, request.board] };
  return engine[call](...(words[call] ?? [request])).then(
    (answer) => ({ answer }),
    (error) => ({ message: error.message }),
  );
}

async function fromHttp(site, call, request) {
  const bodies = { generate: { recipe: request }, verify: { code: request }, solve: request };
  const response = await post(site, call, bodies[call]);
  const answer = await response.json();
  return response.ok ? { answer } : { message: answer.reason };
}

/** Through `answer.c` or `Answer.cs`. */
function fromProgram(run, asked) {
  const text = (request) => (typeof request === "string" ? request : JSON.stringify(request));
  const input = asked.map(([call, request]) => `${call} ${text(request)}\n`).join("");
  const lines = run(input).trimEnd().split("\n");
  return lines.map((line) =>
    line.startsWith("0") ? { answer: JSON.parse(line.slice(2)) } : { message: line.slice(2) },
  );
}

function assertSame(asked, results) {
  assert.equal(results.length, asked.length);
  for (const [at, [call, request, expected]] of asked.entries()) {
    assert.deepEqual({ call, request, ...results[at] }, { call, request, ...expected });
  }
}

test("every binding gives the boards, solutions and messages of the shell", async (t) => {
  const asked = cases();
  // The shell has no call that applies a move, so there the others are held to JavaScript.
  const moves = [];
  for (const game of GAMES) {
    const { board, solution } = await engine.generate({ game, seed: 1 });
    const answer = await engine.apply(game, board, solution[0]);
    moves.push(["apply", { game, board, move: solution[0] }, { answer }]);
  }
  const folder = packages.cProject();

  await t.test("JavaScript", async () => {
    assertSame(asked, await Promise.all(asked.map((it) => fromJavaScript(...it))));
  });

  await t.test("HTTP", async (t) => {
    const site = await serve(t, "--work-seconds=0");
    const routed = asked.filter(([call]) => call !== "campaign");
    const results = [];
    for (const [call, request] of routed) results.push(await fromHttp(site, call, request));
    assertSame(routed, results);
  });

  await t.test("C", () => {
    const program = packages.compileC(folder, "answer.c", packages.STATIC);
    const run = (input) => packages.run(folder, program, [], { input });
    assertSame([...asked, ...moves], fromProgram(run, [...asked, ...moves]));
  });

  await t.test("C#", packages.needs("mcs"), () => {
    // Its campaign is an array, without the pack around it.
    const unpacked = [...asked, ...moves].map(([call, request, expected]) => {
      const levels = { answer: { puzzles: expected.answer?.puzzles } };
      return [call, request, call === "campaign" ? levels : expected];
    });
    const run = (input) => packages.runCSharp(folder, "Answer.cs", input);
    assertSame(unpacked, fromProgram(run, unpacked));
  });
});
