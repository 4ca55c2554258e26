import { readFileSync } from "node:fs";
import { installAutopilot } from "./support/autopilot.js";
import { DIST } from "./support/host.js";
import { expectAccessible } from "./support/table.js";
import { button, expect, link, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148 Safari/604.1";

test.use({ serviceWorkers: "allow" });

/** With no server and nothing in the browser's own cache, only the offline copy can answer. */
async function cutOff(page, host) {
  host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test.describe("with no network", () => {
  test.use({ expectsErrors: true });

  test("after one visit to the home screen, every game, its rules and every language work", async ({
    page,
    host,
  }) => {
    await page.addInitScript(installAutopilot);
    await page.goto("./");
    await expect(page.getByText("Ready offline")).toBeVisible();
    await cutOff(page, host);

    for (const game of ["take-time", "time-bluff", "bluff", "office"]) {
      await page.goto(`index.html?from=${game}#/${game}`);
      await button(page, /^Rules$/).click();
      await expect(page.getByRole("dialog")).toContainText("House rules");
      await button(page, "Close").click();
      if (game === "time-bluff") await button(page, "One round").click();
      await page.getByTestId("start").click();
      await page.evaluate(() => window.playOut());
      await expect(page.getByTestId("result")).toBeVisible();
    }
    await page.goto("./#/saves");
    await expect(button(page, "Export a backup")).toBeVisible();
    await page.goto("./");
    await expect(page.getByText("Ready offline")).toBeVisible();

    await page.goto("./#/settings");
    for (const [name, tag] of Object.entries({
      Deutsch: "de",
      Français: "fr",
      简体中文: "zh-Hans",
    })) {
      await button(page, name).click();
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
    }
  });

  test("a first download that breaks is not called ready, and is tried again", async ({
    page,
    host,
  }) => {
    host.meddle = ({ url }, response) => url.includes("split_office") && response.destroy();
    await page.goto("./");
    await expect(page.getByText("Needs a connection for now")).toBeVisible();
    await link(page, /^Escape Tom/).click();
    await expect(page.getByRole("main")).toContainText("could not be downloaded");
    await expectAccessible(page);

    host.meddle = () => false;
    await button(page, "Try again").click();
    await expect(page.getByTestId("start")).toBeVisible();
    await page.goto("#/");
    await expect(page.getByText("Ready offline")).toBeVisible();
  });

  test("a copy that the browser has cleared is fetched again", async ({ page, host }) => {
    await page.goto("./");
    await expect(page.getByText("Ready offline")).toBeVisible();
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await page.reload();
    await expect(page.getByText("Ready offline")).toBeVisible();
    await cutOff(page, host);
    await page.reload();
    await tt.startCampaign(page);
  });
});

test("a host that redirects index.html and knows no wasm type serves it too", async ({
  page,
  host,
}) => {
  host.meddle = ({ url }, response) => {
    if (url === "/index.html") return response.writeHead(308, { location: "./" }).end();
    return url.endsWith(".wasm") && response.end(readFileSync(DIST + url));
  };
  await page.goto("./");
  await expect(page.getByText("Ready offline")).toBeVisible();
  await page.reload();
  await tt.startCampaign(page);
});

test("the browser's offer to install becomes a button", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText("Ready offline")).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => (window.wasPrompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, "Install").click();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  await expect(button(page, "Install")).toHaveCount(0);
});

test.describe("on iOS", () => {
  test.use({ userAgent: IPHONE });

  test("installing is offered before the first campaign, and a later one is taken along", async ({
    page,
    browser,
    baseURL,
  }) => {
    await page.goto("#/take-time");
    await expect(page.getByText("Install Tell Time before your first campaign")).toBeVisible();
    await link(page, "Show me how").click();
    await expect(page.getByRole("listitem")).toHaveText([/Share/, /Add to Home/, /^Open/]);

    await tt.startCampaign(page);
    await page.goto("#/take-time");
    await link(page, "Show me how").click();
    await expect(page.getByRole("listitem").last()).toContainText("Import from Safari");
    await expectAccessible(page);
    const download = page.waitForEvent("download");
    await button(page, "Export a backup").click();

    const app = await browser.newPage({ userAgent: IPHONE });
    await app.addInitScript(() => (navigator.standalone = true));
    await app.goto(baseURL);
    await link(app, "Import from Safari").click();
    await app.getByLabel("Choose a backup file").setInputFiles(await (await download).path());
    await button(app, /^Import \d/).click();
    await link(app, "Back").click();
    await link(app, /^Campaign 1/).click();
    await expect(app.getByTestId("table")).toBeVisible();
    await app.close();
  });
});

test.describe("the content security policy", () => {
  test.use({ expectsErrors: true });

  test("stops inline script, inline style and another origin", async ({ page, host }) => {
    await page.goto("./");
    const otherOrigin = host.url.replace("127.0.0.1", "localhost");
    await page.evaluate((otherOrigin) => {
      window.stopped = [];
      addEventListener("securitypolicyviolation", (it) =>
        window.stopped.push(it.violatedDirective),
      );
      for (const tag of ["script", "style"]) {
        document.head.append(Object.assign(document.createElement(tag), { textContent: "{}" }));
      }
      fetch(otherOrigin).catch(() => {});
    }, otherOrigin);
    await expect
      .poll(() => page.evaluate(() => window.stopped.sort()))
      .toEqual(["connect-src", "script-src-elem", "style-src-elem"]);
  });
});
