// What a release stored in the browser opens whole.

import { expect, test } from "../support/fixtures.ts";
import { expectCount, expectStatus, open, press, unfold } from "../support/frame.ts";
import { sharePack, win } from "../support/moves.ts";
import { photoSize } from "../support/photos.ts";
import { sample, store } from "../support/storage.ts";

// All samples hold the same evening's work.
for (const [format, { local, database }] of [
  [1, { local: sample("storage-1-every-key") }],
  [2, sample("storage-2")],
  [3, sample("storage-3")],
]) {
  test(`every key of format ${format} opens`, async ({ page }) => {
    await store(page, local, database);
    await open(page, "/");
    await press(page, "Continue", "Redo");
    await expectCount(page, 3);
    await expect(page.locator("#time")).toBeHidden();
    await open(page, "/tiles");
    await expectCount(page, 1);
    expect(await photoSize(page)).toEqual([24, 16]);
    for (const game of ["klotski", "clear-snakes", "clear-3d", "mahjong"]) {
      await open(page, `/${game}`);
      await expectCount(page, 1);
    }
    await expect(page.getByLabel("Dim blocked tiles")).not.toBeChecked();

    await open(page, "/daily/2026-12-22/connect");
    await expectCount(page, 2);
    await open(page, "/daily/2026-12-22/gridlock");
    await expectStatus(page, "6 hints used. ★☆☆");
    await unfold(page, "Earlier games");
    await expect(page.locator(".earlier strong")).toHaveText(["A challenge", /^Gridlock 6×6/]);
    await open(page, "/daily/2026-12-22");
    await expect(page.locator("#streak")).toContainText("best 1 · 1 star");
    await open(page, `${await sharePack(page)}/2`);
    await expect(page.locator("#pack-progress")).toHaveText("1 of 2 solved");
    await expectCount(page, 1);
    await win(page);
    await expectStatus(page, "1 hint used.");

    await open(page, "/stats");
    await expect(page.getByRole("region", { name: "Gridlock" })).toContainText("Won1Stars1");
    await expect(page.locator("#totals")).toContainText("2 levels from packs");

    await open(page, "/studio");
    await expect(page.locator("#set")).toHaveText("3 boards");
    await press(page, "Undo drop");
    await expect(page.locator("#set")).toHaveText("4 boards");
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Kept");
    await expect(page.locator("#seed-field")).toHaveValue("kept");
    await expect(page.locator("#verdict")).toContainText("Solvable");
  });
}

test("entries of format 1 open without their optional fields", async ({ page }) => {
  await store(page, sample("storage-1"));
  await open(page, "/tiles");
  await expectCount(page, 2);
  await expect(page.locator("#seed")).toHaveText("42");
  await expect(page.getByRole("main")).toHaveAttribute("data-picture", "photo");
  await expect(page.getByLabel("Numbers on the picture")).not.toBeChecked();
  await open(page, "/daily/2026-12-21/connect");
  await press(page, "Undo");
  await expectCount(page, 1);
  await open(page, "/daily/2026-12-21");
  await expect(page.locator("#streak")).toContainText("3 stars");
  await open(page, "/studio");
  await press(page, "Undo drop");
  await expect(page.locator("#set")).toHaveText("3 boards");
  await expect(page.locator("#seed-field")).toHaveValue("kept");
  await expect(page.locator("#verdict")).toContainText("Solvable");
});
