import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: ["crashes.ts", "floods.ts", "hosting.ts", "load.ts", "rooms.ts"],
  outputDir: "../test-results",
  workers: 1,
  timeout: 1_200_000,
  reporter: "list",
});
