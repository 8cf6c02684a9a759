import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  download,
  expectAccessible,
  expectStatus,
  hydrated,
  open,
  press,
  unfold,
} from "../support/frame.ts";
import { unshuffle } from "../support/server.ts";
import { chooseFile, codes, field, generate, heading, saved } from "../support/studio.ts";

async function begin(page: Page, what: string): Promise<void> {
  await open(page, "/studio");
  await unfold(page, "Build a board");
  await press(page, what);
}

async function expectVerdict(page: Page, text: string): Promise<void> {
  await expect(page.locator("#verdict")).toContainText(text);
}

/** Drags over a canvas with `side` cells a side, through points given as rows and columns. */
async function stroke(page: Page, side: number, ...points: number[][]): Promise<void> {
  await page.locator("#canvas").hover();
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.locator("#canvas").boundingBox()) ?? {};
  for (const [index, [row, column]] of points.entries()) {
    await page.mouse.move(x + ((column + 0.5) * width) / side, y + ((row + 0.5) * height) / side);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("the editor shows par as it changes, and keeps only a solvable board", async ({ page }) => {
  await begin(page, "Gridlock");
  await press(page, /^A3/);
  await expectVerdict(page, "Solvable. Par 1");
  await expect(page.locator(".goal.exit.right")).toHaveAccessibleName(/E3/);
  await press(page, "Wall", /^D3/);
  await expectVerdict(page, "cannot be solved");
  await button(page, "Add to the set").dispatchEvent("click");
  await expect(heading(page)).toHaveText("0 boards");
  await press(page, /^D3/, "1×2", /^D2/);
  await page.reload();
  await expectVerdict(page, "Par 2");
  await expectAccessible(page);
  await press(page, "Add to the set");
  expect(await download(page, "Save as SVG")).toMatch(/^<svg xmlns/);
});

test("what a smaller grid cuts off comes back by Undo, also after a reload", async ({ page }) => {
  await begin(page, "Gridlock");
  await press(page, /^A3/, "1×2", /^F2/);
  await field(page, "Columns").selectOption("4");
  await expectStatus(page, "no room for 1 piece");
  await page.reload();
  await hydrated(page);
  await expectVerdict(page, "Par 1");
  await press(page, "Undo");
  await expectVerdict(page, "Par 2");
  await expect(field(page, "Columns")).toHaveValue("6");
  await page.keyboard.press("Control+z");
  await expect(button(page, "F2: empty")).toBeVisible();
  await press(page, "Redo", "Redo");
  await expect(field(page, "Columns")).toHaveValue("4");
  await expect(button(page, "Redo")).toBeDisabled();
});

for (const game of ["tiles", "klotski", "clear"]) {
  test(`a generated board of ${game} goes through the editor unchanged`, async ({ page }) => {
    await generate(page, `game=${game}&count=1&seed=1&stars=2`);
    await press(page, /^1\. /, "Edit");
    await expectVerdict(page, "Solvable");
    await press(page, "Add to the set");
    await expectStatus(page, "1 duplicate left out");
  });
}

test("a corrected board takes the place of its original, again and again", async ({ page }) => {
  await generate(page, "game=clear&count=3&seed=1");
  const before = await saved(page);
  await press(page, /^2\. /, "Edit");
  for (const fewer of [1, 2]) {
    await page
      .getByRole("button", { name: /^[A-Z]\d+:.*points/ })
      .first()
      .click();
    await expectVerdict(page, "Solvable");
    await press(page, "Save as board 2");
    await expectStatus(page, "Replaced board 2");
    const [first, second, third, ...more] = await saved(page);
    expect([first, third, more]).toEqual([before[0], before[2], []]);
    expect(second.board.pieces).toHaveLength(before[1].board.pieces.length - fewer);
  }
  await press(page, "Undo replace", "Undo replace");
  expect(await saved(page)).toEqual(before);
});

test("a drawn shape gives a file and boards that have just its cells", async ({ page }) => {
  await begin(page, "Flat shape");
  await field(page, "Mirror").check();
  await stroke(page, 12, [1, 1], [1, 3], [4, 3]);
  await stroke(page, 12, [1, 1]);
  await expectVerdict(page, "It can be won");
  await expectAccessible(page);
  const rows = (await download(page, "Save as a shape file")).split("\n");
  const arm = "...#....#...";
  expect(rows.slice(0, 6)).toEqual([".".repeat(12), "..##....##..", arm, arm, arm, ".".repeat(12)]);
  await field(page, "Seed").fill("5");
  await press(page, "Use in the recipe", "Generate");
  await expectStatus(page, "Added");
  const [made] = unshuffle(["generate", "clear", "--seed=5", `--shape=${rows.join("/")}`]);
  expect(codes(await saved(page))[0]).toBe(made.code);
});

test("a drawn layout is dealt, and its files open as that layout", async ({ page }) => {
  await begin(page, "Mahjong layout");
  await stroke(page, 8, [0, 0], [0, 3], [1, 3], [1, 0]);
  await press(page, "Layer 1");
  await field(page, "Half steps").check();
  await stroke(page, 8, [0.5, 0.5]);
  await expectVerdict(page, "9 tiles cannot be paired");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"])
    await page.locator("#canvas").press(key);
  await expectVerdict(page, "It can be won");
  await field(page, "Called").fill("Little heap");
  await press(page, "Add to the set");
  await expectAccessible(page);
  const [{ board, recipe }] = await saved(page);
  expect(board.tiles.map((tile: { at: number[] }) => tile.at).slice(8)).toEqual([
    [1, 1, 1],
    [1, 5, 1],
  ]);
  const files = [await download(page, "Save for KMahjongg"), await download(page, "Save for mah")];
  expect(files[0]).toMatch(/^kmahjongg-layout-v1\.1\n.*12121212\.+\n\.+43434343/s);
  await field(page, "Game").selectOption("mahjong");
  for (const file of files) {
    await field(page, "Layout").selectOption("turtle");
    await chooseFile(page, "Open a layout file", file);
    await expect(field(page, "Layout")).toHaveValue(recipe.layout);
    await expectStatus(page, "Little heap");
  }
});
