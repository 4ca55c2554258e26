import { readFileSync } from "node:fs";
import { deal } from "./support/bluffing.js";
import { installAutopilot } from "./support/autopilot.js";
import { DIST } from "./support/host.js";
import { sample } from "./support/sweep.js";
import { expectAccessible } from "./support/table.js";
import { button, expect, link, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148 Safari/604.1";

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15";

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
    await expect(page.getByText("Works offline")).toBeVisible();
    await cutOff(page, host);

    for (const game of ["take-time", "time-bluff", "bluff", "office"]) {
      await page.goto(`index.html?from=${game}#/${game}`);
      await button(page, /^Rules$/).click();
      await expect(page.getByRole("dialog")).toContainText("House rules");
      await button(page, "Close").click();
      await button(page, "Customise").click();
      if (game === "time-bluff") await button(page, "One round").click();
      await page.getByTestId("start").click();
      await page.evaluate(() => window.playOut());
      await expect(page.getByTestId("result")).toBeVisible();
    }
    await page.goto("./#/saves");
    await expect(button(page, "Export a backup")).toBeVisible();
    await page.goto("./");
    await expect(page.getByText("Works offline")).toBeVisible();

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
    await expect(page.getByText("Not saved for offline play")).toBeVisible();
    await link(page, /^Escape Tom/).click();
    await expect(page.getByRole("main")).toContainText("didn’t download");
    await expectAccessible(page);

    host.meddle = () => false;
    await button(page, "Try again").click();
    await expect(page.getByTestId("start")).toBeVisible();
    await page.goto("#/");
    await expect(page.getByText("Works offline")).toBeVisible();
  });

  test("a host that changes an icon, and the line endings, still gives a copy", async ({
    page,
    host,
  }) => {
    host.meddle = ({ url }, response) => {
      if (url.endsWith(".png")) return response.end(`${readFileSync(DIST + url)} `);
      if (!/\.js(on)?$/.test(url) || url === "/relays.json") return false;
      response.setHeader("content-type", "text/javascript");
      return response.end(readFileSync(DIST + url, "utf8").replaceAll("\n", "\r\n"));
    };
    await page.goto("./");
    await expect(page.getByText("Works offline")).toBeVisible();
    await cutOff(page, host);
    await page.reload();
    await tt.startCampaign(page);
  });

  test("a host that changes the program is named as the cause", async ({ page, host }) => {
    host.meddle = ({ url }, response) =>
      url.endsWith("think.js") && response.end(`${readFileSync(DIST + url)};`);
    await page.goto("./");
    await expect(page.getByText(/host has changed the file release-\w+\/think\.js/)).toBeVisible();
  });

  test("a copy that the browser has cleared is fetched again", async ({ page, host }) => {
    await page.goto("./");
    await expect(page.getByText("Works offline")).toBeVisible();
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await page.reload();
    await expect(page.getByText("Works offline")).toBeVisible();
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
  await expect(page.getByText("Works offline")).toBeVisible();
  await page.reload();
  await tt.startCampaign(page);
});

test("the browser's offer to install becomes a button", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText("Works offline")).toBeVisible();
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

  test("installing is offered before the first campaign", async ({ page }) => {
    await page.goto("#/take-time");
    await expect(page.getByText("it’s best to install Tell Time first")).toBeVisible();
    await link(page, "Show me how").click();
    await expect(page.getByRole("listitem")).toHaveText([/Share/, /Add to Home/, /^Open/]);
    await expect(page.getByText("this page is open inside another app")).toBeVisible();
  });
});

for (const [browserName, userAgent] of sample(
  Object.entries({ iOS: IPHONE, "Safari on a Mac": MAC }),
  0,
)) {
  test.describe(`in ${browserName}`, () => {
    test.use({ userAgent, permissions: ["clipboard-read", "clipboard-write"] });

    test("any progress is copied, and the empty app first offers to paste it", async ({
      page,
      browser,
      baseURL,
      host,
    }) => {
      const asked = new Promise((hold) => {
        host.meddle = ({ url }, response) => url === "/sw.js" && !hold(response);
      });
      await deal(page, "bluff", { people: 3 });
      await page.goto("#/install");
      await expect(page.getByRole("listitem").last()).toContainText("Paste my progress");
      await page.getByTestId("copy-progress").click();
      // The offline copy arrives only now, which must not wipe the answer.
      const worker = await asked;
      host.meddle = () => false;
      worker.setHeader("content-type", "text/javascript").end(readFileSync(`${DIST}/sw.js`));
      await expect(page.getByText("Works offline", { exact: true })).toBeVisible();
      await expect(page.getByText(/^Copied\./)).toBeVisible();
      await expectAccessible(page);
      const text = await page.evaluate(() => navigator.clipboard.readText());

      const app = await browser.newPage({ userAgent });
      await app.addInitScript(() => (navigator.standalone = true));
      await app.goto(baseURL);
      await link(app, "Paste my progress").click();
      await app.getByTestId("paste-progress").fill(text.slice(0, -40));
      await button(app, "Import this text").click();
      await expect(app.getByRole("alert")).toContainText("is incomplete");
      await app.getByTestId("paste-progress").fill(text);
      await button(app, "Import this text").press("Enter");
      await button(app, /^Import \d/).click();
      await link(app, "Back").click();
      await expect(app.getByTestId("move-in")).toHaveCount(0);
      await link(app, /Ann, Ben, Cal/).click();
      await expect(app.getByTestId("table")).toBeVisible();
      await app.close();
    });
  });
}

test("a turn's notification brings its own tab forward, wherever that has gone since", async ({
  page,
  context,
}) => {
  await page.goto("./");
  await expect(page.getByText("Works offline")).toBeVisible();
  await page.goto("#/settings");
  await (await context.newPage()).goto("./?second");
  const client = await page.evaluate(async () => {
    const boot = document.querySelector("script[type=module]").src;
    return (await import(new URL("device.js", boot).href)).serviceWorkerClient();
  });
  const [worker] = context.serviceWorkers();
  const done = await worker.evaluate(
    (data) =>
      new Promise((resolve) => {
        self.clients.openWindow = () => resolve("a new tab");
        self.WindowClient.prototype.focus = function () {
          resolve(this.id);
        };
        const click = { notification: { data, close() {} }, waitUntil() {} };
        dispatchEvent(Object.assign(new Event("notificationclick"), click));
      }),
    { address: page.url(), client },
  );
  expect(done).toBe(client);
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
