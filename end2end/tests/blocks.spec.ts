import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  closeSheet,
  expectAccessible,
  expectCount,
  expectFits,
  expectStatus,
  followHints,
  hintTheMove,
  hydrated,
  open,
  openBoard,
  openGenerated,
  openMenu,
  press,
} from "../support/frame.ts";
import { drag, middle, touch } from "../support/gestures.ts";
import { unshuffle } from "../support/server.ts";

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
  await openBoard(page, "gridlock", "....../....B./AA..B./....../....../......");
  await drag(page, block(page, "A"), 330, -200);
  await expect(block(page, "A")).toHaveAccessibleName(/C3$/);
  await expectCount(page, 1);
  await block(page, "A").press("ArrowRight");
  await expectStatus(page, "Block A is stopped by block B.");
  await expect(block(page, "B")).toHaveClass(/blocker/);
});

test("a blocked drag nudges its block, and marks the block or the wall in its way", async ({
  page,
}) => {
  await openBoard(page, "gridlock", "..x.../..B.../AAB.../....../....../......");
  await drag(page, block(page, "A"), 60, 0);
  await expectStatus(page, "Block A is stopped by block B.");
  await expect(block(page, "A")).toHaveClass(/nudged/);
  await expect(block(page, "B")).toHaveClass(/blocker/);
  await drag(page, block(page, "B"), 0, -60);
  await expectStatus(page, "stopped by a wall");
  const [mark, wall] = [page.locator("#board .blocker"), page.locator("#board .wall")];
  expect(await mark.boundingBox()).toEqual(await wall.boundingBox());
  await expectCount(page, 0);
});

test("a hint selects its block and draws its way, and Enter follows it", async ({ page }) => {
  const { report } = await openGenerated(page, "klotski --min-moves 8 --max-moves 10 --seed 1");
  await hintTheMove(page);
  for (let move = 1; move <= report.par; move++) {
    await expect(page.locator(".hinted.selected")).toBeFocused();
    await expect(page.locator(".way")).toBeVisible();
    await page.keyboard.press("Enter");
    await expectCount(page, move);
    if (move < report.par) await hintTheMove(page, () => page.keyboard.press("h"));
  }
  await expectStatus(page, "That is par");
});

test("the focus stays on the board when a hint's place is pressed", async ({ page }) => {
  await open(page, "/gridlock");
  await hintTheMove(page);
  await page.locator(".destination").press("Enter");
  await expectCount(page, 1);
  await expect(page.locator("#board :focus")).toBeVisible();
});

test("with the hero home, bare plates are shown, counted and named as the reason", async ({
  page,
}) => {
  const pieces = [
    { at: [1, 0], size: [1, 2] },
    { at: [3, 0], size: [1, 2] },
  ];
  const plates = [
    [3, 1],
    [3, 2],
  ];
  const board = JSON.stringify({ width: 4, height: 4, pieces, plates });
  await open(page, `/play/${unshuffle(["solve", "gridlock"], board)[0].code}`);
  await expect(page.locator("#plates")).toHaveText("1/2");
  for (const key of ["ArrowRight", "ArrowRight"]) await block(page, "A").press(key);
  await expect(page.locator("#status .brief")).toContainText("must still cover 1 bare plate");
  await expect(page.locator(".awaits-plates .bare")).toHaveAccessibleName(/C4, bare/);
  await block(page, "B").press("ArrowRight");
  await expect(page.locator("#plates")).toHaveText("2/2");
  await expect(page.locator("#board .hero")).toHaveCSS("opacity", "0");
});

test("a traditional layout is picked by name, and keeps its best", async ({ page }) => {
  await open(page, "/layouts/klotski");
  await expectAccessible(page);
  const card = page.getByRole("link", { name: /^The Retinue/ });
  await card.click();
  await hydrated(page);
  await expect(page.locator("h1")).toContainText("The Retinue");
  await followHints(page);
  await open(page, "/layouts/klotski");
  await expect(card).toContainText(/Par 22.*22 moves/);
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
    await expect(block(page, "I")).toHaveAccessibleName(/C5$/);
    await expectCount(page, 1);
  });
});

test("hints win a board that is too roomy for a shortest solution", async ({ page }) => {
  await openBoard(page, "klotski", "BAACDE/BAACFG/HIJJKK/HILMNO/PPQRS./TUV...");
  await followHints(page);
  await expectStatus(page, "Solved in");
});
