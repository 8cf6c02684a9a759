import type { Page } from "@playwright/test";

/** Keeps matching requests waiting until the function that it gives is called. */
export async function holdRequests(page: Page, pattern: string): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(pattern, async (route) => {
    await released;
    await route.continue().catch(() => {});
  });
  return release;
}

/** Opens a page whose wasm arrives only once the function that it gives is called. */
export async function openWithoutWasm(page: Page, address: string): Promise<() => void> {
  const release = await holdRequests(page, "**/page_bg.wasm");
  const started = page.waitForResponse("**/page.js");
  await page.goto(address, { waitUntil: "domcontentloaded" });
  await started;
  return release;
}

/** Tells the page that it is hidden or shown, as a switch of tabs does. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** The next job never reaches its worker. With `fails`, the worker reports an error instead. */
export async function stallWorker(page: Page, fails = false): Promise<void> {
  await page.evaluate((fails) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = post;
      if (fails) setTimeout(() => this.dispatchEvent(new Event("error")));
    };
  }, fails);
}
