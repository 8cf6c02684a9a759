// The screens at 320 px: in the pseudo-language, which shows any English, and the main ones in every language.
// With SCREENSHOTS set to a folder, it leaves pictures there.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { followHints, GAMES, hydrated, open, openMenu } from "../support/frame.ts";
import { english, LANGUAGES } from "../support/languages.ts";
import { layoutFaults, textFaults } from "../support/layout.ts";
import { MONDAY } from "../support/moves.ts";

const PSEUDO = "en-XA";

test.use({ viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: "reduce" } });

async function inspect(page: Page, tag: string, name: string): Promise<void> {
  const where = `${tag}-${name.replace(/\W+/g, "-")}`;
  // The pseudo-language's words are longer than any real ones, and have no hyphens.
  const faults = (await page.evaluate(textFaults)).filter(
    (it) => tag !== PSEUDO || !it.endsWith("is broken"),
  );
  if (await page.locator(".screen").count())
    faults.push(...(await page.evaluate(layoutFaults, Infinity)));
  if (tag === PSEUDO) faults.push(...(await page.evaluate(english)));
  expect.soft(faults, where).toEqual([]);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${where}.png` });
}

async function playThrough(page: Page, tag: string, game: string, sheets: string[]): Promise<void> {
  await open(page, `/${tag}/daily/${MONDAY}/${game}`);
  await inspect(page, tag, `${game}-fresh`);
  await page.locator("[value=hint]").click();
  await expect(page.locator(".has-idea, #board .hinted").first()).toBeAttached();
  await inspect(page, tag, `${game}-hinted`);
  for (const [command, sheet] of sheets.map((it) => it.split(" "))) {
    await openMenu(page);
    await page.locator(`#menu [value=${command}]`).click();
    await expect(page.locator(sheet)).toBeVisible();
    await inspect(page, tag, `${game}-${command}`);
    await page.locator(sheet).press("Escape");
  }
  await followHints(page);
  await inspect(page, tag, `${game}-won`);
  await open(page, `/${tag}/${game}`);
  await openMenu(page);
  await inspect(page, tag, `${game}-menu`);
}

async function visit(page: Page, tag: string, paths: string[]): Promise<void> {
  for (const path of paths) {
    await open(page, `/${tag}${path}`);
    await inspect(page, tag, path);
  }
}

test("every game in the pseudo-language", async ({ page }) => {
  for (const game of GAMES)
    await playThrough(page, PSEUDO, game, ["share #share", "verify #proof", "solution #replay"]);
});

test("the other pages in the pseudo-language", async ({ page, failedRequests }) => {
  failedRequests.expected = true;
  await visit(page, PSEUDO, [
    "/",
    "/games",
    "/levels/clear",
    "/layouts/mahjong",
    "/layouts/klotski",
    "/klotski?board=fair-wind",
    "/daily",
    "/speed",
    "/speed/AQMDAAEJAAIDAQUGBAcIBAGhBisr",
    "/learn/tiles",
    "/learn/gridlock/lane",
    "/learn/mahjong/three",
    "/solve/tiles",
    "/solve/klotski",
    "/stats",
    "/album",
    "/embed/daily/gridlock",
    "/sprint/connect",
    "/p/none",
    "/nowhere",
  ]);
  for (const game of ["clear", "mahjong", "gridlock"]) {
    await open(page, `/${PSEUDO}/studio?game=${game}&count=2&seed=1`);
    await page.locator("[aria-describedby=trouble]").click();
    await page.locator(".thumbnail").first().click();
    await inspect(page, PSEUDO, `studio-${game}`);
  }
  await visit(page, PSEUDO, ["/rooms"]);
  await page.locator("form .primary").click();
  await page.waitForURL(/\/room\//);
  await hydrated(page);
  await expect(page.locator("#today")).toBeVisible();
  await inspect(page, PSEUDO, "room");
});

for (const tag of LANGUAGES) {
  test(`the main screens in ${tag}`, async ({ page }) => {
    await playThrough(page, tag, "gridlock", []);
    await visit(page, tag, ["/", "/games", "/levels/mahjong", "/levels/clear-snakes/45", "/stats"]);
  });
}
