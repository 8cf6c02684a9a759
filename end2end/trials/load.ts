// The server figures of docs/performance.md. It needs `wrk`, and Linux for the memory readings.

import { execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { GAMES } from "../support/frame.ts";
import { BINARY, Server } from "../support/server.ts";
import { codes, NO_RATE_LIMITS, post } from "./links.ts";

const ENDLESS = { recipe: { game: "gridlock", seed: "1", min_moves: 60 } };

type Stocked = { server: Server; script: string };

const cleanUps: (() => unknown)[] = [];
test.afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

/** A server with `count` links, and a script that has wrk ask for a random sample of them. */
async function stocked(count: number): Promise<Stocked> {
  const folder = mkdtempSync(join(tmpdir(), "unshuffle-"));
  const [database, ids] = [["--database", `sqlite://${folder}/links.db`], [] as string[]];
  const importer = spawn(BINARY, ["import", ...database], { stdio: ["pipe", "ignore", "inherit"] });
  const imported = new Promise((resolve) => importer.once("close", resolve));
  await pipeline(async function* () {
    for await (const body of codes(count)) {
      const id = createHash("sha256").update(body).digest("hex").slice(0, 12);
      if (Math.random() * count < 100_000) ids.push(id);
      yield `${JSON.stringify({ format: 1, id, kind: "puzzle", body, created_at: 0 })}\n`;
    }
  }, importer.stdin);
  expect(await imported).toBe(0);
  const script = join(folder, "links.lua");
  writeFileSync(
    script,
    `local ids = "${ids.join("")}"
    request = function()
      local at = 12 * math.random(0, ${ids.length - 1})
      return wrk.format("GET", "/p/" .. ids:sub(at + 1, at + 12))
    end`,
  );
  const server = await new Server(...NO_RATE_LIMITS, ...database).start();
  cleanUps.push(() => server.remove().then(() => rmSync(folder, { recursive: true })));
  return { server, script };
}

async function wrk(url: string, seconds: number, script?: string): Promise<string> {
  const flags = ["-t1", "-c32", `-d${seconds}s`, "--latency", ...(script ? ["-s", script] : [])];
  const { stdout } = await promisify(execFile)("wrk", [...flags, url]);
  expect(stdout).not.toMatch(/Non-2xx|Socket errors/);
  return `${/Requests.sec: +(\d+)/.exec(stdout)?.[1]} pages/s, p99 ${/ 99% +(\S+)/.exec(stdout)?.[1]}`;
}

function megabytes(server: Server, field: "VmRSS" | "VmHWM"): number {
  const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
  return Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
}

/** Keeps `clients` busy with `request` for as long as `work` takes. */
async function beside<T>(
  clients: number,
  request: () => Promise<unknown>,
  work: Promise<T>,
): Promise<T> {
  let isOver = false;
  for (let client = 0; client < clients; client++) {
    void (async () => {
      while (!isOver) await Promise.all([request().catch(() => {}), pause(250)]);
    })();
  }
  return work.finally(() => (isOver = true));
}

test("pages a second", async () => {
  const [few, many] = [await stocked(1_000), await stocked(1_000_000)];
  for (let round = 0; round < 3; round++) {
    console.log(`/: ${await wrk(few.server.url, 8)}`);
    console.log(`/mahjong: ${await wrk(`${few.server.url}/mahjong`, 8)}`);
    console.log(`1,000 links: ${await wrk(few.server.url, 8, few.script)}`);
    console.log(`1,000,000 links: ${await wrk(many.server.url, 8, many.script)}`);
  }
});

test("level pages a second", async () => {
  const { server } = await stocked(1);
  for (const game of GAMES) {
    for (const level of [1, 100, 200]) {
      console.log(`${game} ${level}: ${await wrk(`${server.url}/levels/${game}/${level}`, 2)}`);
    }
  }
});

test("pages while the pool is saturated", async () => {
  const { server, script } = await stocked(1_000);
  let refused = 0;
  const heavy = async (): Promise<void> => {
    const answer = await post(server.url, "generate", ENDLESS);
    refused += Number(answer.status === 503 && answer.headers.has("retry-after"));
    await answer.text();
  };
  console.log(await beside(80, heavy, wrk(server.url, 15, script)), `; ${refused} refused`);
  expect(refused).toBeGreaterThan(0);
});

test("quick jobs beside a client that asks for slow ones", async () => {
  const server = await new Server("--workers", "1", "--trusted-proxy", "127.0.0.1").start();
  cleanUps.push(() => server.remove());
  const get = async (client: string, path: string): Promise<number> => {
    const answer = await fetch(server.url + path, { headers: { "x-forwarded-for": client } });
    await answer.arrayBuffer();
    return answer.status;
  };
  const slow = (): Promise<number> => get("192.0.2.1", `/tiles?min_moves=70&seed=${Math.random()}`);
  const quick = async (): Promise<void> => {
    await pause(1_000);
    const paths = GAMES.flatMap((game) => [`/${game}?grade=2&seed=1`, `/daily/2026-12-27/${game}`]);
    for (const path of paths) {
      const start = performance.now();
      expect(await get("192.0.2.2", path)).toBe(200);
      console.log(`${path}: ${Math.round(performance.now() - start)} ms`);
    }
  };
  await beside(3, slow, quick());
});

test("ten minutes of load with aborted requests", async () => {
  const { server, script } = await stocked(10_000);
  const [games, fresh] = [["klotski", "clear-3d", "mahjong", "connect"], codes(1_000_000)];
  cleanUps.push(() => fresh.return(undefined));
  const abandoned = async (): Promise<unknown> => {
    const code = (await fresh.next()).value;
    const [game, signal] = [
      games[Math.floor(Math.random() * 4)],
      AbortSignal.timeout(Math.floor(Math.random() * 60)),
    ];
    return Promise.allSettled(
      [
        post(server.url, "generate", ENDLESS, signal),
        post(server.url, "share", { code }, signal),
        fetch(`${server.url}/${game}?seed=${Math.random()}`, { signal }),
        fetch(`${server.url}/preview/${code}.png`, { signal }),
      ].map(async (answer) => (await answer).arrayBuffer()),
    );
  };
  const resident: number[] = [];
  const reading = setInterval(() => resident.push(megabytes(server, "VmRSS")), 59_000);
  cleanUps.push(() => clearInterval(reading));
  console.log(await beside(6, abandoned, wrk(server.url, 600, script)));
  const peak = megabytes(server, "VmHWM");
  console.log(`resident MB, each minute: ${resident.join(" ")}; at its peak: ${peak}`);
  expect(peak).toBeLessThan(100);
  expect([server.log.includes("panicked"), (await fetch(`${server.url}/healthz`)).status]).toEqual([
    false,
    200,
  ]);
});
