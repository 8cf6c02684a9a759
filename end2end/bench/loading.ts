// A first visit, and taps, on a slow phone.

import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { PHONE } from "../support/browser.ts";
import { test } from "../support/fixtures.ts";
import { GAMES, open, press } from "../support/frame.ts";
import { spread } from "./spread.ts";

const A_GLANCE_MS = 200;

async function slowDown(page: Page, network: boolean): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (!network) return;
  await devtools.send("Network.enable");
  const throughput = { downloadThroughput: 200_000, uploadThroughput: 94_000 };
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    ...throughput,
  });
}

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
    await slowDown(page, true);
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

for (const isSlow of [false, true]) {
  test(`from tap to paint${isSlow ? ", at a quarter of the speed" : ""}`, async ({ page }) => {
    if (isSlow) await slowDown(page, false);
    for (const game of GAMES) {
      await open(page, `/${game}`);
      await page.evaluate(() => {
        const times: number[] = [];
        Object.assign(window, { times });
        // A task that is queued during a frame runs once that frame is painted.
        document
          .querySelector("#board")
          ?.addEventListener(
            "click",
            ({ timeStamp }) =>
              requestAnimationFrame(() =>
                setTimeout(() => times.push(performance.now() - timeStamp)),
              ),
            true,
          );
      });
      for (let move = 0; move < 12; move++) await tapAMove(page, game, move);
      console.log(`${game}: ${spread(await page.evaluate<number[]>("times"))}`);
    }
  });
}

/** By bare touches, since a locator's own checks would be timed with them. */
async function tapAMove(page: Page, game: string, move: number): Promise<void> {
  let points = [[100 + 20 * move, 230]];
  if (game !== "clear-3d") {
    await press(page, "Hint");
    await page.locator(".hinted").first().waitFor();
    const marked = (await page.locator(".destination").count()) ? ".destination" : ".hinted";
    points = await page.locator(marked).evaluateAll((pieces) =>
      pieces.map((piece) => {
        // A block may cover part of the place where it is to go.
        const { x, y, width, height } = piece.getBoundingClientRect();
        const spots = [0.5, 0.15, 0.85].map((part) => [x + width * part, y + height * part]);
        return spots.find(([x, y]) => piece.contains(document.elementFromPoint(x, y))) ?? spots[0];
      }),
    );
  }
  for (const [x, y] of points) {
    await pause(A_GLANCE_MS);
    await page.touchscreen.tap(x, y);
  }
  await pause(A_GLANCE_MS);
}
