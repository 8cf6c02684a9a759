import { readFileSync } from "node:fs";
import { holdRequests, openWithoutWasm } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  dealSeed,
  expectAccessible,
  expectCount,
  expectStatus,
  hydrated,
  open,
  press,
} from "../support/frame.ts";
import { unshuffle } from "../support/server.ts";
import { expectCells, OPENING, tile } from "../support/tiles.ts";

test("a tap while the wasm is delayed counts once", async ({ page }) => {
  const release = await openWithoutWasm(page, "/");
  await tile(page, 11).click();
  await expectCount(page, 1);
  await expect(page.locator("body[data-hydrated]")).toHaveCount(0);
  release();
  await hydrated(page);
  await expectCount(page, 1);

  const requests: string[] = [];
  page.on("request", (request) => request.isNavigationRequest() && requests.push(request.url()));
  await tile(page, 11).click();
  await expectCount(page, 2);
  await expectCells(page, OPENING);
  expect(requests).toEqual([]);
});

test("a press shows before the server has answered it", async ({ page }) => {
  const release = await openWithoutWasm(page, "/");
  let answer = await holdRequests(page, "**/*do=piece-1");
  await tile(page, 1).click();
  await expect(tile(page, 1)).toHaveClass(/awaited/);
  answer();
  await expect(tile(page, 1)).not.toHaveClass(/awaited/);
  answer = await holdRequests(page, "**/*do=piece-11");
  await tile(page, 11).click();
  await expect(tile(page, 11)).toHaveCSS("--row", "3");
  await expectCount(page, 0);
  answer();
  await expectCount(page, 1);
  release();
  await hydrated(page);
});

test("the wasm is asked for as its preload is, which WebKit needs to use that", async ({
  page,
}) => {
  const modes: Promise<string | null>[] = [];
  page.on("request", (request) => {
    if (request.url().endsWith("page_bg.wasm")) modes.push(request.headerValue("sec-fetch-mode"));
  });
  await open(page, "/");
  expect(await Promise.all(modes)).toEqual(["no-cors"]);
});

for (const file of ["page.js", "page_bg.wasm"]) {
  test(`without ${file}, the page says so, plays by its forms, and can try again`, async ({
    page,
    failedRequests,
  }) => {
    failedRequests.expected = true;
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("/");
    await expect(page.getByRole("alert")).toContainText("did not load");
    await expect(button(page, "Hint")).toBeHidden();
    await expectAccessible(page);
    await tile(page, 11).click();
    await expectCount(page, 1);
    await expect(page.getByRole("alert")).toBeVisible();
    await page.unrouteAll();
    await press(page, "Try again");
    await hydrated(page);
    await expectCount(page, 1);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a worker's module that did not arrive is fetched for the next job", async ({
  page,
  context,
  failedRequests,
}) => {
  failedRequests.expected = true;
  await context.route("**/worker.js*", (route) => route.abort());
  await open(page, "/gridlock");
  await press(page, "Hint");
  await expect(page.locator("main")).toContainText("could not be fetched");
  await context.unrouteAll();
  await press(page, "Hint");
  await expectStatus(page, "Hint: ");
});

test("New Puzzle and Verify call server functions", async ({ page }) => {
  await open(page, "/");
  for (const [name, route] of [
    ["New Puzzle", "generate"],
    ["Verify construction", "verify"],
  ]) {
    const response = page.waitForResponse(`**/api/v1/${route}`);
    await press(page, name);
    expect((await response).status()).toBe(200);
    await expectStatus(page, route === "verify" ? "Browser and server agree" : "New puzzle");
  }
});

test("with the server gone, the worker builds the same boards", async ({
  page,
  ownServer,
  failedRequests,
}) => {
  failedRequests.expected = true;
  const worker = page.waitForResponse("**/worker_bg.wasm");
  await open(page, ownServer.url);
  await (await worker).finished();
  await ownServer.stop("SIGKILL");
  for (const seed of ["42", "walnut", "18446744073709551616", "größe 🎲", "40430"]) {
    await dealSeed(page, seed);
    await expectStatus(page, "your browser built it");
    await expectCells(page, unshuffle(["generate", "tiles", "--seed", seed])[0].board.cells);
  }
  await press(page, "Verify construction");
  await expect(page.locator("#browser-verdict")).toContainText("Solvable");
  await expect(page.locator("#server-verdict")).toContainText("could not be reached");
  await press(page, "Share");
  await expect(page.locator("#link")).toHaveValue(/\/play\//);
});

test("every pinned recipe gives the same code in the worker as natively", async ({ page }) => {
  const lines = [1, 2].flatMap((format) =>
    readFileSync(`../engine/tests/samples/puzzles-${format}.jsonl`, "utf8").trim().split("\n"),
  );
  // The stored recipes of these games name a generator that is gone, so those are made anew.
  const samples = lines
    .map((line) => JSON.parse(line))
    .map((sample) =>
      ["gridlock", "klotski", "mahjong"].includes(sample.game)
        ? unshuffle(["generate", sample.game, "--grade=4", `--seed=${sample.recipe.seed}`])[0]
        : sample,
    );
  const started = page.waitForEvent("worker");
  await open(page, "/");
  const codes = await page.evaluate(
    async ([url, recipes]) => {
      const worker = new Worker(url, { type: "module" });
      const codes: string[] = [];
      for (const recipe of recipes) {
        worker.postMessage([0, "Generate", JSON.stringify(recipe)]);
        const code = new Promise<string>((resolve) => {
          worker.onmessage = ({ data: [, kind, text] }) => {
            if (kind !== "news") resolve(kind === "reply" ? JSON.parse(text).code : text);
          };
        });
        codes.push(await code);
      }
      return codes;
    },
    [(await started).url(), samples.map((sample) => sample.recipe)] as const,
  );
  expect(codes).toEqual(samples.map((sample) => sample.code));
});
