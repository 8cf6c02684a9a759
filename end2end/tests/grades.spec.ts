import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { download, expectStatus, open, press } from "../support/frame.ts";
import { type Json, unshuffle } from "../support/server.ts";

const field = (page: Page, label: string): Locator => page.getByLabel(label, { exact: true });

async function openShape(page: Page, text: string): Promise<void> {
  const file = { name: "plus.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Open a shape file").setInputFiles(file);
}

async function generatedPuzzles(page: Page): Promise<Json[]> {
  await press(page, "Generate");
  await expectStatus(page, "Added");
  return JSON.parse(await download(page, "Save the set")).puzzles;
}

test("a grade replaces stars in the Studio, and gives the shell's boards", async ({ page }) => {
  await open(page, "/studio?game=gridlock&stars=2&seed=5&count=3");
  await field(page, "Grade").selectOption("4");
  await expect(field(page, "Min moves")).toHaveValue("");
  const puzzles = await generatedPuzzles(page);
  const made = unshuffle("generate gridlock --grade 4 --seed 5 --count 3".split(" "));
  expect(puzzles.map((it) => it.code)).toEqual(made.map((it) => it.code));
  await expect(page.getByRole("button", { name: /Grade 4 6×6, par 1[123]/ })).toHaveCount(3);
});

test("a shape file is filled exactly, and a ragged one is named by its row", async ({ page }) => {
  await open(page, "/studio?game=clear&fill=1&seed=5&count=1");
  await openShape(page, ".#.\n####\n.#.\n");
  await expectStatus(page, "row 2 has 4 cells");
  await openShape(page, ".#.\r\n###\r\n.#.\r\n");
  await expectStatus(page, "The shape is now “plus”.");
  const [puzzle] = await generatedPuzzles(page);
  const cells = puzzle.board.pieces.flatMap((piece: Json) => piece.cells);
  expect(
    cells
      .map((cell: number[]) => `${cell[0]}${cell[1]}`)
      .sort()
      .join(),
  ).toBe("01,10,11,12,21");
});

test("the largest boards open from their address, and take a hint", async ({ page }) => {
  for (const address of [
    "/clear-snakes?width=40&height=40&fill=1&seed=1",
    "/clear-3d?width=12&height=12&depth=12&fill=1&seed=1",
  ]) {
    await open(page, address);
    await press(page, "Hint");
    await expectStatus(page, "Hint");
  }
});
