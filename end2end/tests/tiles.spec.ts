import { expect, test } from "../support/fixtures.ts";
import {
  chooseShortestHints,
  dealSeed,
  expectAccessible,
  expectCount,
  expectFits,
  expectStatus,
  followHints,
  open,
  openBoard,
  openGenerated,
  openMenu,
  press,
} from "../support/frame.ts";
import { drag, swipe } from "../support/gestures.ts";
import { photoSize } from "../support/photos.ts";
import { unshuffle } from "../support/server.ts";
import { expectCells, tile } from "../support/tiles.ts";

// The goal's mirror image, on which the solver spends its whole budget.
const HARD = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0";

test.beforeEach(({ page }) => open(page, "/tiles"));

test("any size can be dealt, and above 4×4 the shuffle is uniform", async ({ page }) => {
  await openMenu(page);
  await page.getByLabel("Width").selectOption("7");
  await page.getByLabel("Height").selectOption("10");
  await dealSeed(page, "5");
  await expectStatus(page, "fully shuffled");
  const recipe = "generate tiles --width 7 --height 10 --shuffle uniform --seed 5";
  await expectCells(page, unshuffle(recipe.split(" "))[0].board.cells);
  await page.evaluate(() => scrollTo(0, 0));
  await expectFits(page);
});

test("an exact par is dealt, and a request that cannot work says why", async ({ page }) => {
  await press(page, "Par 60");
  await expect(page.locator("#par")).toHaveText("60");
  await dealSeed(page, "again");
  await expect(page.locator("#par")).toHaveText("60");
  await openMenu(page);
  await page.getByLabel("Width").selectOption("5");
  await page.getByLabel("Stars").selectOption("2");
  await press(page, "Deal");
  await expectStatus(page, "at most 16 cells");
});

test("a press slides a whole line, and a swipe slides too", async ({ page, hasTouch }) => {
  await openBoard(page, "tiles", "1 2 3 4/5 6 7 8/0 9 10 11");
  await tile(page, 7).click();
  await expectStatus(page, "not in the blank's row or column");
  await tile(page, 1).click();
  await expectCount(page, 2);
  const gesture = hasTouch ? swipe : drag;
  await gesture(page, tile(page, 7), 0, -40);
  await expectCells(page, [1, 2, 3, 4, 0, 6, 7, 8, 5, 9, 10, 11]);
  await gesture(page, tile(page, 7), -30, 0);
  await expectCells(page, [1, 2, 3, 4, 6, 7, 0, 8, 5, 9, 10, 11]);
  await expectCount(page, 5);
});

test("hints on 4×4 are proven shortest, and following them makes par", async ({ page }) => {
  const { board } = await openGenerated(page, "tiles --shuffle uniform --seed 2");
  const { par } = unshuffle(["solve", "tiles"], JSON.stringify(board))[0].report;
  await press(page, "Hint", "Shortest");
  await expectStatus(page, `${par} moves to go, proven shortest`);
  await followHints(page);
  await expectStatus(
    page,
    `Solved in ${par} moves! That is par: no way is shorter. ${par} hints used.`,
  );
});

test("hints on a large board say that they are not proven, and still win", async ({ page }) => {
  await openGenerated(page, "tiles --shuffle uniform --width 6 --height 5 --seed 1");
  await press(page, "Up", "Left", "Hint", "Shortest");
  await expectStatus(page, "not proven shortest");
  await followHints(page);
  await expectStatus(page, "Solved in");
});

test("a hint does not rewind the player when a shorter way exists", async ({ page }) => {
  await openBoard(page, "tiles", "1 2/0 3");
  await press(page, "Up", "Right", "Down", "Left", "Up", "Right", "Down", "Left", "Hint");
  await expectStatus(page, /Hint: blank up, to tile 3\. 3 moves to go/);
});

test("a long search shows progress, and can be cancelled", async ({ page }) => {
  await openBoard(page, "tiles", HARD);
  await press(page, "Hint", "Shortest");
  // Pressed in the frame that shows the progress, or a fast machine would end the search first.
  await page.waitForFunction(() => {
    const progress = document.querySelector("#progress:not([hidden])");
    const isSearching = /Trying \d+ moves/.test(progress?.textContent ?? "");
    if (isSearching) progress?.querySelector("button")?.click();
    return isSearching;
  });
  await expectStatus(page, "Cancelled");
});

test("a hint that comes after a move is dropped", async ({ page }) => {
  await chooseShortestHints(page);
  await openGenerated(page, "tiles --shuffle uniform --width 10 --height 10 --seed 1");
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      post.call(this, message);
      this.addEventListener("message", ({ data: [id, kind] }) => {
        const isResult = id === message[0] && kind !== "news";
        if (isResult) setTimeout(() => document.body.setAttribute("data-answered", ""));
      });
    };
    document.querySelector<HTMLElement>("[value=hint]")?.click();
    document
      .querySelector("#board")
      ?.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true }));
  });
  await expectCount(page, 1);
  await expect(page.locator("[data-answered]")).toBeAttached();
  await expectStatus(page, "Moved tile");
  await expect(page.locator(".hinted")).toHaveCount(0);
});

test("Solution plays a shortest way from the current board", async ({ page }) => {
  await openBoard(page, "tiles", "1 2 3/4 5 6/0 7 8");
  await press(page, "Up", "Solution");
  await expect(page.locator("#replay")).toContainText("A shortest solution from here: 3 moves.");
  await expectCount(page, 1);
});

test("pictures change without touching the game, with numbers and a look at the whole", async ({
  page,
}) => {
  await press(page, "Picture");
  await expect(page.locator("#board button")).toHaveCount(17);
  await press(page, "Up");
  await openMenu(page);
  await page.getByRole("radio", { name: "Reef" }).check();
  await expect(page.getByRole("main")).toHaveAttribute("data-picture", "reef");
  await expectCount(page, 1);
  await expect(tile(page, 1).locator("b")).toBeVisible();
  await page.getByLabel("Numbers on the picture").uncheck();
  await expect(tile(page, 1).locator("b")).toBeHidden();
  await press(page, "See the whole picture");
  await expect(page.locator("#peek")).toBeVisible();
  await expect(page.locator("#peek")).toHaveCSS("background-image", /reef\.svg/);
  await expectAccessible(page);
});

test("a photo is turned upright, stays in the browser, and is shared as numbers", async ({
  page,
  browser,
}) => {
  const wide = await page.screenshot({
    type: "jpeg",
    scale: "css",
    clip: { x: 0, y: 0, width: 300, height: 100 },
  });
  // An EXIF block that holds only "turn a quarter clockwise".
  const exif = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  const buffer = Buffer.concat([wide.subarray(0, 2), Buffer.from(exif, "hex"), wide.subarray(2)]);
  const sent: number[] = [];
  page.on("request", (request) => sent.push(request.postDataBuffer()?.length ?? 0));
  const field = page.getByLabel("Use your own photo");
  await field.setInputFiles({
    name: "notes.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.from("notes"),
  });
  await expectStatus(page, "cannot read that file");
  await field.setInputFiles({ name: "turned.jpg", mimeType: "image/jpeg", buffer });
  await expectStatus(page, "Nothing is uploaded");
  await press(page, "New Puzzle");
  await expectStatus(page, "New puzzle");
  await open(page, page.url());
  expect(await photoSize(page)).toEqual([100, 300]);

  await press(page, "Share");
  const friend = await browser.newPage();
  await open(friend, await page.locator("#link").inputValue());
  await expectStatus(friend, "so it shows numbers");
  await expect(tile(friend, 1).locator("b")).toBeVisible();
  await friend.close();
  expect(Math.max(...sent)).toBeLessThan(200);
});

test("Enter in the seed's field deals the size that is chosen", async ({ page }) => {
  await open(page, "/tiles");
  await openMenu(page);
  for (const side of ["#width", "#height"]) await page.locator(side).selectOption("5");
  await page.locator("#seed-field").fill("7");
  await page.locator("#seed-field").press("Enter");
  await expect(page.locator("#board [data-piece]")).toHaveCount(24);
});
