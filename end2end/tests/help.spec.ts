// Help belongs to the puzzle for a day, and a result claims only what happened.

import type { Page } from "@playwright/test";
import { openWithoutWasm } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import { expectCount, expectStatus, hydrated, open, press } from "../support/frame.ts";
import { MONDAY, play, sharePack, win } from "../support/moves.ts";
import { fillDatabase, forgetAll } from "../support/storage.ts";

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

test("help that the database refuses outlasts a reload", async ({ page }) => {
  await open(page, DAILY);
  await fillDatabase(page);
  await watchSolution(page);
  await open(page, DAILY);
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

test("a shuffle outlasts a Restart, and a bump only a reload", async ({ page }) => {
  await open(page, MAHJONG);
  await bump(page);
  await bump(page);
  await shuffle(page);
  await press(page, "Restart");
  await bump(page);
  await open(page, MAHJONG);
  await win(page);
  await expectStatus(page, "Cleared! 1 bump. 1 shuffle. ★★☆");
  await open(page, `/daily/${MONDAY}`);
  await expect(page.locator(".gallery")).toContainText("The shuffle and the bump cost a star.");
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

test("on the next day a fresh attempt starts clean", async ({ page }) => {
  await page.clock.setFixedTime(`${MONDAY}T12:00:00`);
  await open(page, "/levels/tiles/25");
  await watchSolution(page);
  await win(page);
  await expectStatus(page, "1 solution watched.");
  await page.clock.setFixedTime("2026-12-22T00:01:00");
  await open(page, "/levels/tiles/25");
  await press(page, "Restart");
  await win(page);
  await expect(page.locator("#win .earned")).toHaveCount(3);
});

for (const address of [`/daily/${MONDAY}/clear`, "/levels/clear/30"]) {
  for (const command of ["", "&do=verify"]) {
    test(`a link's moves earn nothing at ${address}?taken=…${command}`, async ({ page }) => {
      await open(page, address);
      await play(page, 0, 2);
      await press(page, "Share");
      const { search } = new URL(await page.locator("#progress-link").inputValue());
      await forgetAll(page);

      await open(page, address + search + command);
      await open(page, address);
      await expectCount(page, 2);
      await win(page);
      await expect(page.locator("#win")).toContainText("began with moves from a link");
      await expect(page.locator("#win .stars")).toHaveCount(0);
      await open(page, "/stats");
      await expect(page.locator("#totals")).toContainText("Played0Won0Levels0Stars0");
    });
  }
}

test("the player's own moves before the wasm count, through a reload too", async ({ page }) => {
  const release = await openWithoutWasm(page, "/levels/clear/30");
  await play(page, 0, 2);
  await page.reload({ waitUntil: "commit" });
  release();
  await hydrated(page);
  await expectCount(page, 2);
  await win(page);
  await expect(page.locator("#win .earned")).toHaveCount(3);
});
