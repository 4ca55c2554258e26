import { defineConfig } from "@playwright/test";

const ONLINE = /(online|lobby)\.spec\.js/;

export default defineConfig({
  testDir: ".",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  projects: [
    { name: "local", testIgnore: ONLINE },
    // `./x test` runs these by themselves: a page that is starved of time counts as away.
    { name: "online", testMatch: ONLINE, workers: 1 },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 360, height: 640 },
    // The tests of the offline copy turn it on.
    serviceWorkers: "block",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      // No name resolves, so neither a test nor the browser itself can leave this machine.
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"],
    },
  },
});
