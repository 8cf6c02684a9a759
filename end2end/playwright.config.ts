import { defineConfig } from "@playwright/test";
import { DESKTOP, launchOptions, PHONE } from "./support/browser.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, actionTimeout: 20_000 },
  projects: [
    { name: "phone", use: PHONE },
    { name: "desktop", use: DESKTOP },
  ],
});
