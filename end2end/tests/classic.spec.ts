import { expect, test } from "../support/fixtures.ts";
import {
  button,
  dealSeed,
  expectAccessible,
  expectCount,
  expectFits,
  expectStatus,
  open,
  press,
} from "../support/frame.ts";
import { cells, expectCells, OPENING, SEED_42, tile } from "../support/tiles.ts";

// The same rules hold whether the browser or the server answers.
for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "hydrated" : "scripts off", () => {
    test.use({ javaScriptEnabled });
    test.beforeEach(({ page }) => (javaScriptEnabled ? open(page, "/") : page.goto("/")));

    test("pressing 15 wins with a count of 1, and the win freezes moves", async ({ page }) => {
      await expectCells(page, OPENING);
      await tile(page, 15).click();
      await expectStatus(page, "Solved in 1 move");
      await tile(page, 12).click();
      await expectStatus(page, "nothing moves");
      await press(page, "Left");
      await expectCount(page, 1);
      await expectCells(page, [...OPENING.slice(0, 14), 15, 0]);
      await press(page, "Reset", "Up");
      await expectStatus(page, "Moved tile 11 down");
    });

    test("a tile away from the blank says why it cannot move", async ({ page }) => {
      for (const number of [13, 12, 7]) {
        await tile(page, number).click();
        await expectStatus(page, `Tile ${number} cannot move: it is not next to the blank.`);
      }
      await expectCount(page, 0);
      await expectCells(page, OPENING);
    });

    test("the buttons move the blank, and nothing wraps", async ({ page }) => {
      await press(page, "Left", "Left", "Left");
      await expectStatus(page, "cannot move left");
      await tile(page, 12).click();
      await expectStatus(page, "Tile 12 cannot move");
      await expectCount(page, 2);
      await press(page, "Up", "Right", "Down");
      await expectCells(page, [1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 11, 12, 9, 0, 14, 15]);
      await expectCount(page, 5);
      await press(page, "Undo", "Undo", "Redo");
      await expectCount(page, 4);
    });

    test("New Puzzle shows a seed that gives its board again; Reset leaves it", async ({
      page,
    }) => {
      await press(page, "Up", "New Puzzle");
      await expectStatus(page, "100-step walk");
      await expectCount(page, 0);
      const [board, seed] = [await cells(page), await page.locator("#seed").innerText()];
      await press(page, "Reset");
      await expectCells(page, OPENING);
      await dealSeed(page, seed);
      await expectCells(page, board);
      await press(page, "New Puzzle");
      await expect(page.locator("#seed")).not.toHaveText(seed);
    });

    test("a walk that ends on the goal gives the fallback, and says so", async ({ page }) => {
      await dealSeed(page, "40430");
      await expectStatus(page, "Fallback used");
      await expectCells(page, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 12, 13, 14, 11, 15]);
      await press(page, "Down", "Right");
      await expectStatus(page, "Solved in 2 moves");
    });

    test("Verify replays the construction and leaves the game alone", async ({ page }) => {
      await press(page, "Verify construction");
      await expect(page.locator("#server-verdict")).toContainText("replayed 1 step back");
      await dealSeed(page, "42");
      await expectCells(page, SEED_42);
      await press(page, "Up", "Left");
      await expectCount(page, 2);
      const board = await cells(page);
      await press(page, "Verify construction");
      await expect(page.locator("#server-verdict")).toContainText("Solvable: replayed 100 steps");
      await expect(page.locator("#browser-verdict")).toContainText(
        javaScriptEnabled ? "Solvable: replayed 100 steps" : "Not checked",
      );
      await expect(page.locator("#proof")).toContainText("not a shortest solution or a difficulty");
      await expect(page.locator(".steps li")).toHaveCount(0);
      await press(page, "Show the steps");
      await expect(page.locator(".steps li")).toHaveCount(100);
      await expectCells(page, board);
      await expectCount(page, 2);
    });

    test("Share gives a short link and keeps the game", async ({ page }) => {
      await press(page, "Up", "Share");
      await expect(page.locator("#link")).toHaveValue(/^http:.*\/p\/[0-9a-f]{12}$/);
      await expectCount(page, 1);
      await expect(button(page, "Reset")).toBeVisible();
    });
  });
}

test("fifteen named buttons and a blank that is no control", async ({ page }) => {
  await open(page, "/");
  await expect(page).toHaveTitle("15 Puzzle · Unshuffle");
  await expect(page.locator("#board").getByRole("button")).toHaveCount(15);
  await expect(tile(page, 1)).toHaveAccessibleName("Tile 1, row 0, column 0");
  await tile(page, 11).click();
  await expect(tile(page, 11)).toHaveAccessibleName("Tile 11, row 3, column 2");
  await expect(tile(page, 11)).toBeFocused();
  await page.getByRole("img", { name: "Blank" }).click();
  await expectCount(page, 1);
});

test("fresh arrow presses move the blank; repeats do not, and the page stays put", async ({
  page,
}) => {
  await open(page, "/");
  await page.keyboard.press("ArrowUp");
  await expectCount(page, 0);
  await page.locator("#board").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("ArrowUp");
  await page.keyboard.up("ArrowUp");
  await expectCount(page, 1);
  for (let again = 0; again < 4; again++) await page.keyboard.press("ArrowDown");
  await expectStatus(page, "cannot move down");
  await page.keyboard.press("ArrowRight");
  await expectStatus(page, "Solved in 3 moves");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the steps can be watched on a second board", async ({ page }) => {
  await open(page, "/");
  await dealSeed(page, "40430");
  await press(page, "Verify construction", "Show the steps", "Next step");
  const step = page.locator("#replay-step");
  await expect(step).toHaveText("Step 1 of 2: tile 11 up (blank down).");
  await press(page, "Previous step", "Play");
  await expect(step).toContainText("Step 2 of 2");
  await expect(page.locator(".watched .piece[style*='--home:1']")).toHaveCount(15);
  await page.getByRole("slider").fill("0");
  await expect(step).toContainText("the start");
  await expectCount(page, 0);
});

test("the game fits the screen and has no axe violation, with every card open", async ({
  page,
}) => {
  await open(page, "/");
  await expectFits(page);
  await press(page, "Share", "Verify construction", "Show the steps");
  await expect(page.locator("#link")).toBeVisible();
  await expectAccessible(page);
});
