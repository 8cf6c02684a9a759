import type { Page } from "@playwright/test";
import { FIRST_VISITS, firstVisit } from "../support/first-visit.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  dealSeed,
  expectCount,
  expectStatus,
  followHints,
  GAMES,
  hintTheMove,
  hydrated,
  open,
  openMenu,
  press,
  typeBoard,
} from "../support/frame.ts";
import { installed, kept, keptModules } from "../support/offline.ts";
import { Releases } from "../support/releases.ts";
import { IS_FULL } from "../support/server.ts";
import { expectCells, SEED_42 } from "../support/tiles.ts";

test.use({ serviceWorkers: "allow" });

const UNAVAILABLE = "This page is not available offline";

async function upgrade(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting)
      await new Promise(requestAnimationFrame);
  });
  await installed(page);
}

for (const address of FIRST_VISITS) {
  test(`a first visit to ${address} keeps within its budget`, async ({ page, server }) => {
    test.skip(!IS_FULL, "only a full build has the sizes that a visitor gets");
    const { transfers, untilHydrated, inAll } = await firstVisit(page, server.url, address);
    const modules = transfers.map(({ path }) => path).filter((path) => path.endsWith(".wasm"));
    // The front door fetches the games' module too, so that its first step works offline.
    const [count, mostBytes] = address === "/games" ? [3, 1_600_000] : [2, 1_150_000];
    expect(modules).toHaveLength(count);
    expect(untilHydrated).toBeLessThanOrEqual(address.startsWith("/ru") ? 555_000 : 535_000);
    expect(inAll).toBeLessThanOrEqual(mostBytes);
  });
}

test("after one visit to a game, every game plays with no network, and other pages say so", async ({
  page,
  context,
  ownServer,
  failedRequests,
}) => {
  failedRequests.expected = true;
  await open(page, `${ownServer.url}/gridlock`);
  await kept(page, "page_bg.wasm");
  await kept(page, "page.js");
  await ownServer.stop("SIGKILL");
  await context.setOffline(true);
  // Only what the service worker keeps may count.
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");

  await page.reload();
  await hydrated(page);
  await dealSeed(page, "7");
  await press(page, "Hint");
  await expectStatus(page, "Hint: ");
  await page.reload();
  await hydrated(page);
  await openMenu(page);
  await expect(page.locator("#seed")).toHaveText("7");
  for (const address of [...GAMES, "", "tiles?seed=42", "daily/2026-12-21/clear"]) {
    await open(page, `${ownServer.url}/${address}`);
    await press(page, "Hint");
    await expectStatus(page, "Hint: ");
  }
  await open(page, `${ownServer.url}/levels/clear/3`);
  await expect(page.locator("main")).toContainText("not available offline");
  for (const address of ["stats", "studio"]) {
    await page.goto(`${ownServer.url}/${address}`);
    await expect(page.getByRole("alert")).toContainText(UNAVAILABLE);
  }
  await expect(page.getByRole("navigation", { name: "Site" })).toBeVisible();
  await page.getByRole("link", { name: "Klotski" }).click();
  await hydrated(page);
  await page.goBack();
  await expect(page.getByRole("alert")).toContainText(UNAVAILABLE);
  await ownServer.start();
  await context.setOffline(false);
  await press(page, "Try again");
  await hydrated(page);
});

test("a level opens offline after one visit, and after an upgrade", async ({
  page,
  server,
  failedRequests,
}) => {
  failedRequests.expected = true;
  const releases = await new Releases(server.url).start("aaaaaaaaaaaa");
  await open(page, `${releases.url}/levels/mahjong/200`);
  await kept(page, "page_bg.wasm");
  await expect
    .poll(() =>
      page.evaluate(
        async () => (await caches.match(`/en${location.pathname}`, { ignoreVary: true }))?.ok,
      ),
    )
    .toBe(true);
  await page.context().setOffline(true);
  releases.refusal = 502;
  await page.reload();
  await hydrated(page);
  await expect(page.locator("h1")).toContainText("Level 200");
  await page.context().setOffline(false);
  releases.build = "bbbbbbbbbbbb";
  await upgrade(page);
  await releases.stop();
  await open(page, `${releases.url}/levels/mahjong/200`);
  await expect(page.locator("h1")).toContainText("Level 200");
});

test("the front door is kept after one visit, and installing fetches all but the Studio", async ({
  page,
  ownServer,
  failedRequests,
}) => {
  failedRequests.expected = true;
  await open(page, `${ownServer.url}/games`);
  await kept(page, "site_bg.wasm");
  await kept(page, "site.js");
  await kept(page, "worker_bg.wasm");
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await kept(page);
  expect(await keptModules(page)).toEqual(["page", "practice", "site", "worker"]);
  await ownServer.stop("SIGKILL");
  await open(page, `${ownServer.url}/levels/tiles/5`);
  await expect(page.locator("h1")).toContainText("Level 5");
});

test("after one visit to the front door, its first step plays offline, and no picture is broken", async ({
  page,
  ownServer,
  failedRequests,
}) => {
  failedRequests.expected = true;
  await open(page, `${ownServer.url}/games`);
  await kept(page, "site_bg.wasm");
  await kept(page, "site.js");
  const isKept = async (): Promise<boolean | undefined> =>
    (await caches.match("/en/levels/clear-snakes/1", { ignoreVary: true }))?.ok;
  await expect.poll(() => page.evaluate(isKept)).toBe(true);
  await ownServer.stop("SIGKILL");
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await open(page, `${ownServer.url}/games`);
  for (const picture of await page.locator("img").all()) {
    await picture.scrollIntoViewIfNeeded();
    await picture.evaluate((it: HTMLImageElement) => it.decode());
  }
  await page.locator("#continue").click();
  await expect(page.locator("h1")).toContainText("Level 1");
  await hydrated(page);
  await followHints(page);
});

for (const status of [429, 503]) {
  test(`the browser builds a board that the server refuses with ${status}`, async ({
    page,
    server,
    failedRequests,
  }) => {
    failedRequests.expected = true;
    const releases = await new Releases(server.url).start("aaaaaaaaaaaa");
    await open(page, `${releases.url}/tiles`);
    await installed(page);
    releases.refusal = status;
    await open(page, `${releases.url}/?seed=42`);
    await expectCells(page, SEED_42);
    expect((await page.goto(`${releases.url}/p/0123456789ab`))?.status()).toBe(status);
    await releases.stop();
  });
}

test("after a second page and the Studio, everything but short links works with no network", async ({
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
  await open(page, `${ownServer.url}/studio`);
  await kept(page);
  await kept(page, "studio_bg.wasm");
  await ownServer.stop("SIGKILL");
  await context.setOffline(true);

  for (const game of GAMES) {
    await open(page, `${ownServer.url}/${game}`);
    await press(page, "Hint");
    await expectStatus(page, "Hint: ");
  }
  await open(page, `${ownServer.url}/daily/2026-12-21/clear`);
  await followHints(page);
  await press(page, "Share", "Share only the puzzle");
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
  const sprite = new URL(
    "sprites/garden.svg",
    await page.locator("[rel=icon]").evaluate((it: HTMLLinkElement) => it.href),
  ).href;
  expect(await page.evaluate(async (url) => (await fetch(url)).ok, sprite)).toBe(true);
  await open(page, `${ownServer.url}/klotski?board=fair-wind`);
  await expect(page.locator("h1")).toContainText("Fair Wind");
  await open(page, `${ownServer.url}/solve/tiles`);
  await typeBoard(page, "1 2 3/4 5 6/0 7 8");
  await expectStatus(page, "can be solved in 2 moves");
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
  await hintTheMove(page);
  await page.locator(".hinted").click();

  releases.build = "bbbbbbbbbbbb";
  await page.reload();
  await hydrated(page);
  expect(await builds()).toEqual(["bbbbbbbbbbbb"]);
  await upgrade(page);
  await releases.stop();
  await page.reload();
  await hydrated(page);
  expect(await builds()).toEqual(["bbbbbbbbbbbb"]);
  await expectCount(page, 1);
});

test("an upgrade keeps what was used, and no more", async ({ page, server, failedRequests }) => {
  failedRequests.expected = true;
  const releases = await new Releases(server.url).start("aaaaaaaaaaaa");
  await open(page, `${releases.url}/studio`);
  await kept(page, "studio_bg.wasm");
  await kept(page, "studio.js");
  releases.build = "bbbbbbbbbbbb";
  await upgrade(page);
  await releases.stop();
  await page.goto(`${releases.url}/stats`);
  await expect(page.getByRole("alert")).toContainText(UNAVAILABLE);
  await open(page, `${releases.url}/studio`);
  await press(page, "Generate");
  await expectStatus(page, "Added 10 boards");
});

test("an upgrade from a release that kept every file keeps every file", async ({
  page,
  failedRequests,
}) => {
  // This address has no scripts, and no icon.
  failedRequests.expected = true;
  await page.goto("/healthz");
  await page.evaluate(async () => {
    const cache = await caches.open("unshuffle-000000000000");
    await cache.put("/assets/000000000000/shell.html", new Response(""));
  });
  await open(page, "/tiles");
  await kept(page);
  await kept(page, "studio_bg.wasm");
});
