// Every game in every state, at every size. With SCREENSHOTS set to a folder, it leaves pictures there.

import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { stallWorker } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  closeSheet,
  expectCount,
  expectStatus,
  followHints,
  GAMES,
  open,
  openMenu,
  piece,
  press,
} from "../support/frame.ts";
import { layoutFaults, textFaults } from "../support/layout.ts";
import { hintedPoints } from "../support/marks.ts";
import { MONDAY, openMahjong, TRAP } from "../support/moves.ts";
import { IS_FULL, unshuffle } from "../support/server.ts";

const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
  { width: 667, height: 320 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
  { width: 390, height: 664, text: 200 },
];
const WHILE_PLAYING = 6;
const ANY_NUMBER = Number.MAX_SAFE_INTEGER;

/** Light and dark take turns, and the next state begins with the other. */
let turn = 0;

async function expectAccessible(page: Page, where: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect.soft(found, where).toEqual([]);
}

/** `text` is the size of text that the browser is set to, in per cent. */
async function resize(page: Page, { width, height, text = 100 }: (typeof SIZES)[0]): Promise<void> {
  await page.setViewportSize({ width, height });
  await page.evaluate(
    (it) => document.documentElement.style.setProperty("font-size", it),
    `${text}%`,
  );
}

/** Axe is slow, so the sizes take turns at it. A full test takes two for each state, a light and a dark one. */
async function inspect(page: Page, name: string, mostControls: number): Promise<void> {
  const first = Math.floor(turn / 2) % SIZES.length;
  const sizesForAxe = [...SIZES, ...SIZES].slice(first, first + (IS_FULL ? 2 : 1));
  for (const size of SIZES) {
    const colorScheme = turn++ % 2 ? "dark" : "light";
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await resize(page, size);
    const where = `${name}-${size.width}-${size.text ?? 100}-${colorScheme}`;
    expect.soft(await page.evaluate(layoutFaults, mostControls), where).toEqual([]);
    expect.soft(await page.evaluate(textFaults), where).toEqual([]);
    if (sizesForAxe.includes(size)) await expectAccessible(page, where);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${where}.png` });
  }
  await resize(page, SIZES[1]);
  turn++;
}

async function expectBoardToFillAPhone(page: Page): Promise<void> {
  await resize(page, SIZES[1]);
  const { width = 0, height = 0 } = (await page.locator("#board .tray").boundingBox()) ?? {};
  expect(width >= 384 || height >= 0.7 * 664, `${width}×${height}`).toBe(true);
}

async function pressWhatIsHinted(page: Page): Promise<void> {
  if (await page.locator("#board canvas").count()) {
    for await (const { x, y } of hintedPoints(page)) await page.mouse.click(x, y);
    return;
  }
  const marked = (await page.locator(".destination").count()) ? ".destination" : "#board .hinted";
  for (const mark of await page.locator(marked).elementHandles()) await mark.dispatchEvent("click");
}

/** Presses pieces until one is refused. A block is pushed by the keys. */
async function beRefused(page: Page): Promise<void> {
  if (await page.locator("#board canvas").count()) await press(page, "Layers", "Close");
  await page.evaluate(async () => {
    const pieces = [...document.querySelectorAll<HTMLElement>("#board [data-piece]:not([inert])")];
    // Connect refuses only two tiles that are alike.
    if (document.querySelector(".connect"))
      pieces.sort((a, b) => String(a.ariaLabel).localeCompare(String(b.ariaLabel)));
    for (const piece of pieces) {
      const isBlock = piece.closest(".blocks");
      if (isBlock)
        piece.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true }));
      else piece.click();
      await new Promise((resolve) => setTimeout(resolve));
      if (document.querySelector("#status.problem")) return;
    }
  });
  await expect(page.locator("#status.problem")).toBeVisible();
}

for (const game of GAMES) {
  test(`${game} in every state`, async ({ page }) => {
    test.setTimeout(400_000);
    const look = (state: string, mostControls = WHILE_PLAYING): Promise<void> =>
      inspect(page, `${game}-${state}`, mostControls);
    await open(page, `/levels/${game}/45`);
    await expectBoardToFillAPhone(page);
    await look("fresh");
    await press(page, "Hint");
    await expectStatus(page, "Hint: ");
    await look("hinted");
    await press(page, "Hint");
    await pressWhatIsHinted(page);
    await expectCount(page, 1);
    await look("under-way");
    if (game === "clear-3d") {
      await openMenu(page);
      await look("paused", ANY_NUMBER);
    }

    await open(page, `/daily/${MONDAY}/${game}`);
    await beRefused(page);
    await look("refused");
    for (const [name, sheet] of [
      ["Share", "share"],
      ["Verify construction", "proof"],
      ["Solution", "replay"],
    ]) {
      await press(page, name);
      await expect(page.locator(`#${sheet}`)).toBeVisible();
      await look(sheet, ANY_NUMBER);
    }
    await closeSheet(page);
    await followHints(page);
    await look("won", ANY_NUMBER);
    await press(page, "Share");
    await look("challenge", ANY_NUMBER);
    if (["tiles", "gridlock", "klotski"].includes(game)) {
      await press(page, "Review");
      await expect(page.getByRole("region", { name: "Review" })).toBeVisible();
      await look("review", ANY_NUMBER);
    }

    await open(page, `/${game}`);
    await expectBoardToFillAPhone(page);
    await openMenu(page);
    await look("menu", ANY_NUMBER);
    await closeSheet(page);
    await stallWorker(page);
    await press(page, "New Puzzle");
    await look("waiting");
    await press(page, "Cancel");
    await stallWorker(page, true);
    await press(page, "New Puzzle");
    await expectStatus(page, "could not be run");
    await look("failed");
  });
}

test("Mahjong and Connect when they are stuck", async ({ page }) => {
  await openMahjong(page, TRAP);
  for (const index of [4, 5, 2, 3]) await piece(page, index).click();
  await expectStatus(page, "No moves left");
  await inspect(page, "mahjong-stuck", WHILE_PLAYING);
  await press(page, "Review", "Show the first slip");
  await inspect(page, "mahjong-review", ANY_NUMBER);

  // Pairing the two outer 1s leaves 1 2 over 2 1, which no path can join.
  const cells = [1, 2, 0, 1, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1].map((rank) =>
    rank ? `dots-${rank}` : null,
  );
  const [{ code }] = unshuffle(
    ["solve", "connect"],
    JSON.stringify({ width: 4, height: 4, cells }),
  );
  await open(page, `/play/${code}`);
  for (const place of ["D1", "D4"]) await page.locator(`[aria-label$="${place}"]`).click();
  await expectStatus(page, "No moves left");
  await inspect(page, "connect-stuck", WHILE_PLAYING);
});

test("a lost Lantern, and an arrow puzzle that is out of lives", async ({ page }) => {
  // Taking the first pair on offer each time loses this deal.
  await open(page, "/mahjong?layout=lantern&win_rate=0.02&seed=1");
  await page.evaluate(async () => {
    const face = (tile: Element): string | undefined =>
      tile.ariaLabel?.match(/flower|season|^[^,]+/)?.[0];
    while (!document.querySelector(".dead-end, .won")) {
      const free = [...document.querySelectorAll<HTMLElement>("[data-piece]:not([inert], .shut)")];
      const alike = free.map((tile) => free.filter((other) => face(other) === face(tile)));
      for (const tile of alike.find((tiles) => tiles.length > 1)?.slice(0, 2) ?? []) tile.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expectStatus(page, "No moves left");
  await inspect(page, "lantern-stuck", WHILE_PLAYING);

  await page.evaluate(() => localStorage.setItem("unshuffle.setting.2.lives", "true"));
  await open(page, "/levels/clear-snakes/120");
  await beRefused(page);
  for (const _ of [2, 3]) await page.locator(".nudged").dispatchEvent("click");
  await expectStatus(page, "No lives are left");
  await inspect(page, "snakes-out-of-lives", WHILE_PLAYING);
  await open(page, "/levels/gridlock/81");
  await inspect(page, "gridlock-plates", WHILE_PLAYING);
});

test("the last level of every game fills a phone", async ({ page }) => {
  for (const game of GAMES) {
    await open(page, `/levels/${game}/200`);
    await expectBoardToFillAPhone(page);
  }
});

test("the other pages fit every size", async ({ page }) => {
  for (const address of [
    "/",
    "/games",
    "/levels/clear-snakes",
    "/layouts/mahjong",
    "/layouts/klotski",
    "/daily",
    "/speed",
    "/speed/AQMDAAEJAAIDAQUGBAcIBAGhBisr",
    "/learn/tiles",
    "/learn/tiles/columns",
    "/learn/mahjong/three",
    "/solve/tiles",
    "/solve/gridlock",
    "/stats",
    "/album",
    "/rooms",
    "/embed/daily/gridlock",
    "/sprint/connect",
    "/studio",
  ]) {
    await open(page, address);
    for (const size of SIZES) {
      await resize(page, size);
      const where = `page${address.replaceAll("/", "-")}-${size.width}-${size.text ?? 100}`;
      expect.soft(await page.evaluate(textFaults), where).toEqual([]);
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${where}.png` });
      if (address !== "/speed") continue;
      const tray = await page.locator("#board .tray").boundingBox();
      expect.soft(tray?.height, where).toBeGreaterThan(0.65 * Math.min(size.width, size.height));
    }
  }
});
