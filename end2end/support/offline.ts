import { expect, type Page } from "@playwright/test";

export async function installed(page: Page): Promise<void> {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 60_000 }).toBe("activated");
}

/** Waits until the service worker keeps every file that it lists as the site, or the one named. */
export async function kept(page: Page, name?: string): Promise<void> {
  await installed(page);
  const missing = () =>
    page.evaluate(async (name) => {
      const script = await (await fetch("/service-worker.js")).text();
      const list = (constant: string): string[] =>
        JSON.parse(new RegExp(`const ${constant} = (.*);`).exec(script)?.[1] ?? "");
      const paths = name ? list("FILES").filter((it) => it.endsWith(`/${name}`)) : list("SITE");
      const found = await Promise.all(paths.map((it) => caches.match(it, { ignoreVary: true })));
      return paths.filter((_, index) => !found[index]);
    }, name);
  await expect.poll(missing, { timeout: 60_000 }).toEqual([]);
}

/** The names of the wasm modules that the service worker keeps. */
export async function keptModules(page: Page): Promise<string[]> {
  const urls = await page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url);
  });
  return urls.flatMap((url) => /(\w+)_bg\.wasm$/.exec(url)?.[1] ?? []).sort();
}
