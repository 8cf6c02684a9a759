// A real puzzle is entered, solved and followed.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  expectAccessible,
  expectStatus,
  hydrated,
  open,
  press,
  typeBoard,
} from "../support/frame.ts";
import { type Point, touch } from "../support/gestures.ts";
import { SMALL_WINDOW } from "../support/marks.ts";
import { unshuffle } from "../support/server.ts";
import { sample } from "../support/storage.ts";

test.use({ viewport: SMALL_WINDOW });

const CARD = ["AA...O", "P..Q.O", "PXXQ.O", "P..Q..", "B...CC", "B.RRR."];
const TRAY = ["BAAC", "BAAC", "DEEF", "DGHF", "I..J"];

async function middleOf(page: Page, row: number, column: number): Promise<Point> {
  const name = new RegExp(`^${String.fromCharCode(65 + column)}${row + 1}:`);
  const { x = 0, y = 0, width = 0, height = 0 } = (await button(page, name).boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** One gesture of a finger for each piece: a drag from end to end, or a tap for a single cell. */
async function enter(page: Page, rows: string[]): Promise<void> {
  const [cells, width] = [rows.join(""), rows[0].length];
  for (const name of new Set(cells.replaceAll(".", ""))) {
    const ends = [cells.indexOf(name), cells.lastIndexOf(name)];
    const [from, to] = await Promise.all(
      ends.map((at) => middleOf(page, Math.floor(at / width), at % width)),
    );
    if (ends[0] === ends[1]) await page.touchscreen.tap(from.x, from.y);
    else await touch(page, [[from], [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }], [to]]);
  }
}

/** Each piece of the followed board as its row, column, height and width. */
function shown(page: Page): Promise<number[][]> {
  return page.locator("#followed .piece").evaluateAll((pieces: HTMLElement[]) => {
    const names = ["--row", "--column", "--tall", "--wide"];
    return pieces.map(({ style }) =>
      names.map((name) => Number(style.getPropertyValue(name) || 1)),
    );
  });
}

for (const [game, rows, home] of [
  ["gridlock", CARD, [2, 4, 1, 2]],
  ["klotski", TRAY, [3, 1, 2, 2]],
] as const) {
  test(`a ${game} toy is entered with one gesture a piece, and followed to its end`, async ({
    page,
  }) => {
    const [{ report }] = unshuffle(["solve", game], rows.join("\n"));
    await open(page, `/solve/${game}`);
    await expectStatus(page, "The red one is still missing");
    await enter(page, [...rows]);
    await expectStatus(page, `It can be solved in ${report.par} moves, and in no fewer.`);
    await expect(button(page, "Solve")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await button(page, "Solve").tap();
    for (const part of ["#followed", "#next", "#followed .way", "#followed .hinted"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByRole("link", { name: "Play it" })).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await press(page, "Next move", "Next move", "Back");
    await page.reload();
    await expect(page.locator("#made")).toHaveText(`Move 2 of ${report.par}`);
    for (let made = 1; made < report.par; made++)
      await page.locator("#next").dispatchEvent("click");
    await expectStatus(page, "Solved!");
    expect((await shown(page))[0]).toEqual(home);
  });
}

test("a piece is moved by a drag and removed by a tap, and Undo takes back Clear", async ({
  page,
}) => {
  await open(page, "/solve/gridlock");
  await enter(page, ["....B.", "....B.", "XX....", "......", "......", "......"]);
  await expectStatus(page, "in 1 move");
  await touch(page, [[await middleOf(page, 0, 4)], [await middleOf(page, 1, 4)]]);
  await expectStatus(page, "in 2 moves");
  await press(page, "Clear", "Undo");
  await expectStatus(page, "in 2 moves");
  await press(page, /^E2:/);
  await expectStatus(page, "in 1 move");
  await press(page, "Wall", /^F3:/);
  await expectStatus(page, "cannot be solved");
  await expect(button(page, "Solve")).toHaveAttribute("aria-disabled", "true");
});

test("tiles are tapped in, and followed to the snail while the screen stays awake", async ({
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    const mark = (state: string) => async () => document.body.setAttribute("data-screen", state);
    const request = async () => mark("awake")().then(() => ({ release: mark("free") }));
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await open(page, "/solve/tiles");
  for (const [index, place] of ["A2", "A1", "C1", "C2", "C3", "B3", "A3", "B1"].entries()) {
    await expectStatus(page, `tile ${index + 1}`);
    await button(page, new RegExp(`^${place}:`)).tap();
  }
  await expectStatus(page, "No moves solve this");
  await press(page, "Goal: Snail");
  await expectStatus(page, "in 4 moves");
  await press(page, "Solve");
  await expectStatus(page, "Slide 8 down.");
  await expect(page.locator("body")).toHaveAttribute("data-screen", "awake");
  await press(page, ...Array(4).fill("Next move"), "Share");
  const places = (await shown(page)).map(([row, column]) => `${row}${column}`);
  expect(places.join(" ")).toBe("00 01 02 12 22 21 20 10");
  const friend = await browser.newPage();
  await open(friend, await page.locator("#link").inputValue());
  await expectStatus(friend, "in 4 moves");
  await friend.close();
  await press(page, "Edit");
  await expect(page.locator("body")).toHaveAttribute("data-screen", "free");
});

test("the 14-15 puzzle is explained in two lines, beside its ways out", async ({ page }) => {
  await open(page, "/solve/tiles");
  await typeBoard(page, "1 2 3\n4 4 6\n7 8 _");
  await expect(page.locator("#remark")).toContainText(
    "4 is repeated, and 5 is missing. You can tap",
  );
  await typeBoard(page, "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 _ 14");
  await expectStatus(page, "two tiles have changed places");
  expect((await page.getByRole("status").boundingBox())?.height).toBeLessThan(50);
  await expect(button(page, "Swap 14 and 15")).toBeInViewport({ ratio: 1 });
  await press(page, "Swap 14 and 15");
  await expectStatus(page, "in 1 move");
});

test("a pasted card names its guess, another hero can be tapped, and it can be played", async ({
  page,
}) => {
  await open(page, "/gridlock");
  await press(page, "Menu");
  await page.getByRole("link", { name: "Solve my puzzle" }).click();
  await hydrated(page);
  await typeBoard(page, `Card 1\n${CARD.join("\n")}`);
  await expect(page.locator("#remark")).toContainText("X was taken as the hero");
  await press(page, /^Hero/, /^E5:/);
  await expectStatus(page, "solved already");
  await typeBoard(page, "BB.C/...C/DD../....");
  await expectStatus(page, "The red one is still missing");
  await press(page, /^Hero/, /^A1:/);
  await expectStatus(page, "in 2 moves");
  await press(page, "Solve");
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(page.locator("#par")).toHaveText("2");
  await page.goBack();
  await expect(page.locator("#made")).toHaveText("Move 1 of 2");
});

test("the site's own short link opens when it is pasted", async ({ page }) => {
  await open(page, "/levels/klotski/7");
  const code = await page.locator("[name=code]").inputValue();
  await press(page, "Share");
  const link = await page.locator("#link").inputValue();
  expect(link).toContain("/p/");
  await open(page, "/games");
  await page.getByRole("link", { name: "Klotski solver" }).click();
  await hydrated(page);
  await typeBoard(page, ` ${link}\n`);
  await expect(page.locator("[name=code]")).toHaveValue(code);
});

test("a puzzle that the history holds in format 1 opens at its move", async ({ page }) => {
  await open(page, "/solve/tiles");
  await page.evaluate((kept) => history.replaceState(kept, ""), JSON.stringify(sample("solver-1")));
  await page.reload();
  await expect(page.locator("#made")).toHaveText("Move 2 of 2");
  await expectStatus(page, "Slide 2 up.");
});
