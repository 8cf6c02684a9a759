import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Server } from "../support/server.ts";
import { NO_RATE_LIMITS } from "./links.ts";

type Control = (action: "start" | "stop") => Promise<unknown>;

/** Lends two instances and the PostgreSQL that they share. None of them is started. */
export async function withPostgres(
  use: (servers: Server[], postgres: Control) => Promise<void>,
): Promise<void> {
  const [folder, port] = [mkdtempSync("/tmp/unshuffle-"), 20_000 + (process.pid % 10_000)];
  const script = join(import.meta.dirname, "../../.ci/postgres");
  const postgres: Control = (action) => promisify(execFile)(script, [action, folder, `${port}`]);
  const database = ["--database", `postgres://postgres@127.0.0.1:${port}/postgres`];
  const servers = [0, 1].map(() => new Server(...NO_RATE_LIMITS, ...database));
  try {
    await use(servers, postgres);
  } finally {
    await Promise.all(servers.map((server) => server.remove()));
    await postgres("stop").finally(() => rmSync(folder, { recursive: true }));
  }
}
