// A first visit, on a slow phone.

import { setTimeout as pause } from "node:timers/promises";
import { PHONE } from "../support/browser.ts";
import { test } from "../support/fixtures.ts";
import { open } from "../support/frame.ts";
import { slowDown } from "./slow.ts";
import { spread } from "./spread.ts";

test("what a level loads", async ({ page }) => {
  const lines: Promise<string>[] = [];
  const worker = page.waitForResponse("**/worker_bg.wasm");
  page.on("requestfinished", (request) => {
    const name = request.url().split("/").pop() || "the page";
    lines.push(request.sizes().then((sizes) => `${name}: ${sizes.responseBodySize} bytes`));
  });
  await open(page, "/levels/mahjong/200");
  await (await worker).finished();
  console.log((await Promise.all(lines)).join("\n"));
});

test("a first visit at 1.6 Mbit/s, 150 ms and a quarter of the speed", async ({
  browser,
  baseURL,
}) => {
  const [painted, moved, live, shifts]: number[][] = [[], [], [], []];
  for (let visit = 0; visit < 10; visit++) {
    const page = await (
      await browser.newContext({ baseURL, ...PHONE, serviceWorkers: "block" })
    ).newPage();
    // The browser's own start is no part of a visit.
    await pause(1_500);
    await slowDown(page, "and the network");
    // Every other visit presses tile 15 as soon as the board is painted; the rest wait for the wasm.
    await page.addInitScript(
      (presses) => {
        const seen = { painted: 0, moved: 0, shift: 0 };
        Object.assign(window, { seen });
        new PerformanceObserver((paints) => {
          const [contentful] = paints.getEntriesByName("first-contentful-paint");
          if (!contentful) return;
          seen.painted = contentful.startTime;
          if (presses) document.querySelector<HTMLElement>("[data-piece='15']")?.click();
        }).observe({ type: "paint", buffered: true });
        new MutationObserver(() => {
          if (!document.querySelector(".won")) return;
          requestAnimationFrame(() => setTimeout(() => (seen.moved ||= performance.now())));
        }).observe(document, { subtree: true, childList: true });
        new PerformanceObserver((shifts) => {
          for (const shift of shifts.getEntries()) seen.shift += shift.toJSON().value;
        }).observe({ type: "layout-shift", buffered: true });
      },
      visit % 2 === 0,
    );
    await page.goto("/", { waitUntil: "commit" });
    // Polling the page would take from its quarter of a core.
    await pause(1_800);
    await page.waitForSelector("body[data-hydrated]");
    const seen = await page.evaluate<Record<string, number>>(
      "({ ...seen, now: performance.now() })",
    );
    painted.push(seen.painted);
    live.push(seen.now);
    if (visit % 2) shifts.push(seen.shift);
    else moved.push(seen.moved);
    await page.context().close();
  }
  console.log(`board painted: ${spread(painted)}\nfirst move painted: ${spread(moved)}`);
  console.log(`hydrated: ${spread(live)}\nworst layout shift: ${Math.max(...shifts)}`);
});
