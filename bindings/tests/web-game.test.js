// The game is played in Chromium. It calls the package both in its page and in a Web Worker.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import * as vite from "vite";
import { npmProject } from "./support/packages.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1440, height: 900 } };
const LAUNCH = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
const LISTEN = { host: "127.0.0.1", port: 0 };

const project = { root: npmProject("web-game"), configFile: false, logLevel: "warn" };

async function tap(page, rope) {
  const { x, y, width, height } = await rope.locator("circle").boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Wins the first level by hints, and gives the addresses that were fetched. */
async function play(t, server, device) {
  t.after(() => server.close());
  const browser = await chromium.launch(LAUNCH);
  t.after(() => browser.close());
  const page = await browser.newPage(device);
  const errors = [];
  const fetched = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(server.resolvedUrls.local[0]);
  await page.getByText("Level 1").waitFor();

  const ropes = await page.locator(".rope").count();
  for (let left = ropes - 1; left >= 0; left--) {
    await page.getByRole("button", { name: "Hint" }).click();
    await tap(page, page.locator(".hinted:not(.gone)"));
    await page.getByText(left > 0 ? `${left} to go` : "All clear!", { exact: true }).waitFor();
  }
  await page.getByRole("button", { name: "Next level" }).click();
  await page.getByText("Level 2").waitFor();

  // Some rope is blocked at the start.
  const status = page.getByRole("status");
  for (const rope of await page.locator(".rope").all()) {
    await tap(page, rope);
    if ((await status.textContent()).includes("in its way")) break;
  }
  assert.match(await status.textContent(), /in its way/);
  assert.deepEqual(errors, []);
  if (process.env.SCREENSHOTS) {
    const path = join(process.env.SCREENSHOTS, `web-game-${device.viewport.width}.png`);
    await page.screenshot({ path, animations: "disabled" });
  }
  return fetched;
}

test("it plays on Vite's development server", async (t) => {
  const server = await vite.createServer({ ...project, server: LISTEN });
  const fetched = await play(t, await server.listen(), DESKTOP);
  assert.ok(fetched.some((url) => url.includes("/.vite/deps/unshuffle-engine")));
});

test("it plays as Vite builds it, with the module as a file of its own", async (t) => {
  // The development server sets this for the whole process.
  process.env.NODE_ENV = "production";
  await vite.build(project);
  const fetched = await play(t, await vite.preview({ ...project, preview: LISTEN }), PHONE);
  assert.ok(fetched.some((url) => url.endsWith(".wasm")));
});
