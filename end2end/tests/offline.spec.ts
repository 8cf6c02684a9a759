import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  expectCount,
  expectStatus,
  followHints,
  GAMES,
  hydrated,
  open,
  press,
} from "../support/frame.ts";
import { Releases } from "../support/releases.ts";

test.use({ serviceWorkers: "allow" });

async function installed(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
}

test("after one visit, everything but short links works with no network", async ({
  page,
  context,
  ownServer,
  failedRequests,
}) => {
  failedRequests.expected = true;
  await open(page, ownServer.url);
  await installed(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await ownServer.stop("SIGKILL");
  await context.setOffline(true);

  for (const game of GAMES) {
    await open(page, `${ownServer.url}/${game}`);
    await press(page, "Hint");
    await expectStatus(page, "Hint: ");
  }
  await open(page, `${ownServer.url}/daily/2026-12-21/clear`);
  await followHints(page);
  await press(page, "Share");
  await expect(page.locator("#link")).toHaveValue(/\/play\//);
  await open(page, await page.locator("#link").inputValue());
  await expectStatus(page, "Clear them all");
  await open(page, `${ownServer.url}/games`);
  await expect(page.locator(".dailies svg")).toHaveCount(8);
  await page.locator(".games a", { hasText: "Connect" }).click();
  await page.getByRole("link", { name: "Play level 1" }).click();
  await expect(page.locator("#board")).toBeVisible();
  await followHints(page);
  await page.locator("#next").click();
  await expect(page.locator("h1")).toContainText("Level 2");
  await open(page, `${ownServer.url}/layouts/mahjong`);
  await page.getByRole("link", { name: /^Owl/ }).click();
  await expect(page.locator("h1")).toContainText("Owl");
  expect(await page.evaluate(async () => (await fetch("/sprites/garden.svg")).ok)).toBe(true);
  await open(page, `${ownServer.url}/klotski?board=fair-wind`);
  await expect(page.locator("h1")).toContainText("Fair Wind");
  await open(page, `${ownServer.url}/speed`);
  await expectStatus(page, "The clock starts");
  await open(page, `${ownServer.url}/stats`);
  await expect(page.locator("#totals")).toContainText("Won2");
  await open(page, `${ownServer.url}/studio`);
  await press(page, "Generate");
  await expectStatus(page, "Added 10 boards");
  await open(page, `${ownServer.url}/p/0123456789ab`);
  await expect(page.getByText("A short link needs the server")).toBeVisible();
});

test("a new release arrives whole, and the game is still there", async ({
  page,
  server,
  failedRequests,
}) => {
  failedRequests.expected = true;
  const releases = await new Releases(server.url).start("aaaaaaaaaaaa");
  const builds = (): Promise<string[]> =>
    page.evaluate(() => [
      ...new Set(
        performance
          .getEntriesByType("resource")
          .flatMap(({ name }) => /\/assets\/(\w+)/.exec(name)?.[1] ?? []),
      ),
    ]);
  await open(page, `${releases.url}/tiles`);
  await installed(page);
  await press(page, "Hint");
  await page.locator(".hinted").click();

  releases.build = "bbbbbbbbbbbb";
  await page.reload();
  await hydrated(page);
  expect(await builds()).toEqual(["bbbbbbbbbbbb"]);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting)
      await new Promise(requestAnimationFrame);
  });
  await installed(page);
  await releases.stop();
  await page.reload();
  await hydrated(page);
  expect(await builds()).toEqual(["bbbbbbbbbbbb"]);
  await expectCount(page, 1);
});
