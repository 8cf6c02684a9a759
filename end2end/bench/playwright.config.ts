import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "../support/browser.ts";

export default defineConfig({
  testMatch: ["loading.ts", "touch.ts", "play.ts", "batches.ts", "record.ts"],
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
  reporter: "list",
  use: { launchOptions, ...PHONE, serviceWorkers: "block" },
});
