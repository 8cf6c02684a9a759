// Nothing that a player did is lost.

import { openWithoutWasm, setHidden } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  download,
  expectAccessible,
  expectCount,
  expectStatus,
  hydrated,
  open,
  openBoard,
  openMenu,
  piece,
  press,
  unfold,
} from "../support/frame.ts";
import { MONDAY, play, sharePack, solution, win } from "../support/moves.ts";
import { choosePhoto, photoSize } from "../support/photos.ts";
import { fillAll, leave, makeRoom } from "../support/storage.ts";

const DAILY = `/daily/${MONDAY}/clear`;

test("New leaves alone the game that another tab played on its board", async ({
  page,
  context,
}) => {
  await open(page, "/clear");
  await press(page, "New Puzzle");
  await expectStatus(page, "New puzzle");
  const address = page.url();
  const other = await context.newPage();
  await open(other, address);
  await play(other, 0, 3);
  await other.close();
  await press(page, "New Puzzle");
  await expect(page).not.toHaveURL(address);
  await open(page, address);
  await expectCount(page, 3);
});

for (const address of [DAILY, "/clear"]) {
  for (const idleOne of ["first", "second"]) {
    test(`closing the idle ${idleOne} tab last does not roll ${address} back`, async ({
      page,
      context,
    }) => {
      const other = await context.newPage();
      await open(page, address);
      await play(page, 0, 1);
      await open(other, address);
      const [idle, busy] = idleOne === "first" ? [page, other] : [other, page];
      await expect(idle.locator("#time")).not.toHaveText("0:00");
      await setHidden(idle, true);
      await play(busy, 1, 4);
      await leave(busy);
      await setHidden(idle, false);
      await setHidden(idle, true);
      await leave(idle);
      await open(busy, address);
      await expectCount(busy, 4);
    });
  }
}

test("a daily's tab catches up with another when it is shown again", async ({ page, context }) => {
  await open(page, DAILY);
  await setHidden(page, true);
  const other = await context.newPage();
  await open(other, DAILY);
  await play(other, 0, 4);
  await setHidden(page, false);
  await expectCount(page, 4);
});

test("a tap before the wasm has loaded does not replace a daily under way", async ({ page }) => {
  await open(page, DAILY);
  await play(page, 0, 4);
  const [first] = await solution(page);
  const release = await openWithoutWasm(page, DAILY);
  await piece(page, first).click();
  await expectCount(page, 1);
  release();
  await hydrated(page);
  await expectCount(page, 4);
  await open(page, DAILY);
  await expectCount(page, 4);
});

test("a daily keeps its moves and its new picture through a reload", async ({ page }) => {
  await open(page, `/daily/${MONDAY}/tiles`);
  await play(page, 0, 2);
  await openMenu(page);
  await page.getByRole("radio", { name: "Reef" }).check();
  await page.reload();
  await hydrated(page);
  await expectCount(page, 2);
  await expect(page.getByRole("main")).toHaveAttribute("data-picture", "reef");
  await win(page);
  await expectStatus(page, "★★★");
});

test("no number of restarts pushes out a daily under way", async ({ page }) => {
  await open(page, DAILY);
  await play(page, 0, 2);
  await open(page, "/clear");
  const [first] = await solution(page);
  await page.evaluate(async (first) => {
    for (let restart = 0; restart < 70; restart++) {
      for (const value of [`piece-${first}`, "restart"]) {
        document.querySelector<HTMLElement>(`[value=${value}]`)?.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
  }, first);
  await unfold(page, "Earlier games");
  await expect(button(page, /^After 1 move/).nth(25)).toBeAttached();
  await open(page, DAILY);
  await expectCount(page, 2);
});

test("Last game is the one that was played, after any number of restarts", async ({ page }) => {
  await openBoard(page, "tiles", "1 2 3/4 5 6/0 7 8");
  await press(page, "Up", "Up", "Restart", "Restart", "Last game");
  await expectCount(page, 2);
});

for (const isFull of [false, true]) {
  test(`each game keeps its own photo${isFull ? ", with storage full" : ""}`, async ({ page }) => {
    await open(page, "/tiles");
    await play(page, 0, 1);
    await choosePhoto(page, 100);
    await expectStatus(page, "Nothing is uploaded");
    const first = page.url();
    if (isFull) await fillAll(page);
    await press(page, "New Puzzle");
    await expectStatus(page, "New puzzle");
    await choosePhoto(page, 200);
    await expectStatus(page, isFull ? "only while the page is open" : "Nothing is uploaded");
    await expect.poll(() => photoSize(page)).toEqual([200, 40]);
    const second = page.url();
    await press(page, "Last game");
    await expect.poll(() => photoSize(page)).toEqual([100, 40]);
    await open(page, first);
    expect(await photoSize(page)).toEqual([100, 40]);
    await open(page, second);
    expect(await photoSize(page)).toEqual(isFull ? [] : [200, 40]);
  });
}

test("a win that cannot be stored says so, can be exported, and is stored later", async ({
  page,
}) => {
  await open(page, DAILY);
  await fillAll(page);
  await play(page, 0, 1);
  await expectStatus(page, "this game is not saved");
  await win(page);
  await expectStatus(page, /★★★.* Storage is full or turned off, so your result is not saved./);
  await expectAccessible(page);
  const { records } = JSON.parse(await download(page, "Export results"));
  expect(records).toMatchObject([{ day: MONDAY, game: "clear", hints: 0 }]);

  await makeRoom(page);
  await press(page, "Try again");
  await expect(page.getByRole("status")).not.toContainText("not saved");
  await open(page, `/daily/${MONDAY}`);
  await expect(page.locator("#streak")).toContainText("3 stars");
});

test("earlier games have a picture and a name each", async ({ page }) => {
  for (const address of [DAILY, `${await sharePack(page)}/2`, "/clear?seed=1&width=5&height=4"]) {
    await open(page, address);
    await play(page, 0, 1);
  }
  for (const _ of [1, 2, 3]) {
    const address = page.url();
    await press(page, "New Puzzle");
    await expect(page).not.toHaveURL(address);
  }
  await unfold(page, "Earlier games");
  await expect(page.locator(".earlier strong")).toHaveText([
    /^Clear 5×4, \d+ pieces$/,
    "Kept: level 2 of 2",
    "Daily for Monday, 21 December 2026",
  ]);
  await expect(page.locator(".earlier svg")).toHaveCount(3);
  await expectAccessible(page);
  await press(page, /Daily for Monday/);
  await expect(page).toHaveURL(DAILY);
  await expectCount(page, 1);
});

test("two tabs keep each other's settings", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await open(tab, "/tiles");
    await openMenu(tab);
  }
  await page.getByLabel("Timer").uncheck();
  await other.getByLabel("Numbers on the picture").uncheck();
  await open(page, "/tiles");
  await expect(page.getByLabel("Timer")).not.toBeChecked();
  await expect(page.getByLabel("Numbers on the picture")).not.toBeChecked();
});

for (const isGiven of [true, false]) {
  test(`with the copy off, persistent storage is ${isGiven ? "given" : "refused"}`, async ({
    page,
  }) => {
    await page.addInitScript((isGiven) => {
      navigator.storage.persist = async () => {
        setTimeout(() => document.body.setAttribute("data-asked", ""));
        return isGiven;
      };
    }, isGiven);
    await open(page, "/stats");
    await press(page, "Delete my copy", "Yes, delete it");
    await expectStatus(page, "deleted");
    await open(page, DAILY);
    await expect(page.locator("[data-asked]")).toHaveCount(0);
    await win(page);
    for (const _ of ["after the win", "among the results"]) {
      await expect(page.locator("[data-asked]")).toBeAttached();
      await openMenu(page);
      await expect(page.getByText("Export it to keep a copy")).toBeVisible({ visible: !isGiven });
      await open(page, "/daily");
    }
  });
}
