import { createHash } from "node:crypto";
import { holdRequests } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  dealSeed,
  expectAccessible,
  expectCount,
  expectStatus,
  hydrated,
  open,
  press,
} from "../support/frame.ts";
import { expectCells, OPENING, SEED_42, tile, writeCode } from "../support/tiles.ts";

test("a link opens in a second browser after the server was killed", async ({
  page,
  browser,
  ownServer,
}) => {
  await open(page, ownServer.url);
  await dealSeed(page, "42");
  await press(page, "Share");
  const link = await page.locator("#link").inputValue();
  await press(page, "Close", "Up", "Share");
  await expect(page.locator("#link")).toHaveValue(link);
  await page.close();
  await ownServer.stop("SIGKILL");
  await ownServer.start();

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(link);
  await expectCells(plain, SEED_42);
  await plain.close();

  const friend = await browser.newPage();
  await open(friend, link);
  await press(friend, "Up", "Verify construction");
  await expectStatus(friend, "replayed 100 steps back to the goal. Browser and server agree.");
  await press(friend, "Restart");
  await expectCells(friend, SEED_42);
  await expectCount(friend, 0);
  await friend.close();
});

test("the link goes to the share sheet and to the clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async (data) => document.body.setAttribute("data-sent", data?.url ?? "");
  });
  await open(page, "/");
  await press(page, "Share", "Copy");
  const link = await page.locator("#link").inputValue();
  await expectStatus(page, "Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expect(page.locator("body")).toHaveAttribute("data-sent", link);
});

test("a silent server gives the whole link, which a new tap can send", async ({ page }) => {
  await page.addInitScript(() => {
    let isLate = true;
    navigator.share = async (data) => {
      const wasLate = isLate;
      isLate = false;
      if (wasLate) throw new DOMException("The tap no longer counts", "NotAllowedError");
      document.body.setAttribute("data-sent", data?.url ?? "");
    };
  });
  await holdRequests(page, "**/api/v1/share");
  await open(page, "/");
  await press(page, "Share");
  await expect(page.locator("#link")).toHaveValue(/\/play\//);
  await press(page, "Send the link");
  await expect(page.locator("body")).toHaveAttribute("data-sent", /\/play\//);
});

test("with the store full, a puzzle gets its whole link and a pack the reason", async ({
  page,
  failedRequests,
}) => {
  failedRequests.expected = true;
  const json = { status: 507, reason: "the store of links is full" };
  await page.route("**/api/v1/share*", (route) => route.fulfill({ status: 507, json }));
  await open(page, "/");
  await press(page, "Share");
  await expect(page.locator("#link")).toHaveValue(/\/play\//);
  await open(page, "/studio");
  await press(page, "Generate");
  await expectStatus(page, "Added 10 boards");
  await press(page, "Share the pack");
  await expectStatus(page, "The store of links is full. You can still save the pack as a file");
});

test("a /play link needs no row", async ({ page }) => {
  await open(page, `/play/${writeCode(OPENING, "UDR")}`);
  await press(page, "Verify construction");
  await expectStatus(page, "replayed 3 steps");
  await tile(page, 15).click();
  await expectStatus(page, "Solved in 1 move");
});

test("a forged or damaged code is refused with its reason, and never stored", async ({
  page,
  request,
  failedRequests,
}) => {
  failedRequests.expected = true;
  for (const [code, status, reason] of [
    [writeCode(OPENING, "UDD"), 422, "tep 3 is illegal: the blank cannot move down"],
    [writeCode(OPENING, "U"), 422, "not solved"],
    [writeCode([2, ...OPENING.slice(1)], "R"), 400, "2 is repeated, and 1 is missing"],
    [writeCode(OPENING, "R").slice(0, -2), 400, "checksum"],
  ] as const) {
    expect((await page.goto(`/play/${code}`))?.status()).toBe(status);
    await hydrated(page);
    await expect(page.getByRole("main")).toContainText(reason);
    const shared = await request.post("/api/v1/share", { data: { code } });
    expect([shared.status(), (await shared.json()).reason]).toEqual([
      status,
      expect.stringContaining(reason),
    ]);
    expect((await request.post("/", { form: { code } })).status()).toBe(status);
    const id = createHash("sha256").update(code).digest("hex").slice(0, 12);
    expect((await request.get(`/p/${id}`)).status()).toBe(404);
  }
  const verdict = await request.post("/api/v1/verify", {
    data: { code: writeCode(OPENING, "UDD") },
  });
  expect(await verdict.json()).toMatchObject({ valid: false, steps: 2 });
});

test("an unknown id is a helpful 404", async ({ page, failedRequests }) => {
  failedRequests.expected = true;
  expect((await page.goto("/p/unknown"))?.status()).toBe(404);
  await expect(page.getByRole("main")).toContainText("copied whole");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Choose a game" }).click();
  await expect(page).toHaveURL("/games");
});

test("the server logs requests, and shuts down cleanly", async ({ request, ownServer }) => {
  await request.get(`${ownServer.url}/healthz`);
  expect(await ownServer.stop("SIGTERM")).toBe(0);
  expect(ownServer.log).toContain("GET /healthz 200");
});
