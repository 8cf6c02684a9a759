// The record is kept on the server, and follows its player.

import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "@playwright/test";
import {
  copied,
  Device,
  expectLevels,
  otherDevice,
  showCode,
  typeCode,
  winLevel,
} from "../support/copy.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  download,
  expectAccessible,
  expectCount,
  expectStatus,
  hydrated,
  open,
  openMenu,
  press,
} from "../support/frame.ts";
import { MONDAY, play, win } from "../support/moves.ts";
import { choosePhoto, photoSize } from "../support/photos.ts";
import { readQrCode } from "../support/qr.ts";
import { Server } from "../support/server.ts";
import { database, forgetAll, keepOnlyCookies, sample } from "../support/storage.ts";

const SOLVE = { begun_at: 1, side: 4, millis: 12_340, moves: 50 };
const LAYOUT = {
  name: "Pair.mah",
  mimeType: "text/plain",
  buffer: Buffer.from('[{"name": "Pair", "map": [[0, [[0, [[0, 2]]]]]]}]'),
};

async function importFile(page: Page, text: string): Promise<void> {
  const file = { name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Import results").setInputFiles(file);
}

test("a browser with only its cookie left gets everything back, but for photos", async ({
  page,
}) => {
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.postData() ?? ""));
  await winLevel(page, 1);
  await open(page, `/daily/${MONDAY}/tiles`);
  await press(page, "Hint");
  await expectStatus(page, "Hint: ");
  await play(page, 0, 2);
  await open(page, "/tiles");
  await play(page, 0, 3);
  await choosePhoto(page, 100);
  await openMenu(page);
  await page.getByLabel("Timer").uncheck();
  await open(page, "/layouts/mahjong");
  await page.getByLabel("Open a layout file").setInputFiles(LAYOUT);
  await expectStatus(page, "Added 1 layout");
  await open(page, "/studio?game=clear&count=5");
  await press(page, "Generate");
  await expectStatus(page, "Added 5 boards.");
  await open(page, "/stats");
  await importFile(page, JSON.stringify({ format: 2, records: [], solves: [SOLVE] }));
  await expectStatus(page, "Imported 1 result.");
  await copied(page);
  expect(sent.join()).not.toContain("image/jpeg");

  await keepOnlyCookies(page);
  await open(page, "/tiles");
  await expectCount(page, 3);
  await expect(page.locator("#time")).toBeHidden();
  await open(page, `/daily/${MONDAY}/tiles`);
  await expectCount(page, 2);
  await win(page);
  await expectStatus(page, "1 hint used.");
  for (const [address, text] of [
    ["/levels/clear", "1 of 200 solved"],
    ["/layouts/mahjong", "Pair"],
    ["/speed", "12.34"],
    ["/studio", "5 boards"],
  ]) {
    await keepOnlyCookies(page);
    await open(page, address);
    await expect(page.getByRole("main").first()).toContainText(text);
  }
});

test("a passer-by gets no cookie, and a player is told of the copy once", async ({
  page,
  context,
}) => {
  let calls = 0;
  page.on("response", (response) => (calls += Number(response.url().includes("/api/record/"))));
  await open(page, "/stats");
  await expect(page.locator("#copy-state:not(.copying)")).toContainText("Once you play");
  await open(page, "/clear?seed=1");
  await open(page, "/stats");
  await expect(page.locator("#copy-state:not(.copying)")).toBeVisible();
  expect([calls, await context.cookies()]).toEqual([1, []]);

  await winLevel(page, 1);
  await expect(page.locator("#copy-news")).toContainText("keeps a copy of your record");
  await expectAccessible(page);
  await copied(page);
  expect(await context.cookies()).toMatchObject([{ httpOnly: true, sameSite: "Lax" }]);
  await winLevel(page, 2);
  await expect(page.locator("#win .stars")).toBeVisible();
  await expect(page.locator("#copy-news")).toHaveCount(0);
});

test("a scanned code asks first, then both records merge, and it works only once", async ({
  page,
  browser,
}) => {
  const other = await otherDevice(browser);
  await winLevel(page, 1);
  await winLevel(other, 2);
  const code = await showCode(page);
  await expectAccessible(page);
  const link = await readQrCode(page.getByRole("img", { name: "QR code of the link" }));
  expect(link).toBe(`${new URL(page.url()).origin}/stats#link=${code}`);

  await open(other, link);
  await expect(other.locator("#copy-panel")).toContainText(code);
  await expectAccessible(other);
  await press(other, "Cancel");
  await copied(other);
  await expectLevels(other, 1);
  await other.goto(link);
  await button(other, "Yes, link").dblclick();
  await expectStatus(other, "Linked.");
  await expectStatus(page, "Both devices now share one record.");
  for (const device of [page, other]) await expectLevels(device, 2);

  await open(other, "/levels/clear/30");
  await play(other, 0, 3);
  await copied(other);
  await open(page, "/levels/clear/30");
  await expectCount(page, 3);
  await forgetAll(other);
  await typeCode(other, code, "was used or has expired");
  await other.context().close();
});

test("a recovery key brings the record back after leaving, until it is replaced", async ({
  page,
  context,
  failedRequests,
}) => {
  failedRequests.expected = true;
  await winLevel(page, 1);
  const secondTab = await context.newPage();
  await open(secondTab, "/levels/clear/30");
  await play(secondTab, 0, 1);
  await copied(page);
  await press(page, "Leave this device");
  await expect(page.locator("#copy-panel")).toContainText("gone for good");
  const oldFile = await download(page, "Save a recovery key");
  await expectStatus(page, "saved as a file");
  await press(page, "Close", "Save a recovery key");
  await download(page, "Yes, replace it");
  const key = await page.getByLabel("Your recovery key").inputValue();
  await expectStatus(page, "saved as a file");

  await press(page, "Leave this device");
  await Promise.all([page.waitForEvent("load"), press(page, "Yes, leave")]);
  await hydrated(page);
  await expectLevels(page, 0);
  await expectCount(secondTab, 0);
  expect(await context.cookies()).toEqual([]);
  expect(Object.keys(await database(page)).filter((key) => key !== "copy.1")).toEqual([]);

  await typeCode(page, oldFile, "wrong, or was replaced");
  await typeCode(page, key.toLowerCase().replaceAll("-", " "));
  await expectLevels(page, 1);
  await expectCount(secondTab, 1);
});

test("a deleted copy stays off, through a wipe too, until it is turned on", async ({ page }) => {
  await winLevel(page, 1);
  await copied(page);
  await press(page, "Delete my copy", "Yes, delete it");
  await expectStatus(page, "Your copy is deleted.");
  await expectLevels(page, 1);
  await keepOnlyCookies(page);
  await winLevel(page, 2);
  await open(page, "/stats");
  await expect(page.locator("#copy-state")).toContainText("turned off");
  await expectLevels(page, 1);
  await press(page, "Turn the copy on");
  await copied(page);
  await keepOnlyCookies(page);
  await open(page, "/levels/clear");
  await expect(page.getByRole("main")).toContainText("1 of 200 solved");
});

test("with the server down, play goes on, the page says so, and the copy catches up", async ({
  page,
  ownServer,
  failedRequests,
}) => {
  failedRequests.expected = true;
  await open(page, `${ownServer.url}/levels/clear/1`);
  await ownServer.stop("SIGKILL");
  for (const _ of [1, 2, 3]) await page.locator(".hinted").click();
  await expect(page.locator("#win")).toContainText("Your copy is behind");
  await ownServer.start();
  await expect(page.locator("#win .behind")).toHaveCount(0, { timeout: 30_000 });
  await keepOnlyCookies(page, ownServer.url);
  await open(page, `${ownServer.url}/stats`);
  await expectLevels(page, 1);
});

test("a full store says that the copy is behind, and then nobody can leave", async ({
  browser,
}) => {
  const server = await new Server("--record-limit", "1").start();
  const filler = { choice: { topic: "set", name: "a", at: 1, value: "x".repeat(1_047_300) } };
  await new Device().exchange(server.url, [filler]);
  const page = await otherDevice(browser, server.url);
  await winLevel(page, 1);
  await open(page, "/stats");
  await expect(page.locator("#copy-state")).toContainText("behind. This site has no room");
  await press(page, "Leave this device", "Yes, leave");
  await expectStatus(page, "Nothing was removed");
  await expectLevels(page, 1);
  await page.context().close();
  await server.remove();
});

test("a site without records sets no cookie, and offers the file", async ({ browser }) => {
  const server = await new Server("--no-records").start();
  const page = await otherDevice(browser, server.url);
  await winLevel(page, 1);
  await open(page, "/stats");
  await expect(page.locator("#copy-state")).toContainText("keeps no copies");
  await expect(page.locator("#copy .actions > *")).toHaveText(["Export results", "Import results"]);
  expect(await page.context().cookies()).toEqual([]);
  await page.context().close();
  await server.remove();
});

test("a page of another origin can neither read nor delete the copy", async ({
  page,
  server,
  ownServer,
  context,
  failedRequests,
}) => {
  failedRequests.expected = true;
  await winLevel(page, 1);
  await copied(page);
  // Another port is another origin of the same site, so the browser sends the cookie.
  const stranger = await context.newPage();
  await stranger.route(`${ownServer.url}/`, (route) =>
    route.fulfill({
      contentType: "text/html",
      body: "<form method=post enctype=text/plain><input name='{\"a\":\"' value='\"}'>",
    }),
  );
  await stranger.goto(ownServer.url);
  const [answer] = await Promise.all([
    stranger.waitForResponse(/delete/),
    stranger.evaluate(
      (action) => Object.assign(document.forms[0], { action }).submit(),
      `${server.url}/api/record/delete`,
    ),
  ]);
  expect([answer.status(), (await answer.request().allHeaders()).cookie]).toEqual([
    403,
    expect.stringContaining("unshuffle-player"),
  ]);
  await keepOnlyCookies(page);
  await open(page, "/stats");
  await expectLevels(page, 1);
});

test("kill -9 in the middle of copying loses nothing that was acknowledged", async ({
  ownServer,
}) => {
  const devices = Array.from({ length: 4 }, () => ({ device: new Device(), kept: [] as string[] }));
  const keptInAll = (): number => devices.flatMap(({ kept }) => kept).length;
  let isOver = false;
  let failed = 0;
  const playing = devices.map(async ({ device, kept }) => {
    for (let level = 0; !isOver; level++) {
      const names = ["a", "b", "c"].map((pack) => `${pack}.${level}`);
      const entries = names.map((name) => ({ pack_level: name }));
      await device.exchange(ownServer.url, entries).then(
        () => kept.push(...names),
        () => pause(5, failed++),
      );
    }
  });
  for (let round = 0; round < 8; round++) {
    await expect.poll(keptInAll, { intervals: [7] }).toBeGreaterThan(keptInAll() + 60);
    await ownServer.stop("SIGKILL");
    await ownServer.start();
  }
  isOver = true;
  await Promise.all(playing);
  expect(failed).toBeGreaterThan(0);
  for (const { device, kept } of devices) {
    const held = (await device.record(ownServer.url)).map((entry) => entry.pack_level);
    expect(kept.filter((name) => !held.includes(name))).toEqual([]);
  }
});

test("the file carries photos and layouts, and a wrong one is refused in plain words", async ({
  page,
}) => {
  await open(page, "/tiles");
  await play(page, 0, 1);
  await choosePhoto(page, 100);
  await expectStatus(page, "Nothing is uploaded");
  await open(page, "/layouts/mahjong");
  await page.getByLabel("Open a layout file").setInputFiles(LAYOUT);
  await expectStatus(page, "Added 1 layout");
  await open(page, "/stats");
  const file = await download(page, "Export results");

  await forgetAll(page);
  await open(page, "/stats");
  await importFile(page, JSON.stringify(sample("sets-2")));
  await expectStatus(page, "This is not a file of results");
  await importFile(page, file);
  await expectStatus(page, "Imported 1 game under way, 1 layout and 1 photo.");
  await open(page, "/tiles");
  await openMenu(page);
  expect(await photoSize(page)).toEqual([100, 40]);
});
