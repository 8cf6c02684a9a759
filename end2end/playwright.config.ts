import { defineConfig } from "@playwright/test";
import { DESKTOP, launchOptions, PHONE } from "./support/browser.ts";

/** What depends on a mouse or a wide window. The sweep has every screen at this size too. */
const ON_DESKTOP = /\/(blocks|classic|clear|pairs|smoke|speed|studio|studio-sets|tiles)\.spec/;

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  // Tests spend much of their time waiting, so two would leave two cores partly idle.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // A service worker would hide requests from the tests that delay or fail them.
  use: { launchOptions, actionTimeout: 20_000, serviceWorkers: "block" },
  projects: [
    { name: "phone", use: PHONE },
    { name: "desktop", use: DESKTOP, testMatch: ON_DESKTOP },
    { name: "sweep", testMatch: "*.sweep.ts" },
    { name: "firefox", testMatch: "firefox.smoke.ts" },
    { name: "webkit", testMatch: "webkit.smoke.ts" },
  ],
});
