import { defineConfig } from "@playwright/test";

const ONLINE = /(online|lobby|evening|failover)\.spec\.js/;

export const FULL_BROWSER = {
  executablePath: process.env.CHROMIUM || undefined,
  // No name resolves, so neither a test nor the browser itself can leave this machine.
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"],
};

export default defineConfig({
  testDir: ".",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  projects: [
    // One at a time, since each has several pages, and a page that is starved of time counts as away.
    { name: "online", testMatch: ONLINE, workers: 1 },
    { name: "local", testIgnore: ONLINE },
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
    // The shell draws no window of its own, which saves two fifths of the time.
    launchOptions: {
      ...FULL_BROWSER,
      executablePath: process.env.HEADLESS_SHELL || FULL_BROWSER.executablePath,
    },
  },
});
