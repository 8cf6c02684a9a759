// What a game has to say, it shows on the board and in view.

import { expect, test } from "../support/fixtures.ts";
import { expectStatus, open, openGenerated, piece, press } from "../support/frame.ts";
import { onScreen, SMALL_WINDOW, tapTheHint, zoomIn } from "../support/marks.ts";

test.use({ viewport: SMALL_WINDOW });

const ZOOMABLE = [
  "/clear?width=7&height=7&max_length=3&seed=1",
  "/clear-snakes?preset=tangle&seed=1",
  "/clear-3d",
  "/mahjong?layout=glasses&seed=1",
  "/connect?width=8&height=5&slide=left&seed=1",
];
const OTHERS = [
  "/tiles?width=3&height=3&min_moves=12&max_moves=12&seed=1",
  "/gridlock?stars=3&obstacles=2&plates=2&seed=1",
  "/klotski?min_moves=12&max_moves=16&seed=1",
];
const GAMES: [string, string][] = [
  ...[...OTHERS, ...ZOOMABLE].map((address): [string, string] => [address, "whole"]),
  ...ZOOMABLE.map((address): [string, string] => [address, "zoomed"]),
  ["/clear-3d?width=4&height=4&depth=2&seed=1", "zoomed layers"],
];

for (const [address, view] of GAMES) {
  test(`${address} is won by real taps on the hints, ${view}`, async ({ page }) => {
    await open(page, address);
    if (view.includes("layers")) await press(page, "Layers", "Close");
    if (view.includes("zoomed")) await zoomIn(page, 2);
    const lens = page.locator("#board .lens");
    while (!(await page.locator(".won").count())) {
      if (view !== "whole" && (await lens.count()))
        await expect(lens).toHaveAttribute("style", /scale\(2\.25\)/);
      await tapTheHint(page);
    }
    await expectStatus(page, /That is par|0 bumps/);
  });
}

test("a zoomed board goes to where a snake was stopped", async ({ page }) => {
  const { solution } = await openGenerated(page, "clear-snakes --preset full-board --seed 1");
  await zoomIn(page, 4);
  for (const index of solution.slice(-6)) {
    await piece(page, index).dispatchEvent("click");
    if (!(await page.locator("#status.problem").count())) continue;
    await expect(page.locator("#board .impact")).toBeInViewport({ ratio: 0.9 });
  }
  await expect(page.locator("#board .lens")).toHaveAttribute("style", /scale\(5/);
  expect(Number(await page.locator("#count").textContent())).toBeLessThan(6);
});

test("in layers, each step of a solution is marked in view", async ({ page }) => {
  await open(page, "/clear-3d?preset=slab&seed=1");
  await press(page, "Solution");
  for (let step = 0; step < 8; step++) {
    await expect(page.locator(".watched .hinted")).toBeInViewport({ ratio: 1 });
    await press(page, "Next step");
  }
});

test("a blocker differs in paint and in shape from a piece of its own colour", async ({ page }) => {
  await open(page, "/clear?preset=big-lot&seed=1");
  await page.locator('#board [aria-label^="H7"]').tap();
  await onScreen(page, "#board .blocker");
  const paints = await page
    .locator("#board .piece .face")
    .evaluateAll((faces) => faces.map((face) => getComputedStyle(face).backgroundColor));
  expect(paints.filter((paint) => paint === "rgb(196, 0, 32)")).toHaveLength(1);
  await expect(page.locator("#board .impact")).toBeInViewport();
});

test("a solution shows the snakes that are left as the board does", async ({ page }) => {
  const { solution } = await openGenerated(page, "clear-snakes --preset mixed-with-cars --seed 1");
  for (const index of solution.slice(0, 12)) await piece(page, index).dispatchEvent("click");
  const looks = (board: string): Promise<string[]> =>
    page
      .locator(`${board} .piece:not([inert])`)
      .evaluateAll((pieces) => pieces.map((it) => it.getAttribute("style") + it.innerHTML));
  await press(page, "Solution");
  await expect(page.locator(".watched .hinted")).toBeVisible();
  expect(await looks(".watched")).toEqual(await looks("#board"));
});
