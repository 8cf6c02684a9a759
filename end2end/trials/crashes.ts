// No acknowledged link is ever lost.

import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { Server } from "../support/server.ts";
import { codes, NO_RATE_LIMITS, post } from "./links.ts";
import { withPostgres } from "./postgres.ts";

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

test("PostgreSQL: two instances, with one killed and the database restarted", () =>
  withPostgres(async (servers, postgres) => {
    const expectHealth = async (status: number): Promise<void> => {
      for (const { url } of servers) {
        await expect
          .poll(async () => (await fetch(`${url}/healthz`)).status, { timeout: 30_000 })
          .toBe(status);
        expect((await fetch(`${url}/gridlock`)).status).toBe(200);
      }
    };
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
  }));
