import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  dealSeed,
  expectCount,
  expectStatus,
  open,
  openGenerated,
  press,
  unfold,
} from "../support/frame.ts";
import { cells, expectCells, OPENING, SEED_42 } from "../support/tiles.ts";

test("a reload restores the game with its undone moves; a bare / offers Continue", async ({
  page,
}) => {
  await open(page, "/");
  await dealSeed(page, "42");
  await press(page, "Up", "Left", "Down", "Undo");
  const board = await cells(page);
  await open(page, page.url());
  await expectCells(page, board);
  await open(page, "/");
  await expectCells(page, OPENING);
  await press(page, "Continue");
  await expectCells(page, board);
  await press(page, "Redo");
  await expectCount(page, 3);
});

test("steps in the URL win over a save, and later moves survive a reload", async ({ page }) => {
  const { code } = await openGenerated(page, "tiles --seed 42");
  await press(page, "Up", "Up");
  await open(page, `/tiles?code=${code}&do=left`);
  await expectCount(page, 1);
  await press(page, "Left", "Down");
  for (const address of [page.url(), "/tiles"]) {
    await open(page, address);
    await expectCount(page, 3);
  }
});

test("New and Restart leave the last game within reach", async ({ page }) => {
  await openGenerated(page, "tiles --seed 42");
  await press(page, "Up", "Left", "Restart", "Last game");
  await expectCount(page, 2);
  await press(page, "New Puzzle");
  await expectStatus(page, "New puzzle");
  await press(page, "New Puzzle");
  await open(page, "/tiles");
  await unfold(page, "Earlier games");
  await press(page, /^After 2 moves/);
  await press(page, "Undo", "Undo");
  await expectCells(page, SEED_42);
});

test("two tabs do not overwrite each other's game", async ({ page, context }) => {
  await openGenerated(page, "tiles --seed 42");
  await press(page, "Up");
  const other = await context.newPage();
  await open(other, page.url());
  await press(other, "Left", "Left");
  await press(page, "Right");
  await unfold(page, "Earlier games");
  await expect(button(page, /^After 3 moves/)).toBeVisible();
});

test("what a browser stored in format 1 opens", async ({ page }) => {
  const stored: Record<string, string> = JSON.parse(readFileSync("samples/storage-1.json", "utf8"));
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await open(page, "/tiles");
  await expectCount(page, 2);
  await expect(page.locator("#seed")).toHaveText("42");
  await expect(page.getByRole("main")).toHaveAttribute("data-picture", "photo");
  await expect(page.getByLabel("Numbers on the picture")).not.toBeChecked();
  await open(page, "/daily/2026-12-21/connect");
  await press(page, "Undo");
  await expectCount(page, 1);
  await open(page, "/daily/2026-12-21");
  await expect(page.locator("#streak")).toContainText("3 stars");
  await open(page, "/studio");
  await press(page, "Undo drop");
  await expect(page.locator("#set")).toHaveText("3 boards");
  await expect(page.locator("#seed-field")).toHaveValue("kept");
  await expect(page.locator("#verdict")).toContainText("Solvable");
});

test("damaged saves and full storage never break the page", async ({ page }) => {
  await openGenerated(page, "tiles --seed 42");
  await press(page, "Up");
  const address = page.url();
  await open(page, "/");
  await page.evaluate(() => {
    for (const [key, save] of Object.entries(localStorage)) {
      localStorage.setItem(key, save.replace(/"steps":"./, '"steps":"_'));
    }
    localStorage.setItem("unshuffle.game.cut", '{"format":1,');
    localStorage.setItem("unshuffle.settings.1", "[]]");
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        for (let copy = 0; ; copy++) localStorage.setItem(`${size}.${copy}`, "x".repeat(size));
      } catch {}
    }
  });
  await open(page, address);
  await expectCount(page, 0);
  await press(page, "Left", "Restart", "Last game");
  await expectCount(page, 1);
  await unfold(page, "Earlier games");
  await expect(page.getByText("this game is not saved")).toBeVisible();
});

test("the timer runs from the first move to the win, but not while hidden", async ({ page }) => {
  await page.clock.install();
  await open(page, "/");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const time = page.locator("#time");
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await expect(time).toHaveText("0:00");
  await press(page, "Up");
  await page.clock.runFor(65_400);
  await expect(time).toHaveText("1:05");
  await setHidden(true);
  await page.clock.runFor(30_000);
  await setHidden(false);
  await press(page, "Down", "Right");
  await expectStatus(page, "Solved in 3 moves! Par is 1. No hints.");
  await page.clock.runFor(10_000);
  await expect(time).toHaveText("1:05");

  await page.getByLabel("Timer").uncheck();
  await page.clock.resume();
  await open(page, "/tiles");
  await expect(time).toBeHidden();
});
