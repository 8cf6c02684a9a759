// No acknowledged link is ever lost.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { Server } from "../support/server.ts";
import { codes, NO_RATE_LIMITS, post } from "./links.ts";

/** Shares from eight clients without a break while `havoc` runs; then opens every link. */
async function shareDuring(servers: Server[], havoc: () => Promise<void>): Promise<void> {
  const [acknowledged, fresh] = [new Map<string, string>(), codes(10_000_000)];
  let [isOver, failed] = [false, 0];
  const clients = Array.from({ length: 8 }, async (_, client) => {
    while (!isOver) {
      const code = (await fresh.next()).value;
      const answer = post(servers[client % servers.length].url, "share", { code });
      const { id } = await answer.then((it) => it.json()).catch(() => ({}));
      if (id) acknowledged.set(id, code);
      else await pause(5, failed++);
    }
  });
  await havoc().finally(() => (isOver = true));
  await Promise.all(clients);
  await fresh.return(undefined);
  for (const server of servers) {
    for (const [id, code] of acknowledged) {
      const stored = await (await fetch(`${server.url}/api/v1/puzzle?id=${id}`)).json();
      if (stored.code !== code) throw new Error(`${id} is lost: ${JSON.stringify(stored)}`);
    }
  }
  expect(Math.min(acknowledged.size, failed)).toBeGreaterThan(0);
  console.log(`${acknowledged.size} links acknowledged, and all open; ${failed} shares failed`);
}

test("SQLite: 200 rounds of kill -9", async () => {
  const server = await new Server(...NO_RATE_LIMITS).start();
  await shareDuring([server], async () => {
    for (let round = 0; round < 200; round++) {
      await pause(50 + Math.random() * 200);
      await server.stop("SIGKILL");
      await server.start();
    }
  }).finally(() => server.remove());
});

test("PostgreSQL: two instances, with one killed and the database restarted", async () => {
  const [folder, port] = [mkdtempSync("/tmp/unshuffle-"), 20_000 + (process.pid % 10_000)];
  const postgres = (action: string): Promise<unknown> =>
    promisify(execFile)(join(import.meta.dirname, "../../.ci/postgres"), [
      action,
      folder,
      `${port}`,
    ]);
  const database = ["--database", `postgres://postgres@127.0.0.1:${port}/postgres`];
  const servers = [0, 1].map(() => new Server(...NO_RATE_LIMITS, ...database));
  const expectHealth = async (status: number): Promise<void> => {
    for (const { url } of servers) {
      await expect
        .poll(async () => (await fetch(`${url}/healthz`)).status, { timeout: 30_000 })
        .toBe(status);
      expect((await fetch(`${url}/gridlock`)).status).toBe(200);
    }
  };
  try {
    // Both are up before the database is, and so migrate at once.
    await Promise.all(servers.map((server) => server.start()));
    await postgres("start");
    await shareDuring(servers, async () => {
      for (let round = 0; round < 5; round++) {
        await pause(1_000);
        await servers[0].stop("SIGKILL");
        await servers[0].start();
        await pause(500);
        await postgres("stop");
        await expectHealth(503);
        await postgres("start");
        await expectHealth(200);
      }
    });
  } finally {
    await Promise.all(servers.map((server) => server.remove()));
    await postgres("stop").finally(() => rmSync(folder, { recursive: true }));
  }
});
