import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { BINARY, IS_FULL, type Json, unshuffle } from "./server.ts";

export async function hydrated(page: Page): Promise<void> {
  await expect(page.locator("body[data-hydrated]")).toBeAttached();
}

export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await hydrated(page);
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function piece(page: Page, index: number): Locator {
  return page.locator(`#board [data-piece="${index}"]`);
}

/** Opens a game's menu, on a page that has one. */
export async function openMenu(page: Page): Promise<void> {
  const closed = page.locator("[value=menu][aria-expanded=false]");
  if (!(await closed.count())) return;
  await closed.click();
  await expect(page.locator("#menu")).toBeVisible();
}

export async function closeSheet(page: Page): Promise<void> {
  if (!(await page.locator(".has-sheet").count())) return;
  await button(page, "Close").click();
  await expect(page.locator(".has-sheet")).toHaveCount(0);
}

/** Opens the menu or closes a sheet, if that brings the button into view. */
async function bringIntoView(page: Page, name: string | RegExp): Promise<void> {
  const isIn = async (part: string): Promise<boolean> =>
    (await page
      .locator(part)
      .getByRole("button", { name, exact: true, includeHidden: true })
      .count()) > 0;
  await expect(async () => {
    if (await button(page, name).count()) return;
    if (await isIn(".screen:not(.won) #controls, #win")) await closeSheet(page);
    else if ((await isIn("#menu")) || !(await page.locator("#menu").count())) await openMenu(page);
    expect(await button(page, name).count(), `${name} is in view`).toBeGreaterThan(0);
  }).toPass({ timeout: 20_000, intervals: [50] });
}

/** Presses buttons by name, in order. Where tiles have no arrow buttons, it presses the keys. */
export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    const isArrow = ["Up", "Down", "Left", "Right"].includes(String(name));
    if (isArrow && (await page.locator(".screen #board .tiles").count())) {
      await page.locator("#board").press(`Arrow${name}`);
      continue;
    }
    if (await page.locator(".screen").count()) await bringIntoView(page, name);
    await button(page, name).click();
  }
}

export async function dealSeed(page: Page, seed: string): Promise<void> {
  await openMenu(page);
  await page.getByLabel("Seed", { exact: true }).fill(seed);
  await press(page, "Deal");
  await expect(page.locator("#seed")).toHaveText(seed);
}

export async function expectStatus(page: Page, text: string | RegExp): Promise<void> {
  await expect(page.getByRole("status")).toContainText(text);
}

export async function expectCount(page: Page, count: number): Promise<void> {
  await expect(page.locator("#count")).toHaveText(String(count));
}

/** No axe violation. A full test looks in the dark scheme too. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of IS_FULL ? (["light", "dark"] as const) : (["light"] as const)) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
  }
}

/** The board, the bar, the status line and the main controls all show without scrolling. */
export async function expectFits(page: Page): Promise<void> {
  for (const part of [".bar", "#board", "#status", ".controls"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize()?.width,
  );
  for (const control of await page.locator(".controls button:visible").all()) {
    const box = await control.boundingBox();
    expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(44);
  }
}

/** Opens one of the folded cards. */
export async function unfold(page: Page, summary: string): Promise<void> {
  await openMenu(page);
  await page.locator("summary", { hasText: summary }).click();
}

/** Opens the puzzle that the command line reads from this text. */
export async function openBoard(page: Page, game: string, text: string): Promise<void> {
  // Where the budget runs out, the status says so, and there is a solution all the same.
  const { code } = JSON.parse(
    String(spawnSync(BINARY, ["solve", game, "--budget=400000", "--json"], { input: text }).stdout),
  );
  await open(page, `/${game}?code=${code}`);
}

/** On a solver's page. */
export async function typeBoard(page: Page, text: string): Promise<void> {
  await page.getByLabel("Or type or paste a board").fill(text);
  await press(page, "Read this board");
}

/** Opens the puzzle that the command line makes from these arguments, and gives its JSON. */
export async function openGenerated(page: Page, recipe: string): Promise<Json> {
  const [puzzle] = unshuffle(["generate", ...recipe.split(" ")]);
  await open(page, `/play/${puzzle.code}`);
  return puzzle;
}

/** Presses Hint until it shows the move. `ask` is another way to press it. */
export async function hintTheMove(
  page: Page,
  ask = (): Promise<void> => press(page, "Hint"),
): Promise<void> {
  await ask();
  const shown = await page.waitForFunction(() => {
    if (document.querySelector(".has-idea")) return "idea";
    return document.querySelector("#status")?.textContent?.includes("Hint: ");
  });
  if ((await shown.jsonValue()) === "idea") await ask();
}

/** Makes hints for large boards of tiles go by the shortest way, from now on. */
export async function chooseShortestHints(page: Page): Promise<void> {
  await open(page, "/tiles?width=4&height=4&seed=1");
  await press(page, "Hint", "Shortest");
  await expectStatus(page, "proven shortest");
}

/** Asks for hints and presses the marked piece until the game is won. */
export async function followHints(page: Page): Promise<void> {
  await page.evaluate(winByHints);
}

/** Runs inside the page. */
export async function winByHints(): Promise<void> {
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  const layers = document.querySelector<HTMLElement>("[aria-pressed=false]:not(.piece)");
  layers?.click();
  while (!document.querySelector(".won")) {
    // The first press gives the idea, if there is one.
    do {
      document.querySelector<HTMLElement>("button[value=hint]")?.click();
      do await pause();
      while (!document.querySelector(".hinted, .has-idea"));
    } while (document.querySelector(".has-idea"));
    // Where a hint marks a place or a pair, that is pressed too.
    const place = document.querySelectorAll<HTMLElement>(".destination");
    const marked = place.length ? place : document.querySelectorAll<HTMLElement>(".hinted");
    for (const piece of marked) piece.click();
    await pause();
  }
}

/** Presses a button, and gives the text of the file that it saves. */
export async function download(page: Page, name: string): Promise<string> {
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await saved.path(), "utf8");
}

export const GAMES = [
  "tiles",
  "gridlock",
  "klotski",
  "clear",
  "clear-3d",
  "clear-snakes",
  "mahjong",
  "connect",
];
