import { expect, test } from "../support/fixtures.ts";
import {
  expectAccessible,
  expectCount,
  expectFits,
  expectStatus,
  followHints,
  GAMES,
  hintTheMove,
  hydrated,
  open,
  press,
} from "../support/frame.ts";
import { winByKeyboard } from "../support/keyboard.ts";

for (const path of [
  "/",
  ...GAMES.map((game) => `/${game}`),
  "/games",
  "/levels/mahjong",
  "/stats",
  "/daily",
  "/studio",
  "/nowhere",
]) {
  test(`${path} has no axe violation, and fits at 200% zoom`, async ({ page, failedRequests }) => {
    failedRequests.expected = path === "/nowhere";
    await open(page, path);
    if (await page.locator("#board").count()) await expectFits(page);
    await expectAccessible(page);
    await page.emulateMedia({ forcedColors: "active" });
    for (const size of [
      { width: 640, height: 400 },
      { width: 320, height: 480 },
    ]) {
      await page.setViewportSize(size);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
    }
  });
}

test("a wide font keeps the controls in their column on a narrow phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const game of GAMES) {
    await open(page, `/${game}`);
    const spilling = await page.locator(".side").evaluate((column) => {
      column.style.fontFamily = "'DejaVu Sans', Verdana";
      const edge = column.getBoundingClientRect().right + 0.5;
      return [...column.querySelectorAll(".controls button")]
        .filter(
          (key) => key.getBoundingClientRect().right > edge || key.scrollWidth > key.clientWidth,
        )
        .map((key) => key.ariaLabel ?? key.textContent);
    });
    expect(spilling, game).toEqual([]);
  }
});

// Tiles, blocks and Mahjong are won by keyboard in their own files.
for (const game of ["clear", "clear-3d", "clear-snakes", "connect"]) {
  test(`${game} is won by keyboard alone`, async ({ page }) => {
    await open(page, `/daily/2026-12-21/${game}`);
    if (game === "clear-3d") await page.getByRole("button", { name: "Layers" }).press("Enter");
    await winByKeyboard(page);
    await expectStatus(page, "Cleared! 0 bumps.");
  });
}

test("the classic page shows every game, and leads to the front door", async ({ page }) => {
  await open(page, "/");
  await expect(page.locator(".gallery img")).toHaveCount(8);
  await expect(page.getByRole("link", { name: "Games", exact: true })).toBeInViewport();
  await page.getByRole("link", { name: "All games and today’s puzzles" }).click();
  await expect(page).toHaveURL("/games");
});

test("Back and Forward go between puzzles, each with its game", async ({ page }) => {
  await open(page, "/clear");
  await hintTheMove(page);
  await page.locator(".hinted").click();
  await press(page, "New Puzzle");
  await expectStatus(page, "New puzzle");
  const second = await page.locator("[name=code]").inputValue();
  await page.evaluate(() => history.back());
  await expectCount(page, 1);
  await hydrated(page);
  await page.evaluate(() => history.forward());
  await expect(page.locator("[name=code]")).toHaveValue(second);
  await expectCount(page, 0);
});

test("a won game is not what its page opens on next time", async ({ page }) => {
  await open(page, "/clear");
  await followHints(page);
  await page.reload();
  await expectStatus(page, "Cleared!");
  await open(page, "/clear");
  await expectCount(page, 0);
});
