// A phone-sized Chromium, and a host that serves dist/ with brotli.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { filesIn } from "../../../scripts/release/files.mjs";
import config, { FULL_BROWSER } from "../playwright.config.js";
import { installAutopilot } from "../support/autopilot.js";
import { DIST, startHost } from "../support/host.js";

/** Serves a copy of `folder`. */
async function serve(folder) {
  const site = mkdtempSync(join(tmpdir(), "tell-time-"));
  cpSync(folder, site, { recursive: true });
  for (const file of filesIn(site).map((name) => join(site, name))) {
    writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
  }
  return Object.assign(await startHost(site), { site });
}

export async function openRig() {
  const host = await serve(DIST);
  const hosts = [host];
  const browser = await chromium.launch(FULL_BROWSER);
  return {
    host,
    /** The address of another site, which is served in the same way. */
    async serveOther(folder) {
      hosts.push(await serve(folder));
      return hosts.at(-1).url;
    },
    /** A new browser profile. Given a `speed` of play, it has those settings. */
    async profile(speed, baseURL = host.url, options = {}) {
      const { viewport } = config.use;
      const context = await browser.newContext({ viewport, baseURL, hasTouch: true, ...options });
      await context.addInitScript(installAutopilot);
      await context.addInitScript((speed) => {
        const data = { speed, sound: true, reduce_motion: false, always_waits: true };
        const settings = { version: 3, data };
        if (speed && location.protocol === "http:")
          localStorage.setItem("tell-time:settings", JSON.stringify(settings));
      }, speed);
      return context;
    },
    async close() {
      await browser.close();
      for (const { stop, site } of hosts) {
        stop();
        rmSync(site, { recursive: true });
      }
    },
  };
}

/** Slows a page's CPU four times, and its network to 1.6 Mbit/s and 150 ms. */
export async function slowDown(page) {
  // Chromium is busy with its own interface for a while after it opens a tab.
  await page.waitForTimeout(1000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
}

export function percentile(figures, percent) {
  const sorted = figures.toSorted((one, other) => one - other);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1];
}
