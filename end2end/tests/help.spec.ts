// Help belongs to the puzzle, and a result claims only what happened.

import type { Page } from "@playwright/test";
import { openWithoutWasm } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import { expectCount, expectStatus, hydrated, open, press } from "../support/frame.ts";
import { MONDAY, play, sharePack, win } from "../support/moves.ts";
import { fillStorage, makeRoom } from "../support/storage.ts";

const DAILY = `/daily/${MONDAY}/tiles`;
const MAHJONG = `/daily/${MONDAY}/mahjong`;
const WATCHED = "shorter. 1 solution watched. ★★☆ The solution cost a star.";

async function watchSolution(page: Page): Promise<void> {
  await press(page, "Solution");
  await expect(page.locator("#replay")).toBeVisible();
}

async function bump(page: Page): Promise<void> {
  await page.locator("#board .shut").first().dispatchEvent("click");
  await expect(page.locator("#status.problem")).toBeVisible();
}

async function shuffle(page: Page): Promise<void> {
  await press(page, "Shuffle");
  await expectStatus(page, "Shuffled");
}

test("a solution still counts after New and Back", async ({ page }) => {
  await open(page, DAILY);
  await watchSolution(page);
  await press(page, "New Puzzle");
  await expectStatus(page, "New puzzle");
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => history.back())]);
  await hydrated(page);
  await win(page);
  await expectStatus(page, WATCHED);
});

test("a solution counts for the game from before a Restart", async ({ page }) => {
  await open(page, DAILY);
  await play(page, 0, 1);
  await press(page, "Restart");
  await watchSolution(page);
  await press(page, "Last game");
  await expectCount(page, 1);
  await win(page);
  await expectStatus(page, WATCHED);
});

test("a solution in a second tab counts, by whichever link", async ({ page, context }) => {
  await open(page, DAILY);
  await play(page, 0, 1);
  const other = await context.newPage();
  await open(other, `/play/${await page.locator("[name=code]").inputValue()}`);
  await watchSolution(other);
  await win(page);
  await expectStatus(page, WATCHED);
});

for (const isLeft of [false, true]) {
  test(`a solution before the wasm counts${isLeft ? ", though the page is left" : ""}`, async ({
    page,
    context,
  }) => {
    const early = isLeft ? await context.newPage() : page;
    const release = await openWithoutWasm(early, DAILY);
    await watchSolution(early);
    if (isLeft) {
      await expect.poll(() => early.evaluate(() => localStorage.length)).toBe(1);
      await early.close();
      await open(page, DAILY);
    }
    release();
    await hydrated(page);
    await expect(page.locator("#replay")).toHaveCount(isLeft ? 0 : 1);
    await win(page);
    await expectStatus(page, WATCHED);
  });
}

test("each bump before the wasm counts", async ({ page }) => {
  const release = await openWithoutWasm(page, MAHJONG);
  for (const _ of [1, 2]) {
    const address = page.url();
    await bump(page);
    await expect(page).not.toHaveURL(address);
  }
  release();
  await hydrated(page);
  await win(page);
  await expectStatus(page, "Cleared! 2 bumps.");
});

test("help that found no room is told of, and outlasts a reload", async ({ page }) => {
  await open(page, DAILY);
  await fillStorage(page);
  await watchSolution(page);
  await expectStatus(page, "this game is not saved");
  await open(page, DAILY);
  await makeRoom(page);
  await win(page);
  await expectStatus(page, WATCHED);
});

test("a solution after a win counts for the replay, and not for that win", async ({ page }) => {
  await open(page, DAILY);
  await win(page);
  await press(page, "Verify construction", "Show the steps");
  await open(page, DAILY);
  await expectStatus(page, "No hints. ★★★");
  await press(page, "Restart");
  await win(page);
  await expectStatus(page, WATCHED);
  await expect(page.locator("#occasion")).toContainText("Your best: ★★★");
});

test("bumps and a shuffle outlast a Restart", async ({ page }) => {
  await open(page, MAHJONG);
  await bump(page);
  await bump(page);
  await shuffle(page);
  await press(page, "Restart");
  await win(page);
  await expectStatus(page, "Cleared! 2 bumps. 1 shuffle. ★★☆");
  await open(page, `/daily/${MONDAY}`);
  await expect(page.locator(".gallery")).toContainText("The shuffle and the bumps cost a star.");
});

test("a shuffle outlasts its Undo", async ({ page }) => {
  await open(page, MAHJONG);
  await shuffle(page);
  await press(page, "Undo");
  await win(page);
  await expectStatus(page, "Cleared! 0 bumps. 1 shuffle. ★★☆ The shuffle cost a star.");
});

test("a level's help outlasts a Restart too", async ({ page }) => {
  await open(page, await sharePack(page));
  await press(page, "Hint");
  await play(page, 0, 1);
  await press(page, "Restart");
  await win(page);
  await expectStatus(page, "1 hint used.");
});

test("a position is charged once for its hint, and once for its solution", async ({ page }) => {
  for (const _ of ["before a reload", "after it"]) {
    await open(page, DAILY);
    await press(page, "Hint");
    await expectStatus(page, "Hint: ");
  }
  await watchSolution(page);
  await watchSolution(page);
  await win(page);
  await expectStatus(page, "1 hint used. 1 solution watched. ★★☆");
});
