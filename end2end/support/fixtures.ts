import { test as base, expect } from "@playwright/test";
import { Server } from "./server.ts";

export { expect };

/** What Chromium says when a test turns service workers or scripts off. */
const HARMLESS = /registration blocked by Playwright|was preloaded using link preload/;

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
        const excused =
          (failedRequests.expected && /Failed to load resource/.test(message.text())) ||
          HARMLESS.test(message.text());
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
