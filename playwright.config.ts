import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.ts";

/** Only the tests that bear on what the threads pass each other run twice, unless all are asked for. */
const RUN_TWICE = process.env.BEAM65_ISOLATED === "all" ? undefined : /@both-ways/;

export default defineConfig<{ isolated: boolean }>({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/support/build-site.ts",
  // Each page runs a machine in real time, so more than one at once would only starve the others.
  workers: 1,
  // The tests wait for things to happen and assert no timings, so these can be generous.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: process.env.CI !== undefined,
  reporter: "list",
  projects: [
    { name: "plain", use: { isolated: false } },
    { name: "isolated", use: { isolated: true }, grep: RUN_TWICE },
  ],
  use: {
    launchOptions: chromiumOptions(),
    // Software rendering costs by the pixel.
    viewport: { width: 800, height: 570 },
    actionTimeout: 30_000,
  },
});
