import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const BINARY =
  process.env.UNSHUFFLE ?? join(import.meta.dirname, "../../target/release/unshuffle");

/** Whether the binary is a full build. `cargo xtask test` makes a light one unless it has `--full`. */
export const IS_FULL = (process.env.UNSHUFFLE_PROFILE ?? "full") === "full";

/** The real server on a free port, with a database of its own. */
export class Server {
  url = "http://127.0.0.1:0";
  #folder = mkdtempSync(join(tmpdir(), "unshuffle-"));
  #process?: ChildProcess;

  #flags: string[];

  /** Without a `--database` among the flags, it gets a SQLite file. */
  constructor(...flags: string[]) {
    const database = ["--database", `sqlite://${join(this.#folder, "links.db")}`];
    this.#flags = flags.includes("--database") ? flags : [...flags, ...database];
  }

  /** It goes to a file, since reading a pipe would take a core from a server under load. */
  get log(): string {
    return readFileSync(join(this.#folder, "log"), "utf8");
  }

  get pid(): number | undefined {
    return this.#process?.pid;
  }

  /** After a stop, this takes the same port and database again. */
  async start(): Promise<this> {
    const log = openSync(join(this.#folder, "log"), "a");
    const command = ["serve", "--addr", new URL(this.url).host, ...this.#flags];
    const child = spawn(BINARY, command, { stdio: ["ignore", "pipe", log] });
    closeSync(log);
    this.#process = child;
    this.url = await new Promise<string>((resolve, reject) => {
      child.stdout?.once("data", (line) => resolve(String(line).trim().replace(/.* /, "")));
      child
        .once("error", reject)
        .once("close", (status) => reject(new Error(`it ended: ${status}`)));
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
  const lines = execFileSync(BINARY, [...command, "--json"], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
