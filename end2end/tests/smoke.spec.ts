import { expect, test } from "../support/fixtures.ts";
import { expectStatus, followHints, GAMES, open, press } from "../support/frame.ts";

test("Monday’s dailies are won, and the Studio generates", async ({ page }) => {
  for (const game of GAMES) {
    await open(page, `/daily/2026-12-21/${game}`);
    await followHints(page);
    await expectStatus(page, /Solved|Cleared/);
  }
  await open(page, "/daily/2026-12-21");
  await expect(page.locator(".gallery .go", { hasText: "★" })).toHaveCount(8);
  await open(page, "/studio?game=mahjong&count=3");
  await press(page, "Generate");
  await expect(page.locator(".thumbnail")).toHaveCount(3);
});
