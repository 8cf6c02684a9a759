// What gives a tap on an arrow its feel and its stake.

import { expect, test } from "../support/fixtures.ts";
import {
  closeSheet,
  expectCount,
  expectStatus,
  followHints,
  hydrated,
  open,
  openGenerated,
  openMenu,
  piece,
  press,
} from "../support/frame.ts";
import { middle } from "../support/gestures.ts";
import { hintedPoints } from "../support/marks.ts";
import { unshuffle } from "../support/server.ts";

/** Piece 0 points right, with three empty cells before piece 1 and one behind it. */
function twoInARow(): string {
  const pieces = [
    { cells: [[1, 0, 0]], arrow: [0, 1, 0] },
    { cells: [[1, 4, 0]], arrow: [-1, 0, 0] },
  ];
  const board = JSON.stringify({ width: 6, height: 3, depth: 1, pieces, walls: [] });
  return `/play/${unshuffle(["solve", "clear"], board)[0].code}`;
}

test("a piece runs up to its blocker and comes back", async ({ page }) => {
  await open(page, twoInARow());
  const face = piece(page, 0).locator(".face");
  const furthest = await face.evaluate(async (face: HTMLElement) => {
    face.click();
    await new Promise(requestAnimationFrame);
    const [bump] = face.getAnimations();
    bump.pause();
    bump.currentTime = 0.455 * Number(bump.effect?.getComputedTiming().duration);
    const { right } = face.getBoundingClientRect();
    bump.finish();
    return right;
  });
  const blocker = await piece(page, 1).boundingBox();
  expect(Math.abs(furthest - (blocker?.x ?? 0))).toBeLessThan(12);
  expect((await face.boundingBox())?.x).toBeLessThan(30);
});

test("a long press shows the lane, and is no tap", async ({ page }) => {
  await open(page, twoInARow());
  await middle(piece(page, 0));
  await page.mouse.down();
  await expect(page.locator(".lane path")).toBeVisible();
  await page.mouse.up();
  const [lane, well] = await Promise.all(
    [".lane path", "#board .well"].map((part) => page.locator(part).boundingBox()),
  );
  expect(lane?.width).toBeGreaterThan(0.99 * (well?.width ?? 0));
  await followHints(page);
  await expectStatus(page, "0 bumps");
});

test("a double tap takes one cube", async ({ page }) => {
  await open(page, "/clear-3d");
  for (let move = 1; move <= 4; move++) {
    for await (const { x, y } of hintedPoints(page)) await page.mouse.dblclick(x, y);
    await expectCount(page, move);
  }
  await followHints(page);
  await expectStatus(page, "0 bumps");
});

test("three bumps end an attempt with lives, also after a reload", async ({ page }) => {
  await open(page, twoInARow());
  await piece(page, 0).click();
  await openMenu(page);
  await page.getByLabel("Three lives").check();
  await closeSheet(page);
  for (const hearts of ["♥♥♥", "♥♥♡", "♥♡♡"]) {
    await expect(page.locator("#lives")).toHaveText(hearts);
    await piece(page, 0).click();
  }
  await page.reload();
  await hydrated(page);
  await piece(page, 1).click();
  await expectStatus(page, "No lives are left");
  await expectCount(page, 0);
  await press(page, "Try again");
  await page.reload();
  await hydrated(page);
  await expect(page.locator("#lives")).toHaveText("♥♥♥");
  for (const index of [0, 0, 0]) await piece(page, index).click();
  await press(page, "Play on without lives");
  for (const index of [1, 0]) await piece(page, index).click();
  await expectStatus(page, "Cleared! 3 bumps");
});

test("a shaped board shows its picture when it is cleared, and no other does", async ({ page }) => {
  const { board } = await openGenerated(page, "clear-snakes --shape heart --seed 1");
  await expect(page.locator("#board .shape")).toHaveCount(0);
  await followHints(page);
  const cells = board.pieces.flatMap((it: { cells: number[][] }) => it.cells);
  const outline = await page.locator("#board .shape path").getAttribute("d");
  expect(outline?.match(/M/g)).toHaveLength(cells.length);
  await open(page, "/clear");
  await followHints(page);
  await expect(page.locator("#board .shape")).toHaveCount(0);
});
