import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "../support/fixtures.ts";
import { expectAccessible, open, openGenerated, press } from "../support/frame.ts";

test("an embedded board plays in another origin's page, and keeps nothing", async ({
  page,
  browser,
  baseURL,
}) => {
  const { solution } = await openGenerated(page, "clear --grade 1 --seed 1");
  await press(page, "Share");
  await expect(page.getByRole("button", { name: /Copy embed code/ })).toBeVisible();
  const html = await page.locator("#embed-code").inputValue();
  const blog = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(html),
  );
  await new Promise<void>((resolve) => blog.listen(0, "127.0.0.1", resolve));

  const context = await browser.newContext();
  const reader = await context.newPage();
  const calls: string[] = [];
  reader.on("request", (request) => request.method() === "GET" || calls.push(request.url()));
  await reader.goto(`http://127.0.0.1:${(blog.address() as AddressInfo).port}`);
  const frame = reader.frameLocator("iframe");
  await expect(frame.locator("body[data-hydrated]")).toBeAttached();
  const tap = (index: number) => frame.locator(`[data-piece="${index}"]`).click();
  for (const name of ["Undo", "Restart"]) {
    await tap(solution[0]);
    await frame.getByRole("button", { name }).click();
  }
  for (const index of solution) await tap(index);
  await expect(frame.locator("#status")).toContainText("Cleared!");

  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect([calls, context.serviceWorkers()]).toEqual([[], []]);
  const opened = context.waitForEvent("page");
  await frame.getByRole("link", { name: "Play on Unshuffle" }).click();
  await expect(await opened).toHaveURL(new RegExp(`^${baseURL}/clear.code=`));
  await context.close();
  blog.close();

  await open(page, "/embed/daily/gridlock");
  await expectAccessible(page);
});
