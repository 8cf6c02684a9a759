// The binary, as a command line and as a server.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { BINDINGS, tempFolder } from "./packages.js";

export const BINARY = process.env.UNSHUFFLE ?? join(BINDINGS, "../target/release/unshuffle");

/** Runs a command with `--json` or another flag that prints JSON. */
export function shell(words, input = "") {
  const { stdout, stderr } = spawnSync(BINARY, words, { input, encoding: "utf8" });
  return stdout
    ? { answer: JSON.parse(stdout) }
    : { message: stderr.replace("error: ", "").trim() };
}

/** Dials as the command line takes them. */
export function flags(dials) {
  return Object.entries(dials).map(([name, value]) => `--${name.replaceAll("_", "-")}=${value}`);
}

/** Starts a server that ends with the test, and gives its address. */
export async function serve(test, ...settings) {
  const words = ["serve", "--addr=127.0.0.1:0", "--database=sqlite://links.db", ...settings];
  const server = spawn(BINARY, words, { cwd: tempFolder(), stdio: ["ignore", "pipe", "ignore"] });
  test.after(() => server.kill("SIGKILL"));
  const [line] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
  return String(line).trim().replace(/.* /, "");
}

export function post(site, route, body) {
  const headers = { "content-type": "application/json" };
  return fetch(`${site}/api/v1/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
}
