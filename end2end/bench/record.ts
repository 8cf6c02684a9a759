// A record of 100,000 games: its import, its first copy, its pages, and its way to another browser.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { copied, Device } from "../support/copy.ts";
import { expect, test } from "../support/fixtures.ts";
import { download, followHints, GAMES, open } from "../support/frame.ts";
import { type Json, Server } from "../support/server.ts";
import { keepOnlyCookies, store } from "../support/storage.ts";
import { spread } from "./spread.ts";

const START = Date.UTC(2020, 0);

function played(nth: number): Json {
  const win = { moves: 20 + (nth % 30), par: 20, seconds: 30 + (nth % 200), help: nth % 3 };
  return { begun_at: START + nth * 1_800_007, grade: 1 + (nth % 10), level: 1 + (nth % 200), win };
}

/** Polls at every frame, where Playwright's own waits back off. */
async function until(page: Page, selector: string, text: string): Promise<void> {
  await page.waitForFunction(
    ([selector, text]) => document.querySelector(selector)?.textContent?.includes(text),
    [selector, text],
    { timeout: 60_000 },
  );
}

async function timed(page: Page, what: string, work: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1_000;
  await page.waitForTimeout(20);
  const longest = await page.evaluate("[longest, longest = 0][0]");
  console.log(`${what}: ${seconds.toFixed(2)} s, longest task ${longest || "under 50"} ms`);
}

async function importFile(page: Page, what: string, lists: Json, news: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "unshuffle-"));
  const file = join(folder, "results.json");
  writeFileSync(file, JSON.stringify({ format: 2, records: [], ...lists }));
  await timed(page, what, async () => {
    await page.getByLabel("Import results").setInputFiles(file);
    await until(page, "#status", news);
  });
  rmSync(folder, { recursive: true });
}

test.beforeEach(({ page }) =>
  page.addInitScript(`window.longest = 0; new PerformanceObserver((tasks) =>
    tasks.getEntries().forEach((task) => longest = Math.max(longest, task.duration))).observe({ type: "longtask" })`),
);

for (const [name, games] of [
  ["all eight games", GAMES],
  ["one game", ["gridlock"]],
] as const) {
  test(`100,000 games of ${name}`, async ({ page, context, ownServer, failedRequests }) => {
    failedRequests.expected = true;
    const visit = (path: string): Promise<void> => open(page, ownServer.url + path);
    const log = Array.from({ length: 100_000 }, (_, nth) => [
      games[nth % games.length],
      played(nth),
    ]);
    await visit("/stats");
    await until(page, "#copy-state:not(.copying)", "Once you play");
    // Offline, the import is timed apart from the copy.
    await context.setOffline(true);
    await importFile(page, "import", { played: log }, "Imported 100000 results");
    await timed(page, "first copy", async () => {
      await context.setOffline(false);
      await until(page, "#copy-state:not(.copying, .problem)", "Last copied");
    });
    const showStats = async (): Promise<void> => {
      await page.goto(`${ownServer.url}/stats`);
      await until(page, "#totals", "Played100000");
    };
    await timed(page, "/stats", showStats);
    await timed(page, "export", () => download(page, "Export results"));
    await timed(page, "a level, until it is live", async () => {
      await page.goto(`${ownServer.url}/levels/gridlock/1`);
      await until(page, "body[data-hydrated]", "");
    });
    await timed(page, "winning it", () => followHints(page));
    await visit("/stats");
    await copied(page);
    await keepOnlyCookies(page, ownServer.url);
    await timed(page, "from the cookie alone", async () => {
      await page.goto(`${ownServer.url}/stats`);
      await until(page, "#totals", "Played100001");
    });

    for (const level of games.length > 1 ? [2, 100, 200] : []) {
      const sizes = [];
      for (const game of games) {
        await visit(`/levels/${game}/${level}`);
        const isTheWin = (body: string | null): boolean => Boolean(body?.includes('"win":'));
        const sent = page.waitForRequest((it) => isTheWin(it.postData()), { timeout: 120_000 });
        await followHints(page);
        sizes.push(`${game} ${(await sent).postDataBuffer()?.length}`);
      }
      console.log(`bytes that a win of level ${level} sends: ${sizes.join(", ")}`);
    }
  });
}

test("6,000 solves from a file, and 55,000 games from localStorage", async ({ page }) => {
  const solve = (nth: number): Json => ({
    begun_at: START + nth,
    side: 4,
    millis: 9_000,
    moves: 60,
  });
  await open(page, "/stats");
  const solves = Array.from({ length: 6_000 }, (_, nth) => solve(nth));
  await importFile(page, "6,000 solves", { solves }, "Imported 6000 results");

  const local: Record<string, string> = {};
  for (let nth = 0; nth < 55_000; nth++) {
    const { begun_at, win } = played(nth);
    const key = `unshuffle.played.1.${GAMES[nth % 8]}.${Math.floor(begun_at / 2 ** 31)}`;
    local[key] = `${local[key] ?? ""}${JSON.stringify({ begun_at, win })}\n`;
  }
  await store(page, local);
  await timed(page, "migration", async () => {
    await page.goto("/stats");
    await until(page, "#totals", "Played55000");
    await page.waitForFunction(() => localStorage.length === 0);
  });
});

test("copies a second", async () => {
  const SECONDS = 10;
  const server = await new Server("--write-limit", "0").start();
  const times: number[] = [];
  const end = performance.now() + SECONDS * 1_000;
  const players = Array.from({ length: 32 }, async () => {
    const device = new Device();
    for (let nth = 0; performance.now() < end; nth++) {
      const start = performance.now();
      await device.exchange(server.url, [{ played: ["gridlock", played(nth)] }]);
      times.push(performance.now() - start);
    }
  });
  await Promise.all(players).finally(() => server.remove());
  expect(times.length).toBeGreaterThan(0);
  console.log(`${Math.round(times.length / SECONDS)} copies a second; ${spread(times)}`);
});
