// A first visit, on a slow phone.

import { setTimeout as pause } from "node:timers/promises";
import { PHONE } from "../support/browser.ts";
import { FIRST_VISITS, firstVisit } from "../support/first-visit.ts";
import { test } from "../support/fixtures.ts";
import { slowDown } from "./slow.ts";
import { spread } from "./spread.ts";

test.describe("what a first visit transfers", () => {
  test.use({ serviceWorkers: "allow" });
  for (const address of FIRST_VISITS) {
    test(address, async ({ page, server }) => {
      const { transfers, untilHydrated, inAll } = await firstVisit(page, server.url, address);
      console.log(transfers.map(({ path, bytes }) => `${path}: ${bytes}`).join("\n"));
      console.log(`${address}: ${untilHydrated} bytes until hydrated, and ${inAll} in all`);
    });
  }
});

test("a first visit at 1.6 Mbit/s, 150 ms and a quarter of the speed", async ({
  browser,
  baseURL,
}) => {
  const [painted, moved, answered, live, shifts]: number[][] = [[], [], [], [], []];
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
        const seen = { painted: 0, moved: 0, answered: 0, shift: 0 };
        Object.assign(window, { seen });
        new PerformanceObserver((paints) => {
          const [contentful] = paints.getEntriesByName("first-contentful-paint");
          if (!contentful) return;
          seen.painted = contentful.startTime;
          if (presses) document.querySelector<HTMLElement>("[data-piece='15']")?.click();
        }).observe({ type: "paint", buffered: true });
        new MutationObserver(() => {
          const note = (what: "moved" | "answered") =>
            requestAnimationFrame(() => setTimeout(() => (seen[what] ||= performance.now())));
          const tile = document.querySelector<HTMLElement>("[data-piece='15']");
          if (tile?.style.getPropertyValue("--column") === "2") note("moved");
          if (document.querySelector(".won")) note("answered");
        }).observe(document, { subtree: true, childList: true, attributeFilter: ["style"] });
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
    else {
      moved.push(seen.moved);
      answered.push(seen.answered);
    }
    await page.context().close();
  }
  console.log(`board painted: ${spread(painted)}\nfirst move painted: ${spread(moved)}`);
  console.log(`its answer painted: ${spread(answered)}`);
  console.log(`hydrated: ${spread(live)}\nworst layout shift: ${Math.max(...shifts)}`);
});
