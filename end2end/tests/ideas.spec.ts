// A hint gives the idea first, and solutions come in stages.

import type { Page } from "@playwright/test";
import { stallWorker } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  closeSheet,
  expectAccessible,
  expectCount,
  expectStatus,
  followHints,
  hintTheMove,
  open,
  openBoard,
  openGenerated,
  piece,
  press,
} from "../support/frame.ts";
import { layoutFaults } from "../support/layout.ts";
import { openMahjong, TRAP } from "../support/moves.ts";
import { unshuffle } from "../support/server.ts";
import { cells } from "../support/tiles.ts";

function marked(page: Page, mark: string): Promise<number[]> {
  return page
    .locator(`#board ${mark}`)
    .evaluateAll((all) => all.map((it) => Number(it.getAttribute("data-piece"))));
}

test("the first press shows a stage, the second its move, and both are one help", async ({
  page,
}) => {
  await openBoard(page, "gridlock", "....B./....B./AA..B./....../....CC/......");
  await press(page, "Hint");
  await expect(page.locator("#status .brief")).toHaveText(
    "The red car must get to the outline. This one is in its way.",
  );
  await expect(page.locator("#status .spoken")).toContainText("Outlined: E3. In the way: block B.");
  expect([await marked(page, ".meant"), await marked(page, ".blocker")]).toEqual([[0], [1]]);
  await expect(page.locator(".hinted, .destination")).toHaveCount(0);
  await expectAccessible(page);
  await press(page, "Hint");
  await page.locator(".destination").click();
  await expectCount(page, 1);
  await expect(page.locator(".ghost"), "the aim stays until it is reached").toHaveText("A");
  await expect(page.locator(".blocker")).toHaveCount(0);
  await followHints(page);
  await expectStatus(page, "Solved in 3 moves! That is par: no way is shorter. 3 hints used.");
  await expect(page.locator(".ghost")).toHaveCount(0);
});

test("beyond 3×3 hints go row by row, and one tap changes that for good", async ({ page }) => {
  await openBoard(page, "tiles", "1 2 7 5/6 3 8 0/9 10 4 11/13 14 15 12");
  await press(page, "Hint");
  await expectStatus(page, "3 and 4 go in together. First park 3 where 4 belongs. Outlined: D1.");
  expect(await page.evaluate(layoutFaults, 6)).toEqual([]);
  while ((await cells(page)).slice(0, 4).join() !== "1,2,3,4") {
    await hintTheMove(page);
    await page.locator(".hinted").dispatchEvent("click");
    expect((await cells(page)).slice(0, 2)).toEqual([1, 2]);
  }
  await press(page, "Hint", "Shortest");
  await expectStatus(page, "proven shortest");
  await page.reload();
  await press(page, "Hint");
  await expect(button(page, "Row by row")).toBeVisible();

  await openBoard(page, "tiles", "8 6 7/2 5 4/3 0 1");
  await press(page, "Hint");
  await expectStatus(page, "31 moves to go");
  await press(page, "Row by row");
  await expectStatus(page, "Bring 1 home");
});

test("a search that is overtaken by the method gives no hint", async ({ page }) => {
  await openGenerated(page, "tiles --width 6 --height 6 --shuffle uniform --seed 1");
  await stallWorker(page);
  await press(page, "Hint", "Shortest");
  await expect(page.locator("#progress")).toBeVisible();
  await press(page, "Row by row");
  await expect(page.locator("#progress")).toBeHidden();
  await expectStatus(page, "row by row");
});

test("among arrows, the chain runs from the piece last tried to a free one", async ({ page }) => {
  const { solution } = await openGenerated(page, "clear-snakes --grade 5 --seed 1");
  const chain = [solution.at(-1)];
  for (;;) {
    await piece(page, chain.at(-1)).dispatchEvent("click");
    const [blocker] = await marked(page, ".blocker");
    if (blocker === undefined) break;
    chain.push(blocker);
  }
  await press(page, "Undo");
  await piece(page, chain[0]).dispatchEvent("click");
  await press(page, "Hint");
  await expectStatus(page, "Each of these is stopped by the next.");
  expect(await marked(page, ".meant")).toEqual(chain.toSorted((a, b) => a - b));
  await press(page, "Hint");
  await expect.poll(() => marked(page, ".hinted")).toEqual(chain.slice(-1));
});

test("Mahjong says why, and its review shows the tiles that lock each other", async ({ page }) => {
  await openMahjong(page, TRAP);
  await press(page, "Hint");
  await expectStatus(page, "the last two of their kind");
  expect(await marked(page, ".meant")).toEqual([4, 5]);
  for (const index of [4, 5]) await piece(page, index).click();
  await press(page, "Hint");
  await expectStatus(page, "Matching the crossed two would lose.");
  expect(await marked(page, ".crossed")).toEqual([2, 3]);
  for (const index of [2, 3]) await piece(page, index).click();
  await press(page, "Review", "Show the first slip");
  await expect(page.locator("#review-note")).toContainText("lock each other");
  await expect(page.locator(".watched .blocker").first()).toBeVisible();
});

test("a solution, its review and the solver's page have the stages of the shell", async ({
  page,
}) => {
  const TRAY = "BAAC/BAAC/DFFE/DGHE/I..J";
  const [{ stages }] = unshuffle(["solve", "klotski", "--stages"], TRAY);
  await openBoard(page, "klotski", TRAY);
  await press(page, "Solution");
  await expect(page.locator(".steps h3")).toHaveCount(stages.length);
  await expect(page.locator("#replay-stage")).toContainText(`Stage 1 of ${stages.length}: block`);
  await page.getByRole("slider", { name: "Step" }).fill(String(stages[0].moves));
  await expect(page.locator("#replay-stage")).toContainText("Stage 2");
  await expect(page.locator(".watched .ghost")).toBeVisible();
  await closeSheet(page);

  await open(page, "/solve/tiles?board=867254301");
  await press(page, "Solve", "Row by row");
  const [byRows] = unshuffle(["solve", "tiles", "--method", "--stages"], "867254301");
  await press(page, "Next move");
  await page.reload();
  await expect(page.locator("#made")).toHaveText(`Move 2 of ${byRows.solution.length}`);
  await expect(page.locator("#stage")).toHaveText(`Stage 1 of ${byRows.stages.length}: 1 home`);
});

test("many hints of one kind bring the offer of its lesson, once", async ({ page }) => {
  const offer = page.locator("#lesson-offer");
  const followUntilTheOffer = async (most: number): Promise<void> => {
    for (let hints = 0; hints < most && !(await offer.count()); hints++) {
      await hintTheMove(page);
      await page.locator(".hinted").dispatchEvent("click");
    }
  };
  await openGenerated(page, "tiles --width 6 --height 6 --shuffle uniform --seed 1");
  await followUntilTheOffer(20);
  await expectCount(page, 8);
  await expect(offer.getByRole("link")).toHaveAttribute("href", "/learn/tiles/carry");
  expect(await page.evaluate(layoutFaults, 8)).toEqual([]);
  await press(page, "No lesson, thanks");
  await page.reload();
  await followUntilTheOffer(10);
  await expectCount(page, 18);
});
