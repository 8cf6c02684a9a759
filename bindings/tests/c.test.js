import assert from "node:assert/strict";
import { test } from "node:test";
import { compileC, cProject, needs, run, SHARED, STATIC } from "./support/packages.js";

const folder = cProject();
const EXAMPLE = "examples/c/example.c";

function assertExampleRan(output) {
  const lines = output.trim().split("\n");
  assert.match(lines[0], /^Answer: \{"valid":true/);
  assert.match(lines[1], /^Answer: .*"game":"gridlock"/);
  assert.match(lines[2], /^Answer: .*"par":81/);
  assert.match(lines[3], /^Answer: .*"won":true/);
  assert.equal(lines[4], "No answer: cancelled");
  assert.match(lines[5], /^No answer: width must be from 2 to 10/);
}

test("the example runs with the static library", () => {
  assertExampleRan(run(folder, compileC(folder, EXAMPLE, STATIC), []));
});

test("the example runs with the shared library, and leaks nothing", needs("valgrind"), () => {
  // What stays reachable is the tables that are made once.
  const checks = [
    "--leak-check=full",
    "--errors-for-leak-kinds=definite,indirect,possible",
    "--error-exitcode=1",
  ];
  assertExampleRan(run(folder, "valgrind", [...checks, compileC(folder, EXAMPLE, SHARED)]));
});

test("the header serves C++", needs("c++"), () => {
  const source = ["-x", "c++", "-Wall", "-Werror", "-Iinclude", EXAMPLE];
  run(folder, "c++", [...source, ...SHARED, "-o", "cpp"]);
  assertExampleRan(run(folder, "./cpp", []));
});

test("threads, null pointers, broken text and cancelling pass checks.c", () => {
  assert.doesNotThrow(() => run(folder, compileC(folder, "checks.c", SHARED), []));
});
