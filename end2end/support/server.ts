import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const BINARY = process.env.UNSHUFFLE ?? join(import.meta.dirname, "../../target/release/unshuffle");

/** The real server on a free port, with a database of its own. */
export class Server {
  url = "http://127.0.0.1:0";
  log = "";
  #folder = mkdtempSync(join(tmpdir(), "unshuffle-"));
  #process?: ChildProcess;

  /** After a stop, this takes the same port and database again. */
  async start(): Promise<this> {
    const database = `sqlite://${join(this.#folder, "links.db")}`;
    const child = spawn(BINARY, [
      "serve",
      "--addr",
      new URL(this.url).host,
      "--database",
      database,
    ]);
    this.#process = child;
    child.stderr.on("data", (chunk) => {
      this.log = (this.log + chunk).slice(-20_000);
    });
    this.url = await new Promise<string>((resolve, reject) => {
      child.stdout.once("data", (line) => resolve(String(line).trim().replace(/.* /, "")));
      child.once("error", reject).once("close", () => reject(new Error(this.log)));
    });
    return this;
  }

  /** Gives the exit status. */
  async stop(signal: NodeJS.Signals): Promise<number | null> {
    const child = this.#process;
    this.#process = undefined;
    if (!child?.kill(signal)) return null;
    const [status] = await once(child, "close");
    return status;
  }

  async remove(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.#folder, { recursive: true });
  }
}

// biome-ignore lint/suspicious/noExplicitAny: each game's JSON has its own shape
export type Json = any;

/** The JSON lines that the command line prints. */
export function unshuffle(command: string[], input = ""): Json[] {
  const lines = execFileSync(BINARY, [...command, "--json"], { input, encoding: "utf8" });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
