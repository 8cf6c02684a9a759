import assert from "node:assert/strict";
import { test } from "node:test";
import { cProject, needs, runCSharp } from "./support/packages.js";

const folder = cProject();

test("the example runs with Mono", needs("mcs"), () => {
  const output = runCSharp(folder, "examples/csharp/Example.cs");
  assert.match(output, /: won\nKlotski takes 81 moves\nRefused: width must be from 2 to 10/);
});

test("typed results, dials, progress and cancelling pass Checks.cs", needs("mcs"), () => {
  assert.doesNotThrow(() => runCSharp(folder, "Checks.cs"));
});
