import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  closeSheet,
  download,
  expectAccessible,
  expectCount,
  expectStatus,
  hydrated,
  open,
  openMenu,
  press,
} from "../support/frame.ts";
import { swipe } from "../support/gestures.ts";
import { unshuffle } from "../support/server.ts";
import { sample, store } from "../support/storage.ts";
import { cells, expectCells, tile } from "../support/tiles.ts";

const KEYS: Record<string, string> = {
  U: "ArrowUp",
  D: "ArrowDown",
  L: "ArrowLeft",
  R: "ArrowRight",
};
const OPPOSITE: Record<string, string> = { U: "D", D: "U", L: "R", R: "L" };

async function scramble(page: Page, width: number, height = width): Promise<number[]> {
  await page.getByLabel("Size").selectOption({ label: `${width}×${height}` });
  await expect(page.locator("#board .piece")).toHaveCount(width * height - 1);
  await expectStatus(page, "The clock starts");
  await page.locator("#board").focus();
  return cells(page);
}

/** The ways that the blank goes. */
function solve(board: number[]): string[] {
  return unshuffle(["solve", "tiles"], board.join(" "))[0].solution;
}

test("twenty keys a second are all taken, and the solve is timed, written out and kept", async ({
  page,
}) => {
  await open(page, "/speed");
  const board = await scramble(page, 4);
  const ways = solve(board);
  const presses: Promise<void>[] = [];
  // Without waiting for the page, and each as a key that is held down.
  for (const way of ways) {
    presses.push(page.keyboard.down(KEYS[way]));
    await pause(50);
  }
  await Promise.all(presses);
  await expectStatus(page, new RegExp(`Solved in \\d+\\.\\d\\d, with ${ways.length} moves`));
  const time = Number(await page.locator("#time").textContent());
  expect(Number(await page.locator("#pace").textContent()) * time).toBeCloseTo(ways.length, -0.5);
  const runs = ways.map((way) => OPPOSITE[way]).join("");
  const notation = runs.replace(/(.)\1+/g, (run, way) => way + run.length);
  await expect(page.locator("#solution")).toHaveValue(notation);
  expect((await page.locator("#scramble").inputValue()).split(/[ /]/).map(Number)).toEqual(board);
  await expectAccessible(page);
  await page.reload();
  await hydrated(page);
  await expect(page.getByRole("row", { name: /^Time/ })).toContainText(time.toFixed(2).repeat(2));
});

/** Makes the moves of the method, or only those of its first stages, and gives their number. */
async function solveByRows(
  page: Page,
  width: number,
  height: number,
  upToTile = 0,
): Promise<number> {
  const board = JSON.stringify({ width, height, cells: await cells(page) });
  const [{ solution, stages }] = unshuffle(["solve", "tiles", "--method", "--stages"], board);
  let count = 0;
  for (const stage of stages) {
    count += stage.moves;
    if (stage.tiles.includes(upToTile)) break;
  }
  for (const way of solution.slice(0, count)) await page.keyboard.press(KEYS[way]);
  return count;
}

test("a solve replays at its own pace, and its link is verified", async ({ page, browser }) => {
  await open(page, "/speed");
  const ways = solve(await scramble(page, 4));
  for (const [index, way] of ways.entries()) {
    if (index === 5) await pause(1_500);
    await page.keyboard.press(KEYS[way]);
  }
  await expectStatus(page, "Solved in");
  const time = String(await page.locator("#time").textContent());
  const link = await page.getByLabel("Link to this solve").inputValue();
  await page.reload();
  await expect(page.getByRole("link", { name: time })).toHaveAttribute(
    "href",
    new URL(link).pathname,
  );

  const friend = await (await browser.newContext()).newPage();
  await open(friend, link);
  await expect(friend.locator("h1")).toHaveText(`4×4 in ${time}`);
  await expect(friend.locator("#verified")).toContainText(
    `its ${ways.length} moves reaches the goal`,
  );
  await expect(friend.getByRole("rowheader")).toHaveText(["Row 1", "Row 2", "Last two rows"]);
  const moves = await friend.locator("tbody td:nth-child(3)").allTextContents();
  expect(moves.reduce((sum, it) => sum + Number(it), 0)).toBe(ways.length);
  await expect(friend.locator(".timeline i").first()).toBeVisible();
  await expectAccessible(friend);
  await press(friend, "Play");
  await expect(friend.locator("#replay-step")).toContainText(`move 5 of ${ways.length} · pause`);
  await expect(friend.locator("#replay-step")).toHaveText(
    `${time} · move ${ways.length} of ${ways.length}`,
  );
  await friend.context().close();

  const bytes = Buffer.from(link.split("/speed/")[1], "base64url");
  [bytes[6], bytes[7]] = [bytes[7], bytes[6]];
  expect((await page.request.get(`/speed/${bytes.toString("base64url")}`)).status()).toBe(422);
  const cut = await page.request.get(link.slice(0, -8));
  expect([cut.status(), await cut.text()]).toEqual([400, expect.stringContaining("cut short")]);
});

test("drills, relays and oblong sizes each have figures of their own", async ({ page }) => {
  const choose = async (drill: string, width: number, height: number): Promise<void> => {
    await scramble(page, width, height);
    await page.getByLabel("Drill").selectOption(drill);
    await expectStatus(page, "The clock starts");
    await page.locator("#board").focus();
  };
  const solves = page.getByRole("region", { name: "Last solves" }).getByRole("link");
  await open(page, "/speed");
  await choose("First row", 5, 3);
  await solveByRows(page, 5, 3, 5);
  await expectStatus(page, "Solved in");
  expect((await cells(page)).slice(0, 5)).toEqual([1, 2, 3, 4, 5]);
  await expect(page.getByRole("heading", { name: "Your 5×3 first row" })).toBeVisible();

  await choose("Last two rows", 3, 4);
  await expect(solves).toHaveCount(0);
  expect((await cells(page)).slice(0, 6)).toEqual([1, 2, 3, 4, 5, 6]);
  await expectStatus(page, `with ${await solveByRows(page, 3, 4)} moves`);

  await choose("Relay", 3, 3);
  const first = await solveByRows(page, 2, 2);
  await expectStatus(page, "Board 2 of 2");
  await expectStatus(page, `with ${first + (await solveByRows(page, 3, 3))} moves`);
  await page.reload();
  await expect(page.getByLabel("Drill")).toHaveValue("Relay");
  await solves.click();
  await expect(page.getByRole("rowheader")).toHaveText(["2×2", "3×3"]);
});

test("hovering solves a board, and one that is left counts as not finished", async ({ page }) => {
  await open(page, "/speed");
  await page.getByLabel("Move by hovering").check();
  await page.getByRole("radio", { name: "Rows" }).check();
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(0, 0);
  const board = await scramble(page, 3);
  const ways = solve(board);
  const paint = (number: number): Promise<string> =>
    tile(page, number)
      .locator(".face")
      .evaluate((it) => getComputedStyle(it).backgroundColor);
  expect(await paint(1)).toBe(await paint(3));
  expect(await paint(1)).not.toBe(await paint(4));
  const { x = 0, y = 0, width = 0 } = (await page.locator("#board .well").boundingBox()) ?? {};
  let [row, column] = [Math.floor(board.indexOf(0) / 3), board.indexOf(0) % 3];
  await tile(page, 1).hover();
  await expectCount(page, 0);
  await page.mouse.click(x + ((column + 0.5) * width) / 3, y + ((row + 0.5) * width) / 3);
  for (const way of ways) {
    row += Number(way === "D") - Number(way === "U");
    column += Number(way === "R") - Number(way === "L");
    await page.mouse.move(x + ((column + 0.5) * width) / 3, y + ((row + 0.5) * width) / 3);
  }
  await expectStatus(page, `with ${ways.length} moves`);
  await page.keyboard.press("Space");
  await expectStatus(page, "The clock starts");
  await page.keyboard.press((await cells(page)).indexOf(0) < 3 ? "s" : "w");
  await expectCount(page, 1);
  await page.reload();
  await hydrated(page);
  await expect(page.getByLabel("Size")).toHaveValue("3");
  await expect(page.getByRole("region", { name: "Last solves" })).toContainText(/2DNF.*1\d+\.\d\d/);
});

test("only a deliberate move starts a solve, which another tab does not count", async ({
  page,
  context,
  hasTouch,
}) => {
  await open(page, "/speed");
  const board = await scramble(page, 5);
  const gap = board.indexOf(0);
  const neighbour = tile(page, board[gap % 5 ? gap - 1 : gap + 1]);
  await neighbour.click({ button: "right" });
  if (hasTouch) await swipe(page, neighbour, 0, -60);
  await expectCells(page, board);
  await neighbour.click();
  await expectCount(page, 1);
  const other = await context.newPage();
  await open(other, "/speed");
  await expect(other.getByLabel("Size")).toHaveValue("5");
  await expect(other.getByRole("region", { name: "Last solves" })).toBeHidden();
});

test("a solve can be deleted and brought back, and a session counts from nothing", async ({
  page,
}) => {
  await open(page, "/speed");
  for (const way of solve(await scramble(page, 2))) await page.keyboard.press(KEYS[way]);
  await expectStatus(page, "Solved in");
  const listed = button(page, "Delete solve 1");
  await press(page, "Delete solve 1");
  await expect(listed).toBeHidden();
  await press(page, "Undo delete");
  await expect(listed).toBeVisible();
  await press(page, "New session");
  await page.reload();
  await hydrated(page);
  await expect(listed).toBeHidden();
  await press(page, "Count all solves");
  await expect(listed).toBeVisible();
  await page.getByLabel("Move by hovering").check();
  await expect(page.locator("#board")).toBeFocused();
});

test("stored solves and layouts open, and solves travel in an export", async ({
  page,
  browser,
}) => {
  const { local, database } = sample("solves-and-layouts-1");
  await store(page, local, database);
  await open(page, "/layouts/mahjong");
  await expect(page.getByRole("link", { name: /^Row/ })).toContainText("8 tiles");
  await open(page, "/stats");
  const buffer = Buffer.from(await download(page, "Export results"));

  const other = await (await browser.newContext()).newPage();
  await open(other, page.url());
  await other
    .getByLabel("Import results")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
  await expectStatus(other, "Imported 5 results");
  await open(other, new URL("/speed", page.url()).href);
  // 9.00 and the one that was given up are left out, and 10, 11 and 15 remain.
  await expect(other.getByRole("row", { name: /^Mean of 5/ })).toContainText("12.0011.00");
  await other.context().close();
});

test("a setting makes arrows and hints speak of the tile, but not on the classic page", async ({
  page,
}) => {
  await open(page, `/play/${unshuffle(["solve", "tiles"], "1 2 3/4 5 6/0 7 8")[0].code}`);
  await press(page, "Hint");
  await expectStatus(page, "blank right");
  await openMenu(page);
  await page.getByLabel("Arrows move the tile").check();
  await closeSheet(page);
  await press(page, "Hint");
  await expectStatus(page, "Hint: tile 7 left.");
  await press(page, "Right");
  await expectStatus(page, "No tile can slide right");
  await press(page, "Left");
  await expectCells(page, [1, 2, 3, 4, 5, 6, 7, 0, 8]);
  await open(page, "/");
  await page.locator("#board").press("ArrowRight");
  await expectStatus(page, "Solved in 1 move");
});
