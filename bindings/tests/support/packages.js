// The built packages, put in folders outside the checkout as a user would put them.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const BINDINGS = join(import.meta.dirname, "../..");
const DIST = process.env.UNSHUFFLE_DIST ?? join(BINDINGS, "../target/dist");
const VERSION = JSON.parse(readFileSync(join(BINDINGS, "js/package/package.json"))).version;

export const C_FLAGS = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "-Iinclude"];
export const SHARED = ["-Llib", "-lunshuffle", "-Wl,-rpath,$ORIGIN/lib", "-lpthread"];
export const STATIC = ["lib/libunshuffle.a", "-lm", "-lpthread", "-ldl"];

/** What a program prints. It must succeed. */
export function run(cwd, program, words, options = {}) {
  const settings = { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28, ...options };
  try {
    return execFileSync(program, words, settings);
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** The options of a test that is skipped without this program. `.ci/run` installs them all. */
export function needs(program) {
  return { skip: Boolean(spawnSync(program, ["--version"]).error) && `needs ${program}` };
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "unshuffle-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A project with the npm package installed, and with an example's files if one is named. */
export function npmProject(example) {
  const folder = tempFolder();
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  if (example) cpSync(join(BINDINGS, "examples", example), folder, { recursive: true });
  const tarball = join(DIST, `unshuffle-engine-${VERSION}.tgz`);
  run(folder, "npm", ["install", "--offline", "--no-audit", "--no-fund", tarball]);
  return folder;
}

export function importEngine(project) {
  const entry = createRequire(join(project, "package.json")).resolve("unshuffle-engine");
  return import(pathToFileURL(entry));
}

/** The C archive unpacked, with the test programs beside its files. */
export function cProject() {
  const folder = tempFolder();
  const archive = readdirSync(DIST).find((name) => name.startsWith(`unshuffle-c-${VERSION}-`));
  run(folder, "tar", ["--extract", "--strip-components=1", "--file", join(DIST, archive)]);
  cpSync(join(BINDINGS, "tests/programs"), folder, { recursive: true });
  return folder;
}

/** Builds a C program, and gives its path. */
export function compileC(folder, source, libraries) {
  run(folder, "cc", [...C_FLAGS, source, ...libraries, "-o", "program"]);
  return join(folder, "program");
}

/** Builds a C# program with the C# file, runs it, and gives what it prints. */
export function runCSharp(folder, source, input) {
  const flags = ["-warnaserror", "-r:System.Runtime.Serialization", "-r:System.Xml.Linq"];
  run(folder, "mcs", [...flags, "-out:program.exe", "csharp/Unshuffle.cs", source]);
  const env = { ...process.env, LD_LIBRARY_PATH: "lib", DYLD_LIBRARY_PATH: "lib" };
  return run(folder, "mono", ["program.exe"], { input, env });
}
