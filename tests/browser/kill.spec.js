// A browser that is killed, before it has written its localStorage to disk.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { FULL_BROWSER } from "./playwright.config.js";
import * as tt from "./support/take-time.js";
import { button, expect, link, stored, test, watch } from "./support/test.js";

/** Starts a browser on `profile`. `kill` ends it and all of its processes, with no warning. */
async function launch(profile, host) {
  const flags = ["--headless", "--no-first-run", "--disable-background-networking"];
  // As Playwright itself does.
  flags.push("--no-sandbox", "--remote-debugging-port=0", `--user-data-dir=${profile}`);
  const path = FULL_BROWSER.executablePath ?? chromium.executablePath();
  const child = spawn(path, [...flags, ...FULL_BROWSER.args, "about:blank"], { detached: true });
  const exited = once(child, "exit");
  const kill = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    await exited;
  };
  let said = "";
  const address = await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error(said)));
    child.stderr.on("data", (text) => {
      const found = /listening on (ws:\S+)\s/.exec((said += text));
      if (found) resolve(found[1]);
    });
  });
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  await watch(context, host, "instant");
  const page = await context.newPage();
  const goto = page.goto.bind(page);
  page.goto = (hash) => goto(host.url + hash);
  return { page, kill };
}

/** Waits until the second copy has what localStorage has at `key`. */
async function isCopied(page, key) {
  const copied = () =>
    page.evaluate(async (key) => {
      const answer = (request) => new Promise((done) => (request.onsuccess = done));
      const { target } = await answer(indexedDB.open("tell-time-copy"));
      const store = target.result.transaction("writes").objectStore("writes");
      const write = (await answer(store.get(key))).target.result;
      return (write.text ?? null) === localStorage.getItem(key);
    }, key);
  await expect.poll(copied).toBe(true);
}

test("a pass and a deletion both outlive a browser that is killed", async ({ host }, info) => {
  const profile = info.outputPath("profile");
  let { page, kill } = await launch(profile, host);
  try {
    await tt.startCampaign(page, 2);
    await tt.pass(page, "1-1");
    await isCopied(page, tt.CAMPAIGN);
    await kill();

    ({ page, kill } = await launch(profile, host));
    await page.goto("#/take-time/1");
    await expect(page.locator(".subtitle")).toHaveText("1 of 40 passed");
    await button(page, "Rename or delete").click();
    await button(page, "Delete this campaign").click();
    await button(page, /^Delete$/).click();
    await isCopied(page, tt.CAMPAIGN);
    await kill();

    ({ page, kill } = await launch(profile, host));
    await page.goto("#/take-time");
    await expect(page.getByTestId("start")).toBeVisible();
    expect(await stored(page, tt.CAMPAIGN)).toBe(null);
    await expect(link(page, /^Campaign 1/)).toHaveCount(0);
  } finally {
    await kill();
  }
});

test("storage that has fallen back is brought up to date, and stays empty once cleared", async ({
  page,
}) => {
  await tt.startCampaign(page, 2);
  const flushed = await page.evaluate(() => ({ ...localStorage }));
  await tt.pass(page, "1-1");
  await isCopied(page, tt.CAMPAIGN);
  await page.goto("#/take-time/1");
  const fallBack = async (entries) => {
    await page.evaluate((entries) => {
      localStorage.clear();
      Object.entries(entries).forEach((entry) => localStorage.setItem(...entry));
    }, entries);
    await page.reload();
  };
  await fallBack(flushed);
  await expect(page.locator(".subtitle")).toHaveText("1 of 40 passed");
  await fallBack({});
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Nothing here");
});
