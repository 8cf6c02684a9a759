import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { openWithoutWasm } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  download,
  expectStatus,
  followHints,
  hydrated,
  open,
  openGenerated,
  press,
} from "../support/frame.ts";
import { play, win } from "../support/moves.ts";
import { forgetAll } from "../support/storage.ts";

async function winToday(page: Page): Promise<void> {
  await open(page, "/daily");
  await page.locator(".gallery a", { hasText: "Gridlock" }).click();
  await hydrated(page);
  await followHints(page);
  await open(page, "/daily");
}

test("the date is the player’s own, and a date’s board is the same everywhere", async ({
  browser,
  baseURL,
}) => {
  const pinned = readFileSync("../tests/samples/dailies-1.txt", "utf8");
  for (const [timezoneId, day] of [
    ["Pacific/Kiritimati", "2026-12-23"],
    ["Europe/Berlin", "2026-12-22"],
    ["Pacific/Pago_Pago", "2026-12-21"],
  ]) {
    const page = await (await browser.newContext({ baseURL, timezoneId })).newPage();
    await page.clock.setFixedTime("2026-12-22T10:30:00Z");
    await open(page, "/daily");
    await page.locator(".gallery a", { hasText: "Klotski" }).click();
    await expect(page).toHaveURL(`/daily/${day}/klotski`);
    expect(pinned).toContain(`${day} klotski ${await page.locator("[name=code]").inputValue()}\n`);
    await page.context().close();
  }
});

test.describe("in Tokyo", () => {
  test.use({ timezoneId: "Asia/Tokyo" });

  test("a streak grows over midnight, breaks, and travels in a file", async ({ page }) => {
    await page.clock.setFixedTime("2026-12-21T23:50:00+09:00");
    await winToday(page);
    await expect(page.locator("#streak")).toContainText("Streak: 1 day");
    await page.clock.setFixedTime("2026-12-22T00:10:00+09:00");
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(page.locator("#day")).toHaveText("Tuesday, 22 December 2026");
    await winToday(page);
    await expect(page.locator("#streak")).toContainText("Streak: 2 days");

    await page.clock.setFixedTime("2026-12-24T12:00:00+09:00");
    await open(page, "/daily/2026-12-23/clear");
    await followHints(page);
    await open(page, "/daily");
    const streak = "Streak: 0 days · best 2 · 3 stars";
    await expect(page.locator("#streak")).toHaveText(streak);

    const buffer = Buffer.from(await download(page, "Export results"));
    await forgetAll(page);
    await open(page, "/daily");
    await page
      .getByLabel("Import results")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await expectStatus(page, "Imported 3 results.");
    await expect(page.locator("#streak")).toHaveText(streak);
  });
});

test("a file of results of format 1 opens, and the better result is kept", async ({ page }) => {
  const card = page.locator(".gallery a", { hasText: "Gridlock" });
  await open(page, "/daily/2026-12-21/gridlock");
  await followHints(page);
  await open(page, "/daily/2026-12-21");
  await expect(card).toContainText("★☆☆");
  const buffer = Buffer.from(await download(page, "Export results"));
  for (const [file, news] of [
    ["samples/results-1.json", "Imported 1 result."],
    [{ name: "a.json", mimeType: "text/plain", buffer }, "Nothing has changed"],
  ] as const) {
    await open(page, "/daily/2026-12-21");
    await page.getByLabel("Import results").setInputFiles(file);
    await expectStatus(page, news);
    await expect(card).toContainText("★★★");
  }
});

test.describe("round midnight", () => {
  test.use({ timezoneId: "UTC" });

  async function expectStreak(page: Page, text: string): Promise<void> {
    await open(page, "/daily");
    await expect(page.locator("#streak")).toHaveText(text);
  }

  test("a daily begun on its day counts when it is won on the next", async ({ page }) => {
    await page.clock.setFixedTime("2026-12-21T23:58:00Z");
    await open(page, "/daily/2026-12-21/clear");
    await play(page, 0, 1);
    await page.clock.setFixedTime("2026-12-22T00:02:00Z");
    await open(page, "/daily/2026-12-21/clear");
    await win(page);
    await expectStreak(page, "Streak: 1 day · best 1 · 3 stars");
  });

  test("tomorrow's daily, won today, does not count by being reopened", async ({ page }) => {
    await page.clock.setFixedTime("2026-12-21T12:00:00Z");
    await open(page, "/daily/2026-12-22/clear");
    await win(page);
    await page.clock.setFixedTime("2026-12-22T12:00:00Z");
    await open(page, "/daily/2026-12-22/clear");
    await expect(page.locator("#win")).toContainText("you did not play it on its day");
    await expectStreak(page, "Streak: 0 days · best 0 · 3 stars");
  });

  test("today's daily counts through a challenge, but not a friend's moves", async ({ page }) => {
    await page.clock.setFixedTime("2026-12-21T12:00:00Z");
    await open(page, "/daily/2026-12-21/clear");
    await followHints(page);
    await press(page, "Share");
    const challenge = (await page.locator("#challenge-text").inputValue()).replace(/.* /, "");
    await press(page, "Share only the puzzle");
    const played = await page.locator("#progress-link").inputValue();
    await forgetAll(page);

    const release = await openWithoutWasm(page, played);
    await press(page, "Verify construction");
    release();
    await expect(page.locator("#proof")).toBeVisible();
    await hydrated(page);
    await expectStatus(page, "Cleared!");
    await openGenerated(page, "clear --seed daily-2026-12-21 --width 3 --height 3");
    await win(page);
    await expectStreak(page, "Streak: 0 days · best 0 · 0 stars");
    await open(page, challenge);
    await win(page);
    await expectStatus(page, "★★★ Your friend:");
    await expectStreak(page, "Streak: 1 day · best 1 · 3 stars");
  });
});
