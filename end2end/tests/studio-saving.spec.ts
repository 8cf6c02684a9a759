// Nothing that a designer did is lost.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { download, expectStatus, hydrated, open, press, unfold } from "../support/frame.ts";
import { fillDatabase, fillStorage, sample, store } from "../support/storage.ts";

async function reload(page: Page): Promise<void> {
  await page.reload();
  await hydrated(page);
}

test("two tabs that generate at once keep all their boards", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "/studio?game=gridlock&stars=5&count=60&seed=1");
  await open(other, "/studio?game=clear&count=10&seed=1");
  await press(page, "Generate");
  await expect(page.locator(".thumbnail").first()).toBeAttached();
  await press(other, "Generate");
  await expectStatus(other, "Added 10 boards.");
  await expect(page.getByRole("status")).toHaveText("Added 60 boards.", { timeout: 90_000 });
  for (const tab of [page, other]) await expect(tab.locator("#set")).toHaveText("70 boards");
  await reload(other);
  await expect(other.locator("#set")).toHaveText("70 boards");
});

test("two editors keep a draft each, and a closed one can be brought back", async ({
  page,
  context,
}) => {
  await open(page, "/studio");
  await unfold(page, "Build a board");
  await press(page, "Gridlock", /^A3/);
  const other = await context.newPage();
  await open(other, "/studio");
  await press(other, "1×2", /^D2/);
  for (const [tab, par] of [
    [page, "Par 1"],
    [other, "Par 2"],
  ] as const) {
    await reload(tab);
    await expect(tab.locator("#verdict")).toContainText(par);
  }
  await press(other, "Close the editor");
  await reload(other);
  await unfold(other, "Build a board");
  await press(other, "Bring back the last board");
  await expect(other.locator("#verdict")).toContainText("Par 2");
});

test("a stored board with an unknown field opens, and its set moves to the database", async ({
  page,
}) => {
  const key = "unshuffle.studio.1.set";
  const old = sample("storage-1")[key].replace('"generator":1', '"generator":1,"sparkle":3');
  await store(page, { [key]: old });
  await open(page, "/studio?game=klotski&count=1&seed=1");
  await expect(page.locator("#set")).toHaveText("2 boards");
  await page.getByLabel("Name", { exact: true }).fill("Mine");
  await press(page, "Generate");
  await expectStatus(page, "Added 1 board.");
  await reload(page);
  const { name, puzzles } = JSON.parse(await download(page, "Save the set"));
  expect([name, puzzles.length, puzzles[0].recipe.sparkle]).toEqual(["Mine", 3, 3]);
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBeNull();
});

test("a set is kept though the small storage is full", async ({ page }) => {
  await open(page, "/studio?game=clear&count=5");
  await fillStorage(page);
  await press(page, "Generate");
  await expect(page.getByRole("status")).toHaveText("Added 5 boards.");
  await reload(page);
  await expect(page.locator("#set")).toHaveText("5 boards");
});

test("boards that the database refuses are not called kept, and get a second chance", async ({
  page,
}) => {
  await open(page, "/studio?game=clear&count=5");
  await fillDatabase(page);
  await press(page, "Generate");
  await expectStatus(page, "Added 5 boards. Storage is full");
  await expect(page.locator("#set-unsaved")).toBeVisible();
  await reload(page);
  await expect(page.locator("#set")).toHaveText("5 boards");
  await expect(page.locator("#set-unsaved")).toBeHidden();
});

test("with no database, the set is kept once in the small storage", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("off", "SecurityError");
    };
  });
  const name = page.getByLabel("Name", { exact: true });
  await open(page, "/studio?game=clear&count=5");
  await press(page, "Generate");
  await expectStatus(page, "Added 5 boards. Storage is full or turned off");
  const sizes = new Set<number>();
  for (const letter of "abcd") {
    await name.fill(letter);
    await reload(page);
    await expect(name).toHaveValue(letter);
    sizes.add(await page.evaluate(() => Object.values(localStorage).join().length));
  }
  await expect(page.locator("#set")).toHaveText("5 boards");
  expect(sizes.size).toBe(1);
});
