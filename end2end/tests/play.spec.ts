import { setHidden } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  dealSeed,
  expectCount,
  expectStatus,
  open,
  openGenerated,
  openMenu,
  press,
  unfold,
} from "../support/frame.ts";
import { database, fillAll } from "../support/storage.ts";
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

test("damaged saves and full storage never break the page", async ({ page }) => {
  await openGenerated(page, "tiles --seed 42");
  await press(page, "Up");
  const address = page.url();
  await open(page, "/");
  await database(page, ['"steps":".', '"steps":"_']);
  await page.evaluate(() => {
    localStorage.setItem("unshuffle.game.cut", '{"format":1,');
    localStorage.setItem("unshuffle.settings.1", "[]]");
  });
  await open(page, address);
  await fillAll(page);
  await expectCount(page, 0);
  await press(page, "Left", "Restart", "Last game");
  await expectCount(page, 1);
  await expect(page.locator("#unsaved")).toContainText("this game is not saved");
  expect(await page.evaluate(() => localStorage.getItem("unshuffle.game.cut"))).toBe(
    '{"format":1,',
  );
});

test("the timer runs from the first move to the win, but not while hidden", async ({ page }) => {
  await page.clock.install();
  await open(page, "/");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const time = page.locator("#time");
  await expect(time).toHaveText("0:00");
  await press(page, "Up");
  await page.clock.runFor(65_400);
  await expect(time).toHaveText("1:05");
  await setHidden(page, true);
  await page.clock.runFor(30_000);
  await setHidden(page, false);
  await press(page, "Down", "Right");
  await expectStatus(page, "Solved in 3 moves! Par is 1. No hints.");
  await page.clock.runFor(10_000);
  await expect(time).toHaveText("1:05");

  await page.getByLabel("Timer").uncheck();
  await page.clock.resume();
  await open(page, "/tiles");
  await expect(time).toBeHidden();
});

test("a hidden timer still counts", async ({ page }) => {
  await page.clock.install();
  await open(page, "/");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.getByLabel("Timer").uncheck();
  await press(page, "Up");
  await page.clock.runFor(12_400);
  await page.getByLabel("Timer").check();
  await expect(page.locator("#time")).toHaveText("0:12");
});

test("the menu stops the clock, and veils the board meanwhile", async ({ page }) => {
  await page.clock.install();
  await openGenerated(page, "tiles --seed 42");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "Up");
  await page.clock.runFor(5_400);
  await openMenu(page);
  await expect(page.locator("#board")).toHaveAttribute("inert");
  await expect(page.locator("#board .well")).toHaveCSS("opacity", "0");
  await page.clock.runFor(60_000);
  await button(page, "Paused Play on").click();
  await expect(page.locator("#menu")).toBeHidden();
  await page.clock.runFor(2_000);
  await expect(page.locator("#time")).toHaveText("0:07");
});
