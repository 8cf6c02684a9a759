import { defineConfig } from "@playwright/test";
import { DESKTOP, launchOptions, PHONE } from "./support/browser.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // A service worker would hide requests from the tests that delay or fail them.
  use: { launchOptions, actionTimeout: 20_000, serviceWorkers: "block" },
  projects: [
    { name: "phone", use: PHONE },
    { name: "desktop", use: DESKTOP },
    { name: "sweep", testMatch: "screens.sweep.ts" },
    ...(process.env.FIREFOX ? [{ name: "firefox", testMatch: "firefox.smoke.ts" }] : []),
  ],
});
