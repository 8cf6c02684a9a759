import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Server } from "./server.ts";

export { expect };

type Fixtures = {
  /** A server that the test may stop. */
  ownServer: Server;
  /** Set where the test makes requests fail, which Chromium logs as errors. */
  failedRequests: { expected: boolean };
};

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => serving(use),
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  ownServer: async ({}, use) => serving(use),
  baseURL: async ({ server }, use) => use(server.url),
  // Every test fails on a console error or warning, hydration warnings included.
  failedRequests: [
    async ({ context }, use) => {
      const failedRequests = { expected: false };
      const complaints: string[] = [];
      context.on("weberror", (error) => complaints.push(String(error.error())));
      context.on("console", (message) => {
        const excused = failedRequests.expected && /Failed to load resource/.test(message.text());
        if (/error|warning/.test(message.type()) && !excused) complaints.push(message.text());
      });
      await use(failedRequests);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

async function serving(use: (server: Server) => Promise<void>): Promise<void> {
  const server = await new Server().start();
  await use(server);
  await server.remove();
}

export async function hydrated(page: Page): Promise<void> {
  await expect(page.locator("body[data-hydrated]")).toBeAttached();
}

export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await hydrated(page);
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** Presses buttons by name, in order. */
export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await button(page, name).click();
}

export async function dealSeed(page: Page, seed: string): Promise<void> {
  await page.getByLabel("Seed", { exact: true }).fill(seed);
  await press(page, "Deal");
  await expect(page.locator("#seed")).toHaveText(seed);
}

export async function expectStatus(page: Page, text: string | RegExp): Promise<void> {
  await expect(page.getByRole("status")).toContainText(text);
}

export async function expectCount(page: Page, count: number): Promise<void> {
  await expect(page.locator("#count")).toHaveText(String(count));
}

/** No axe violation, light or dark. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
  }
}

/** The board, the count, the status line and the main controls all show without scrolling. */
export async function expectFits(page: Page): Promise<void> {
  for (const part of ["#count", "#board", "#status", ".controls"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize()?.width,
  );
  for (const control of await page.locator(".controls button:visible").all()) {
    const box = await control.boundingBox();
    expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(44);
  }
}
