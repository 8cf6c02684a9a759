// What was said of one thing does not land on the next.

import { holdRequests } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import { dealSeed, expectStatus, GAMES, open, press } from "../support/frame.ts";
import { choosePhoto } from "../support/photos.ts";
import { tile } from "../support/tiles.ts";

test("the replies to Verify and Share do not cover a win", async ({ page }) => {
  await open(page, "/");
  const release = await holdRequests(page, "**/api/v1/*");
  await press(page, "Verify construction", "Share");
  await tile(page, 15).click();
  release();
  await expect(page.locator("#server-verdict")).toContainText("Solvable");
  await expect(page.locator("#link")).toBeVisible();
  await expectStatus(page, "Solved in 1 move");
});

test("a slow photo does not land on the next puzzle", async ({ page }) => {
  await open(page, "/tiles");
  await page.evaluate(() => {
    const decode = createImageBitmap;
    window.createImageBitmap = async (file: ImageBitmapSource) => {
      await new Promise((resolve) => addEventListener("go-on", resolve));
      return decode(file);
    };
    // Encoding is the last that happens to a photo before it is kept and shown.
    const encode = HTMLCanvasElement.prototype.toDataURL;
    HTMLCanvasElement.prototype.toDataURL = function (...options) {
      document.body.setAttribute("data-encoded", "");
      return encode.apply(this, options);
    };
  });
  await choosePhoto(page, 100);
  await press(page, "New Puzzle");
  await expectStatus(page, "New puzzle");
  await page.evaluate(() => dispatchEvent(new Event("go-on")));
  await expect(page.locator("[data-encoded]")).toBeAttached();
  await press(page, "Verify construction");
  await expectStatus(page, "Browser and server agree");
  await expect(page.getByRole("main")).toHaveAttribute("data-picture", "balloons");
});

test("a pack's link is not shown for a set that has changed", async ({ page }) => {
  await open(page, "/studio?game=clear&count=3");
  await press(page, "Generate");
  await expectStatus(page, "Added");
  const release = await holdRequests(page, "**/api/v1/share-pack");
  await press(page, "Share the pack", "Drop board 1");
  await expectStatus(page, "Dropped");
  release();
  await expectStatus(page, "The set changed");
  await expect(page.locator("#pack-link")).toHaveCount(0);
  await press(page, "Share the pack");
  await expect(page.locator("#pack-link")).toBeVisible();
  await press(page, "Undo drop");
  await expect(page.locator("#pack-link")).toHaveCount(0);
});

test("a seed is shown only where it deals that very board", async ({ page }) => {
  const code = page.locator("[name=code]");
  for (const game of GAMES) {
    await open(page, `/${game}`);
    await expect(page.locator("#seed")).toHaveCount(0);
    await press(page, "New Puzzle");
    const seed = await page.locator("#seed").textContent();
    const dealt = await code.inputValue();
    await open(page, `/${game}`);
    await expect(page.locator("#seed")).toHaveText(seed ?? "");
    await dealSeed(page, "another");
    await dealSeed(page, seed ?? "");
    await expect(code).toHaveValue(dealt);
  }
});
