import { expect, test } from "@playwright/test";
import { installAutopilot } from "./support/autopilot.js";
import { startHost } from "./support/host.js";
import { sample } from "./support/sweep.js";
import { startWebKit } from "./support/webkit.js";

test("WebKit plays games to their end, keeps the replays, and goes on with a campaign", async () => {
  test.skip(!process.env.WEBKIT_DRIVER, "WebKit's driver is not installed.");
  test.setTimeout(400_000);
  const [host, page] = [await startHost(), await startWebKit()];
  const see = (text) =>
    expect
      .poll(() => page.evaluate(() => document.body.innerText), { timeout: 30_000 })
      .toContain(text);
  try {
    await page.goto(`${host.url}#/settings`);
    await page.click(".choice button:nth-child(4)");
    await page.evaluate(installAutopilot);
    await page.evaluate(() => {
      window.errors = [];
      addEventListener("error", (event) => window.errors.push(event.message));
      addEventListener("unhandledrejection", (event) => window.errors.push(`${event.reason}`));
      console.warn = console.error = (text) => window.errors.push(text);
    });
    const games = sample(["take-time", "time-bluff", "bluff", "office"], 0, 1);
    for (const game of games) await page.evaluate((it) => window.playNew(it), game);
    expect(await page.evaluate(() => window.errors)).toEqual([]);

    await page.goto(`${host.url}#/history`);
    await expect
      .poll(() => page.evaluate(() => document.querySelectorAll(".resume").length))
      .toBe(games.length);
    await page.goto(`${host.url}#/take-time/1`);
    await page.send("/refresh", {});
    await page.click(".up-next .primary");
    await see("Attempt");
    await page.click("header button:last-child");
    await see("Game speed");
    await page.evaluate(() => history.back());
    await expect
      .poll(() => page.evaluate(() => [document.querySelector("#sheet").open, location.hash]))
      .toEqual([false, "#/take-time/1/play"]);
  } finally {
    await page.stop();
    host.stop();
  }
});
