// No act in the Studio takes more than it says.

import { expect, test } from "../support/fixtures.ts";
import { expectStatus, hydrated, open, press, unfold } from "../support/frame.ts";
import { unshuffle } from "../support/server.ts";
import { codes, field, generate, heading, openPack, saved } from "../support/studio.ts";

test("Drop all leaves the boards that the filter hides", async ({ page }) => {
  const unique = unshuffle("generate gridlock --grade 2 --unique --seed 1".split(" "));
  const others = unshuffle("generate clear --seed 1 --count 2".split(" "));
  await open(page, "/studio");
  await openPack(page, "Mixed", [...unique, ...others]);
  await field(page, "Only unique").check();
  await press(page, "Drop all");
  await expectStatus(page, "kept 2 boards that the filter hides");
  expect(codes(await saved(page))).toEqual(codes(others));
});

test("a batch after a deletion begins another set", async ({ page }) => {
  await generate(page, "game=clear&count=3&seed=1");
  await press(page, "Delete the set");
  await expectStatus(page, "eleted");
  await generate(page, "game=clear&count=2&seed=other");
  await expect(field(page, "Set").locator("option")).toHaveText([/2 boards/, /deleted/]);
});

test("Replace keeps a board's size and place, and editing keeps its picture", async ({ page }) => {
  await generate(page, "game=tiles&width=2&height=4&steps=14&picture=reef&count=3&seed=1");
  const before = await saved(page);
  await press(page, /^1\. /, "Replace");
  await expectStatus(page, "Replaced board 1");
  await field(page, "Sort").selectOption({ index: 1 });
  await field(page, "Sort").selectOption("added");
  const after = await saved(page);
  expect(after[0].board).toMatchObject({ width: 2, height: 4 });
  expect(codes(after).slice(1)).toEqual(codes(before).slice(1));
  await press(page, /^2\. /, "Edit", "Save as board 2");
  await expectStatus(page, "Replaced board 2");
  await open(page, `/play/${(await saved(page))[1].code}`);
  await expect(page.locator("[data-picture=reef]").first()).toBeVisible();
});

test("undoing a replacement leaves a later name", async ({ page }) => {
  await generate(page, "game=clear&count=2&seed=1");
  await openPack(page, "Theirs", unshuffle("generate clear --seed 9".split(" ")));
  await press(page, "Replace the set");
  await field(page, "Name").fill("Renamed");
  await press(page, "Undo replace");
  await expect(heading(page)).toHaveText("2 boards");
  await expect(field(page, "Name")).toHaveValue("Renamed");
});

test("after a reload the recipe still gives the boards on screen", async ({ page }) => {
  await generate(page, "game=clear&count=2");
  await page.reload();
  await hydrated(page);
  await unfold(page, "Copy this recipe");
  const command = (await page.locator("#command").inputValue()).split(" ").slice(1);
  expect(codes(await saved(page))).toEqual(codes(unshuffle(command)));
});

test("a second Generate and a reload each say what became of the batch", async ({ page }) => {
  await open(page, "/studio?game=klotski&grade=10&count=500&seed=1");
  await press(page, "Generate", "Generate");
  await expectStatus(page, "still being made");
  await page.reload();
  await expectStatus(page, "cut short");
});

test("a larger grid leaves Klotski's target where it was", async ({ page }) => {
  await open(page, "/studio");
  await unfold(page, "Build a board");
  await press(page, "Klotski", /^A1/);
  const target = await page.locator("#editor .goal").getAttribute("aria-label");
  await field(page, "Rows").selectOption("6");
  await field(page, "Columns").selectOption("6");
  await expect(page.locator("#editor .goal")).toHaveAccessibleName(String(target));
});
