// A running server, held to the document that it serves.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import { GAMES, KLOTSKI, RECIPES } from "./support/games.js";
import { BINDINGS, needs, run, tempFolder } from "./support/packages.js";
import { post, serve } from "./support/product.js";

/** Calls the API, and checks each request and answer against its description. */
async function described(site) {
  const document = await (await fetch(`${site}/openapi.json`)).json();
  const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(document, "api");
  const answered = new Set();

  /** Whether a value fits the JSON body at this place in a route's operation. */
  function fits(route, place, value) {
    const [method] = Object.keys(document.paths[`/api/v1/${route}`]);
    const body = `~1api~1v1~1${route}/${method}/${place}/content/application~1json/schema`;
    return ajv.validate(`api#/paths/${body}`, value);
  }

  async function call(route, request, status = 200) {
    const { get } = document.paths[`/api/v1/${route}`];
    const response = await (get
      ? fetch(`${site}/api/v1/${route}?${new URLSearchParams(request)}`)
      : post(site, route, request));
    const answer = await response.json();
    assert.equal(response.status, status, answer.reason);
    assert.equal(response.headers.get("content-type"), "application/json");
    assert.equal(response.headers.get("access-control-allow-origin"), "*");
    assert.ok(fits(route, `responses/${status}`, answer), `${route}: ${ajv.errorsText()}`);
    if (status === 200) {
      if (get) assert.deepEqual([get.parameters[0].name], Object.keys(request));
      else assert.ok(fits(route, "requestBody", request), `${route}: ${ajv.errorsText()}`);
      answered.add(`/api/v1/${route}`);
    }
    return answer;
  }

  return { document, fits, call, answered };
}

test("the document is valid OpenAPI, and every route answers as it says", async (t) => {
  const { document, call, answered } = await described(await serve(t, "--work-seconds=0"));
  assert.deepEqual(await new Validator().validate(structuredClone(document)), { valid: true });

  const codes = [];
  for (const recipe of [...RECIPES, { game: "clear", seed: 7 }, { game: "clear" }]) {
    const { game, board, code } = await call("generate", { recipe });
    const stages = ["tiles", "gridlock", "klotski"].includes(game);
    await call("solve", { game, board, budget: 1000, stages });
    await call("verify", { code });
    await call("puzzle", { id: (await call("share", { code })).id });
    codes.push(code);
  }
  await call("pack", { id: (await call("share-pack", { name: "All", codes })).id });
  for (const game of GAMES) {
    const { puzzles } = await call("levels", { game });
    const { report } = await call("solve", { game, board: puzzles[44].board });
    for (const key of ["grade", "par", "par_proven"])
      assert.equal(puzzles[44].report[key], report[key], `${game} ${key}`);
  }
  await call("solve", { game: "klotski", board: KLOTSKI, metric: "step" });
  await call("solve", { game: "tiles", board: "2 1/3 0" });
  assert.deepEqual([...answered].sort(), Object.keys(document.paths).sort());
});

test("errors are as the document says", async (t) => {
  const { document, call } = await described(await serve(t, "--work-seconds=1", "--heavy-limit=1"));
  for (const [path, { get }] of Object.entries(document.paths)) {
    const route = path.replace("/api/v1/", "");
    await call(route, {}, 400);
    if (!get) await call(route, " ".repeat(route === "share-pack" ? 2 << 20 : 256 << 10), 413);
  }
  await call("puzzle", { id: "none" }, 404);
  await call("pack", { id: "none" }, 404);
  const endless = { game: "gridlock", seed: "1", min_moves: 60 };
  await call("generate", { recipe: endless }, 422);
  await call("solve", { game: "klotski", board: KLOTSKI }, 429);
});

test("the document refuses what the server would not take or give", async (t) => {
  const { fits, call } = await described(await serve(t));
  const puzzle = await call("generate", { recipe: { game: "tiles" } });
  for (const change of [{ game: "chess" }, { board: {} }, { solution: ["X"] }, { report: {} }]) {
    assert.ok(!fits("generate", "responses/200", { ...puzzle, ...change }), Object.keys(change)[0]);
  }
  assert.ok(!fits("generate", "requestBody", { recipe: { game: "tiles", widht: 3 } }));
  assert.ok(!fits("solve", "requestBody", { game: "tiles" }));
});

test("the example runs", needs("curl"), async (t) => {
  const folder = tempFolder();
  copyFileSync(join(BINDINGS, "examples/http/example.sh"), join(folder, "example.sh"));
  const output = run(folder, "sh", ["example.sh", await serve(t)]);
  assert.match(output, /"gridlock".* \(200\)\n.*"par":81.* \(200\)\n.*width must be.* \(400\)\n$/);
});
