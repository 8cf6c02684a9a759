import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  expectAccessible,
  expectCount,
  expectFits,
  expectStatus,
  followHints,
  hydrated,
  openGenerated,
  piece,
  press,
} from "../support/frame.ts";
import { winByKeyboard } from "../support/keyboard.ts";
import { openMahjong, TRAP, win } from "../support/moves.ts";

const names = (page: Page): Promise<(string | null)[]> =>
  page
    .locator("#board [data-piece]:not([inert])")
    .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));

test("the Turtle is won by following hints, after a stray move and a shuffle", async ({ page }) => {
  const { solution } = await openGenerated(page, "mahjong --seed 1");
  await expectFits(page);
  await expect(page.locator("#menu")).toContainText("not every line of play");
  for (const index of solution[0]) await piece(page, index).click();
  const before = await names(page);
  await press(page, "Shuffle");
  await expectStatus(page, "Shuffled");
  const shuffled = await names(page);
  expect(shuffled).not.toEqual(before);
  await page.reload();
  await hydrated(page);
  expect(await names(page)).toEqual(shuffled);
  await press(page, "Undo");
  expect(await names(page)).toEqual(before);
  await press(page, "Redo");
  await followHints(page);
  await expectStatus(page, /Cleared!.* 1 shuffle\./);
  await expectCount(page, 72);
});

test("Mahjong is won by keyboard alone", async ({ page }) => {
  await openGenerated(page, "mahjong --preset first-steps --seed 1");
  await expectAccessible(page);
  await winByKeyboard(page);
  await expectStatus(page, "Cleared! 0 bumps.");
});

test("a dead end is noticed, and can be undone to the last winnable move", async ({ page }) => {
  await openMahjong(page, TRAP);
  for (const index of [2, 3]) await piece(page, index).click();
  await press(page, "Hint");
  await expectStatus(page, "proved lost");
  for (const index of [4, 5]) await piece(page, index).click();
  await expectStatus(page, "No moves left");
  await press(page, "Shuffle the rest");
  await expectStatus(page, "No shuffle can help");
  await expect(page.getByRole("button", { name: "Restart" })).toBeVisible();
  await press(page, "Undo", "Hint", "Undo to a winnable move");
  await expectStatus(page, "Undid 1 move");
  await expectCount(page, 0);
  await win(page);
  await expectStatus(page, "1 return to a winnable move.");
});

test("Connect draws its path, slides, is won and leads to another like it", async ({ page }) => {
  const { solution } = await openGenerated(page, "connect --preset level-2 --seed 1");
  await expectFits(page);
  await expectAccessible(page);
  for (const [step, pair] of solution.entries()) {
    for (const [row, column] of pair) {
      await page
        .locator(`[aria-label$=", ${String.fromCharCode(65 + column)}${row + 1}"]:not([inert])`)
        .click();
    }
    await expectCount(page, step + 1);
    await expect(page.locator(".trail polyline")).toHaveAttribute("points", /(\d+,\d+ ){4}/);
  }
  await expectStatus(page, "Cleared!");
  await press(page, "Next puzzle");
  await expect(page.locator("#left")).toHaveText(String(solution.length));
});
