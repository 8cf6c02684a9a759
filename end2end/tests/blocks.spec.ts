import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  closeSheet,
  expectAccessible,
  expectCount,
  expectFits,
  expectStatus,
  followHints,
  open,
  openGenerated,
  openMenu,
  press,
  typeBoard,
} from "../support/frame.ts";
import { drag, middle, touch } from "../support/gestures.ts";

const WAYS: Record<string, [number, number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

type Step = { letter: string; cells: string[] };

function block(page: Page, letter: string): Locator {
  return page.getByRole("button", { name: new RegExp(`^(Hero|Block) ${letter},`) });
}

async function cellSize(page: Page): Promise<number> {
  return page
    .locator("#board .well")
    .evaluate((well) => well.clientWidth / +getComputedStyle(well).getPropertyValue("--columns"));
}

/** The solution as the page lists it, with each move as one direction for each cell. */
async function listedSteps(page: Page): Promise<Step[]> {
  await press(page, "Verify construction", "Show the steps");
  await expect(page.locator(".steps li").first()).toBeAttached();
  const lines = await page.locator(".steps li").allTextContents();
  await closeSheet(page);
  return lines.map((line) => ({
    letter: line[6],
    cells: [...line.matchAll(/(up|down|left|right) (\d)/g)].flatMap(([, way, length]) =>
      Array(Number(length)).fill(way),
    ),
  }));
}

for (const recipe of ["gridlock --stars 2 --plates 1", "klotski --min-moves 8 --max-moves 10"]) {
  test(`${recipe} is won at par by dragging`, async ({ page, hasTouch }) => {
    const { report } = await openGenerated(page, `${recipe} --seed 1`);
    await expectFits(page);
    await expectAccessible(page);
    const steps = await listedSteps(page);
    const size = await cellSize(page);
    for (const { letter, cells } of steps) {
      let [x, y] = await middle(block(page, letter));
      const path = [{ x, y }];
      for (const way of cells) {
        [x, y] = [x + WAYS[way][0] * size, y + WAYS[way][1] * size];
        path.push({ x, y });
      }
      if (hasTouch) {
        await touch(
          page,
          path.map((point) => [point]),
        );
      } else {
        await page.mouse.down();
        for (const point of path) await page.mouse.move(point.x, point.y, { steps: 3 });
        await page.mouse.up();
      }
    }
    await expectStatus(page, `Solved in ${report.par} moves! That is par`);
  });

  test(`${recipe} is won at par by keyboard`, async ({ page }) => {
    const { report } = await openGenerated(page, `${recipe} --seed 2`);
    for (const { letter, cells } of await listedSteps(page)) {
      await block(page, letter).focus();
      for (const way of cells)
        await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    }
    await expectStatus(page, `Solved in ${report.par} moves! That is par`);
  });
}

test("a block stops at what is in its way, also when released off the board", async ({ page }) => {
  await open(page, "/gridlock");
  await typeBoard(page, "....../....B./AA..B./....../....../......");
  await expectStatus(page, "can be solved in 2 moves, proven shortest");
  await drag(page, block(page, "A"), 330, -200);
  await expect(block(page, "A")).toHaveAccessibleName(/row 2, column 2$/);
  await expectCount(page, 1);
  await block(page, "A").press("ArrowRight");
  await expectStatus(page, "Block A is stopped by block B.");
  await expect(block(page, "B")).toHaveClass(/blocker/);

  await typeBoard(page, "AAB/.BB/...");
  await expect(page.getByText("Piece B is bent")).toBeVisible();
});

test("hints win the traditional layout in 81 moves", async ({ page }) => {
  await open(page, "/klotski");
  await openMenu(page);
  await page.getByRole("link", { name: "Traditional" }).click();
  await expect(page.locator("#par")).toHaveText("81");
  await followHints(page);
  await expectStatus(page, "Solved in 81 moves! That is par");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a block is selected and then moved by the arrows", async ({ page }) => {
    await page.goto("/klotski?board=traditional");
    await block(page, "I").click();
    await press(page, "Right", "Right");
    await expect(block(page, "I")).toHaveAccessibleName(/row 4, column 2$/);
    await expectCount(page, 1);
  });
});
