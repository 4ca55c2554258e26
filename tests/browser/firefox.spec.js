// Playwright cannot drive a stock Firefox, so Puppeteer does.
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { installAutopilot } from "./support/autopilot.js";
import { startHost } from "./support/host.js";
import { sample } from "./support/sweep.js";

const BACKUP = fileURLToPath(new URL("../fixtures/saves/v1-backup.json", import.meta.url));

test("Firefox imports a backup, goes offline, and plays games to their end", async () => {
  test.setTimeout(300_000);
  const host = await startHost();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    // No name resolves, so that Firefox's own services reach nothing.
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const see = (text) =>
      page.waitForFunction((text) => document.body.innerText.includes(text), {}, text);
    const go = (address) => page.evaluate((it) => (location.hash = it), address);

    await page.goto(host.url);
    await see("Works offline");
    await go("#/saves");
    await (await page.waitForSelector("input[type=file]")).uploadFile(BACKUP);
    await page.locator("dialog[open] .primary").click();
    await see("8 saves were imported");

    host.stop();
    await page.reload();
    await page.evaluate(installAutopilot);
    await go("#/take-time/1/play");
    await page.waitForSelector("[data-testid=table]");
    await page.evaluate(() => window.playOut());
    await page.evaluate(() => localStorage.clear());
    await go("#/settings");
    await page.locator("button::-p-text(Instant)").click();
    for (const game of sample(["time-bluff", "bluff", "office"], 0)) {
      await page.evaluate((it) => window.playNew(it), game);
      expect(await page.$eval("[data-testid=result]", (it) => it.checkVisibility())).toBe(true);
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    host.stop();
  }
});
