// What a slip replaces can be had back, and what a page says is shown on it.

import { holdRequests } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  closeSheet,
  expectCount,
  expectStatus,
  followHints,
  hydrated,
  open,
  openMenu,
  piece,
  press,
} from "../support/frame.ts";
import { openMahjong, play, TRAP, win } from "../support/moves.ts";
import { unshuffle } from "../support/server.ts";
import { cells, expectCells } from "../support/tiles.ts";

for (const slip of ["New Puzzle", "Restart"]) {
  test(`Undo brings back the game that ${slip} left`, async ({ page }) => {
    await open(page, "/clear?seed=1&grade=3");
    await play(page, 0, 3);
    await press(page, slip);
    await expectStatus(page, "Undo brings your game back");
    await expectCount(page, 0);
    await press(page, "Undo");
    await expectCount(page, 3);
  });
}

test("a reload at / keeps that tab's moves", async ({ page, context }) => {
  await open(page, "/");
  await press(page, "Up", "Left");
  const mine = await cells(page);
  const other = await context.newPage();
  await open(other, "/");
  await press(other, "Reset", "Left", "Left", "Up");
  await expectCount(other, 3);
  await page.reload();
  await hydrated(page);
  await expectCells(page, mine);
});

test("a reload at a dead end says so, and a review shows both pairs", async ({ page }) => {
  await openMahjong(page, TRAP);
  for (const index of [2, 3]) await piece(page, index).click();
  await press(page, "Hint");
  await expectStatus(page, "proved lost");
  await page.reload();
  await expectStatus(page, "proved lost");
  for (const index of [4, 5]) await piece(page, index).click();
  await page.reload();
  await expectStatus(page, "No moves left");
  await press(page, "Review", "Next step", "Show the first slip");
  const marked = (mark: string): Promise<number[]> =>
    page
      .locator(".watched .piece")
      .evaluateAll((all, it) => all.flatMap((tile, at) => (tile.matches(it) ? [at] : [])), mark);
  await expect.poll(() => marked(".crossed")).toEqual([2, 3]);
  expect(await marked(".hinted")).toContain(0);
});

test("where only a block's way was wrong, a review shows both ways", async ({ page }) => {
  const [{ code }] = unshuffle(["solve", "gridlock"], "....../...B../AA.B../....../....../DD....");
  await open(page, `/play/${code}`);
  await page.locator('[aria-label*=" B,"]').press("ArrowDown");
  await page.locator('[aria-label*=" D,"]').press("ArrowRight");
  await followHints(page);
  await press(page, "Review", "Show the first slip");
  await expect(page.locator("#review-note")).toContainText("the right piece");
  await expect(page.locator(".watched .way")).toHaveCount(2);
});

test("a map opens at the current level", async ({ page }) => {
  await open(page, "/levels/clear/90");
  await win(page);
  await open(page, "/levels/clear");
  await expect(page.locator(".chapter [aria-current]")).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("Verify gives up on a server that does not answer", async ({ page }) => {
  await page.clock.install();
  await open(page, "/tiles");
  await holdRequests(page, "**/api/v1/verify");
  await press(page, "Verify construction");
  await expect(page.locator("#proof")).toContainText("Checking…");
  await page.clock.fastForward(11_000);
  await expect(page.locator("#proof")).toContainText("The server did not answer");
});

test("a win card names bumps only where they count", async ({ page }) => {
  await open(page, "/tiles?width=6&height=6&steps=40&seed=1");
  await win(page);
  await expect(page.locator(".stars")).not.toContainText("bump");
  await open(page, "/levels/clear/5");
  await win(page);
  await expect(page.locator(".stars")).toContainText("no bumps");
});

test("a tile is called what its set draws", async ({ page }) => {
  await openMahjong(page, TRAP);
  await expect(piece(page, 4)).toHaveAccessibleName("2 dots, A5 L0");
  await openMenu(page);
  await page.getByRole("radio", { name: "Garden" }).check();
  await closeSheet(page);
  await expect(piece(page, 4)).toHaveAccessibleName("pear, A5 L0");
  await piece(page, 1).dispatchEvent("click");
  await expectStatus(page, "Apple is under another tile");
  for (const index of [4, 5]) await piece(page, index).click();
  await expectStatus(page, "Cleared pear at A5 L0 and E5 L0");
});
