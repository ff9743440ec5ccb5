import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  outputDir: process.env.MERUIT_TEST_OUTPUT ?? "test-results",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
});
