import type { Page } from "@playwright/test";
import { copied } from "../support/copy.ts";
import { expect, test } from "../support/fixtures.ts";
import { expectAccessible, expectFits, open, piece, press } from "../support/frame.ts";
import { MONDAY } from "../support/moves.ts";
import { type Json, unshuffle } from "../support/server.ts";
import { keepOnlyCookies } from "../support/storage.ts";

/** The command line makes the same boards as the page's worker. */
function board(game: string, nth: number): Json {
  const recipe = [`--seed=sprint-${MONDAY}-${nth}`, `--grade=${Math.ceil(nth / 2)}`];
  return unshuffle(["generate", game, ...recipe])[0];
}

async function start(page: Page, game: string): Promise<void> {
  await page.clock.install({ time: `${MONDAY}T12:00:00` });
  await open(page, `/sprint/${game}`);
  await press(page, "Today’s sprint");
  await expect(page.locator("#board .piece").first()).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 500));
}

async function pressAll(page: Page, moves: Json[]): Promise<void> {
  for (const index of moves.flat()) await piece(page, index).dispatchEvent("click");
}

test("the day's boards rise, the time runs out, and the best is in the record", async ({
  page,
}) => {
  await start(page, "clear");
  await expectFits(page);
  let score = 0;
  for (const nth of [1, 2, 3]) {
    const { solution } = board("clear", nth);
    await expect(page.locator("#board .piece:not([inert])")).toHaveCount(solution.length);
    await pressAll(page, solution.slice(0, 1));
    await page.locator("#board").press("u");
    await pressAll(page, solution.slice(1));
    score += 10 * solution.length + 50 * Math.ceil(nth / 2);
    await expect(page.locator("#score")).toHaveText(String(score));
    await page.clock.runFor(400);
  }
  await page.clock.fastForward(180_000);
  await page.clock.resume();
  await expect(page.locator("#sprint-card")).toContainText(`New best!${score}You solved 3 boards.`);
  await expectAccessible(page);

  await press(page, "Free sprint", "End the sprint");
  await expect(page.locator("#sprint-card h2")).toHaveText("Time is up");
  await expect(page.locator("#best-today")).toHaveText(String(score));
  await copied(page);
  await keepOnlyCookies(page);
  await open(page, "/stats");
  await expect(page.getByRole("link", { name: `Best sprint: ${score}` })).toBeVisible();
});

test("quick matches build a combo and win time, and leaving keeps the score", async ({ page }) => {
  await start(page, "mahjong");
  await press(page, "Skip: −10 s");
  await expect(page.locator("#time-left")).toHaveText(/^2:(49|50)$/);
  const { solution } = board("mahjong", 2);
  await pressAll(page, solution.slice(0, 3));
  await expect(page.locator("#combo")).toHaveText("×3");
  await expect(page.locator("#score")).toHaveText("60");
  await expect(page.locator("#time-left")).toHaveText(/^2:5[12]$/);
  await page.clock.runFor(4_200);
  await expect(page.locator("#combo")).toHaveCount(0);
  await page.clock.resume();
  await open(page, "/sprint/mahjong");
  await expect(page.locator("#best")).toHaveText("60");
});
