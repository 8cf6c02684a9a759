// How Mahjong and Connect lie on a phone, and the player's choice of layout, tiles and table.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  closeSheet,
  expectAccessible,
  expectStatus,
  followHints,
  hintTheMove,
  hydrated,
  open,
  openGenerated,
  openMenu,
  piece,
  press,
} from "../support/frame.ts";
import { SMALL_WINDOW } from "../support/marks.ts";
import { play } from "../support/moves.ts";
import { unshuffle } from "../support/server.ts";
import { fillDatabase } from "../support/storage.ts";

test.use({ viewport: SMALL_WINDOW });

async function shorterSide(page: Page): Promise<number> {
  const box = await page.locator("#board .piece:not([inert]) .face").first().boundingBox();
  return Math.min(box?.width ?? 0, box?.height ?? 0);
}

async function openFile(
  page: Page,
  text: string,
  encoding: BufferEncoding = "utf8",
): Promise<void> {
  const file = { name: "mine.map", mimeType: "text/xml", buffer: Buffer.from(text, encoding) };
  await page.getByLabel("Open a layout file").setInputFiles(file);
}

const CAFE = '<map name="Café">\r\n<block left="0" right="2" top="0" bottom="1"/></map>';
const ROW = '<map name="Row"><row y="0" left="0" right="7"/></map>';
const TOWER = '<map name="Tower"><tile x="0" y="0" z="0"/><tile x="0" y="0" z="1"/></map>';

test("tiles are large enough on every layout, and on the largest Connect", async ({ page }) => {
  // The sizes come from the styles alone.
  await page.route("**/start.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  const sides: Record<string, number> = {};
  const layouts = unshuffle(["layouts"]).map(({ name }) => name);
  for (const name of layouts) {
    await page.goto(`/mahjong?layout=${name}&seed=1`);
    sides[name] = await shorterSide(page);
    const style = await page.locator("#board .tray").getAttribute("style");
    const [width, height] = style?.match(/\d+/g)?.map(Number) ?? [];
    const isWide = width > height;
    expect(sides[name], name).toBeGreaterThanOrEqual(isWide ? 30 : 40);
  }
  expect(layouts.length).toBeGreaterThanOrEqual(60);
  expect(Object.values(sides).filter((side) => side >= 40).length).toBeGreaterThan(
    layouts.length / 2,
  );
  for (const size of ["width=18&height=10", "width=10&height=18"]) {
    await page.goto(`/connect?${size}&seed=1`);
    expect(await shorterSide(page), size).toBeGreaterThanOrEqual(26);
  }
});

test("the Turtle is turned unless the player objects, and the view closes in", async ({ page }) => {
  const { solution } = await openGenerated(page, "mahjong --seed 1");
  const turned = await shorterSide(page);
  await openMenu(page);
  await page.getByLabel("Turn wide boards to fit").uncheck();
  await closeSheet(page);
  await expect.poll(() => shorterSide(page)).toBeLessThan(0.85 * turned);
  const whole = await shorterSide(page);
  for (const index of solution.slice(0, -3).flat()) await piece(page, index).dispatchEvent("click");
  await expect.poll(() => shorterSide(page)).toBeGreaterThan(1.3 * whole);
  for (const index of solution.slice(-3).flat())
    await expect(piece(page, index)).toBeInViewport({ ratio: 0.99 });
});

test("a tile set is fetched when it is chosen, and stays chosen", async ({ page }) => {
  const sprites = new Set<string>();
  page.on(
    "response",
    (it) => it.url().includes("/sprites/") && sprites.add(it.url().replace(/.*\//, "")),
  );
  await open(page, "/mahjong");
  await expect.poll(() => [...sprites]).toEqual(["classic.svg"]);
  await openMenu(page);
  await page.getByRole("radio", { name: "Large" }).check();
  await page.getByRole("radio", { name: "Wine" }).check();
  await open(page, "/connect?preset=full-table&seed=1");
  await expect(page.locator("#board .face").first()).toHaveCSS("background-image", /large-wide/);
  await expect(page.locator("#board .well")).toHaveCSS("background-image", /82, 24, 38/);
  await expect.poll(() => sprites.has("large-wide.svg")).toBe(true);
});

test("the gallery deals a layout at its grade, and then shows the best time", async ({ page }) => {
  await open(page, "/mahjong");
  await openMenu(page);
  await page.getByRole("link", { name: "Choose a layout" }).click();
  await hydrated(page);
  await expectAccessible(page);
  const card = page.getByRole("link", { name: /^Mushroom/ });
  const [, tiles, grade] = (await card.textContent())?.match(/(\d+) tiles\n(Grade \d+)$/) ?? [];
  await card.click();
  await hydrated(page);
  await expect(page.locator("h1")).toContainText(`Mushroom · ${grade}`);
  await expect(page.locator("#left")).toHaveText(String(Number(tiles) / 2));
  await hintTheMove(page);
  for (const tile of await page.locator(".hinted").elementHandles()) await tile.click();
  await expect(page.locator("#time")).toHaveText("0:01");
  await followHints(page);
  await open(page, "/layouts/mahjong");
  await expect(card).toContainText(/Best 0:0[1-9]/);
  await page.getByRole("link", { name: "A random layout" }).click();
  await expect(page.locator("h1")).toContainText("Random");
});

test("opened layouts are kept by name until they are removed", async ({ page, browser }) => {
  await open(page, "/layouts/mahjong");
  await openFile(page, CAFE);
  await expectStatus(page, "Added 1 layout");
  await openFile(page, `<mahjongg>${ROW}${TOWER}</mahjongg>`);
  await expectStatus(page, /Added 1 layout.*Tower: .*cannot be emptied/);
  await openFile(page, '<map><tile x="1" y="1"/><tile x="1.5" y="1"/></map>');
  await expectStatus(page, "row 2, column 2, layer 0 overlaps");

  await page.getByRole("link", { name: /^Café/ }).click();
  await hydrated(page);
  const first = page.url();
  await press(page, "New Puzzle");
  await expect(page).not.toHaveURL(first);
  await page.reload();
  await hydrated(page);
  await expect(page.locator("h1")).toContainText("Café");
  await expect(page.locator("#left")).toHaveText("3");
  await play(page, 0, 1);
  await press(page, "Share");
  const friend = await browser.newPage();
  await open(friend, await page.locator("#link").inputValue());
  await expect(friend.locator("h1")).toContainText("Café");
  await friend.close();

  await open(page, "/layouts/mahjong");
  await page.getByRole("link", { name: /^Café.*Under way/ }).click();
  await hydrated(page);
  await expect(page.locator("#left")).toHaveText("2");

  await open(page, "/layouts/mahjong");
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(2);
  await press(page, "Remove Café");
  await press(page, "Undo");
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(2);
  await press(page, "Remove Café");
  await expectStatus(page, "Removed");
  await page.reload();
  await hydrated(page);
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveAccessibleName("Remove Row");
});

test("a layout that finds no room can still be played, and the page says so", async ({ page }) => {
  await open(page, "/layouts/mahjong");
  await fillDatabase(page);
  await openFile(page, CAFE);
  await expectStatus(page, "only while the page is open");
  await expect(page.getByRole("link", { name: /^Café/ })).toBeVisible();
});

test("dials that gave no board do not break New", async ({ page }) => {
  await open(page, "/connect?width=6&height=5&seed=1");
  await openMenu(page);
  await page.getByLabel("Width").selectOption("5");
  await press(page, "Deal");
  await expect(page.locator("#status.problem")).toBeVisible();
  await press(page, "New Puzzle");
  await expectStatus(page, "New deal: 15 pairs");
});

test("Connect shows the way that its tiles slide, also when it is turned", async ({ page }) => {
  await open(page, "/connect?width=6&height=6&slide=none&seed=1");
  await expect(page.locator(".slide-marks")).toHaveCount(0);
  await open(page, "/connect?width=18&height=10&slide=left&seed=1");
  await expect(
    page.getByRole("img", { name: "After each pair, the tiles slide left" }),
  ).toBeAttached();
  // Left is up on a turned board, so the chevrons run down its sides.
  const marks = await page.locator(".slide-marks path").boundingBox();
  const [first, last] = await Promise.all([0, 17].map((index) => piece(page, index).boundingBox()));
  expect(marks?.x).toBeLessThan(first?.x ?? 0);
  expect(marks?.y).toBeGreaterThan(first?.y ?? 0);
  expect(last?.x).toBe(first?.x);
});

test("Connect goes on from the games and the levels that were won", async ({ page }) => {
  for (const level of [1, 2]) {
    await open(page, `/levels/connect/${level}`);
    await followHints(page);
  }
  await open(page, "/connect?width=4&height=4&slide=up&seed=1");
  await followHints(page);
  await open(page, "/connect");
  await expectStatus(page, "New deal: 8 pairs");
  await openMenu(page);
  await page.getByRole("link", { name: "Go on with level 3" }).click();
  await expect(page).toHaveURL(/connect\/3$/);
});

test("a layout file opens as UTF-16, and with a stray Latin-1 byte", async ({ page }) => {
  await open(page, "/layouts/mahjong");
  await openFile(page, `\ufeff${CAFE}`, "utf16le");
  await expect(page.getByRole("link", { name: /^Café/ })).toBeVisible();
  await openFile(page, ROW.replace("Row", "Rangée"), "latin1");
  await expect(page.getByRole("link", { name: /^Rang.e/ })).toBeVisible();
});
