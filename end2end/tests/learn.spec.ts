import type { Page } from "@playwright/test";
import { playAsABeginner } from "../support/beginner.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  download,
  expectAccessible,
  expectStatus,
  hydrated,
  open,
  openMenu,
  press,
} from "../support/frame.ts";
import { keepOnlyCookies } from "../support/storage.ts";

async function goOn(page: Page): Promise<void> {
  await expect(page.locator("#next")).toBeFocused();
  const address = await page.locator("#next").getAttribute("href");
  await page.keyboard.press("Enter");
  if (address) await page.waitForURL((url) => url.pathname === address.split("?")[0]);
  await hydrated(page);
  await expect(page.locator(".won")).toHaveCount(0);
}

async function followTheLessonsHints(page: Page): Promise<void> {
  while (!(await page.locator(".won").count())) {
    await press(page, "Hint");
    const marks = (await page.locator(".destination").count()) ? ".destination" : ".hinted";
    for (const mark of await page.locator(marks).elementHandles())
      await mark.dispatchEvent("click");
  }
}

test("what the lessons say takes a beginner through the course, and then through a shuffled 4×4", async ({
  page,
}) => {
  await open(page, "/tiles");
  await openMenu(page);
  await page.getByRole("link", { name: "Learn" }).click();
  await hydrated(page);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Start" }).click();
  await hydrated(page);
  await expectAccessible(page);
  for (let board = 0; board < 8 * 3; board++) {
    await expect(button(page, "Hint")).toHaveCount(board % 3 ? 0 : 1);
    await playAsABeginner(page);
    await goOn(page);
  }
  await playAsABeginner(page);
  await expectStatus(page, "Solved in");

  await open(page, "/stats");
  await expect(page.locator("#copy-state:not(.copying)")).toContainText("Last copied");
  expect(await download(page, "Export results")).toContain("done.tiles.whole.3");
  await keepOnlyCookies(page);
  await open(page, "/learn/tiles");
  await expect(page.locator("#standing")).toHaveText("8 of 8 lessons done");
});

test("a lesson goes on at its next board, and its ideas follow the player", async ({ page }) => {
  await open(page, "/learn/gridlock/lane");
  await expectStatus(page, "The red car must get to the outline. These two are in its way.");
  await page.locator("#board .blocker").last().press("ArrowDown");
  await expectStatus(page, "This one is in its way.");
  await followTheLessonsHints(page);
  await expectStatus(page, "That is it!");
  await page.reload();
  await expect(button(page, "Board 2, without help")).toHaveAttribute("aria-current", "step");
  await expectStatus(page, "Drive the red car out.");
  await expect(page.locator(".ghost, .blocker")).toHaveCount(0);
});

test("a goal is checked: a pair that could hurt is no success, and says why", async ({ page }) => {
  await open(page, "/learn/mahjong/safe");
  const free = page.locator("#board .piece:not(.shut, [inert])");
  const faces = (await free.evaluateAll((all) => all.map((it) => it.ariaLabel))).map(
    (it) => it?.split(",")[0],
  );
  const risky = faces.find((face) => [2, 3].includes(faces.filter((it) => it === face).length));
  for (const tile of (
    await free.and(page.locator(`[aria-label^="${risky},"]`)).elementHandles()
  ).slice(0, 2))
    await tile.click();
  await expectStatus(page, "That could hurt");
  await expect(page.locator("#next")).toHaveCount(0);
  await press(page, "Hint");
  await expectStatus(page, "your last moves are undone");
  await followTheLessonsHints(page);
  await expect(page.locator("#next")).toBeVisible();
});

test("the server renders each course's text, and names the games that have one", async ({
  request,
}) => {
  for (const [game, least] of [
    ["tiles", 8],
    ["gridlock", 4],
    ["klotski", 4],
    ["mahjong", 4],
  ] as const) {
    const list = await (await request.get(`/learn/${game}`)).text();
    const lessons = [...list.matchAll(/href="(\/learn\/[^"]+)"[^>]*class="card".*?<p>(.{40})/g)];
    expect(lessons.length).toBeGreaterThanOrEqual(least);
    for (const [, address, text] of lessons)
      expect(await (await request.get(address)).text()).toContain(text);
  }
  const none = await request.get("/learn/clear");
  expect([none.status(), await none.text()]).toEqual([
    404,
    expect.stringContaining("courses for tiles"),
  ]);
});
