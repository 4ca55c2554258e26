// Starting and loading, in browsers and on networks that are not at their best.
import { readdirSync } from "node:fs";
import { DIST } from "./support/host.js";
import { sample } from "./support/sweep.js";
import { expectAccessible } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, link, test } from "./support/test.js";

const title = (page) => page.getByRole("heading", { level: 1 });

/** Holds back the answers to `paths`, until what this returns is called. */
async function holdBack(context, paths) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(paths, (route) => released.then(() => route.continue()));
  return release;
}

test("no file has a name that GitHub Pages leaves out", () => {
  const names = readdirSync(DIST, { recursive: true });
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => /(^|\/)[_.#]|~$/.test(name))).toEqual([]);
});

test.describe(() => {
  test.use({ expectsErrors: true });

  test("another script's errors lock nothing, before the start or after", async ({ page }) => {
    const misbehave = () => {
      setTimeout(() => window.missing.method());
      setTimeout(() => new Array(-1));
      Promise.reject(new Error("injected"));
      document.head.append(Object.assign(document.createElement("script"), { src: "pcm.js" }));
    };
    const release = await holdBack(page.context(), "**/app_bg.wasm");
    await page.goto("#/about", { waitUntil: "commit" });
    await expect(page.getByText("Loading…")).toBeVisible();
    await page.evaluate(misbehave);
    release();
    await expect(title(page)).toHaveText("About");
    await page.evaluate(misbehave);
    await link(page, "Back").click();
    await link(page, /^Bluff/).click();
    await expect(page.getByTestId("start")).toBeVisible();
    await expect(page.getByRole("alertdialog")).toHaveCount(0);
  });

  test("an old browser is told which ones work, and not to check its connection", async ({
    page,
  }) => {
    await page.addInitScript(() => (CSS.supports = (need) => !need.includes(":has")));
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(
      "Chrome or Edge 111, Safari or iOS 16.4, Firefox 121",
    );
    await expect(page.locator(".page")).toBeHidden();
    await button(page, "Try it anyway").click();
    await expect(title(page)).toHaveText("Tell Time");

    await page.route("**/app.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "new syntax" }),
    );
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("too old");
    await expect(button(page, "Try it anyway")).toHaveCount(0);
    await expect(page.getByRole("alertdialog")).toHaveCount(0);
  });
});

for (const [what, paths] of sample(
  [
    ["the program", "**/app_bg.wasm"],
    ["a part", "**/split_bluff.wasm"],
  ],
  1,
)) {
  test(`if ${what} hangs, the page says so, and still opens when it comes`, async ({ page }) => {
    const release = await holdBack(page.context(), paths);
    await page.goto("#/bluff", { waitUntil: "commit" });
    await expect(page.getByText("Loading…").filter({ visible: true })).toBeVisible();
    await expect(button(page, "Try again")).toBeVisible();
    await expect(page.getByText("taking a while").filter({ visible: true })).toBeVisible();
    release();
    await expect(page.getByTestId("start")).toBeVisible();
    await expect(page.getByText("Loading…")).toBeHidden();
  });
}

test.describe(() => {
  test.use({ locale: "de-DE" });

  test("a language that hangs leaves the page in English until it comes", async ({ page }) => {
    const release = await holdBack(page.context(), "**/de.json");
    await page.goto("#/settings");
    await expect(page.getByText("Downloading that language…")).toBeVisible();
    release();
    await expect(title(page)).toHaveText("Einstellungen");
  });
});

test("a hint waits for a worker that is slow to load", async ({ page, context }) => {
  const release = await holdBack(context, "**/bots-take-time_bg.wasm");
  await page.clock.install();
  await tt.startCampaign(page, 2);
  await tt.endDiscussion(page);
  await tt.lift(page, 0);
  await page.getByTestId("hint").click();
  await page.clock.runFor(30_000);
  await expect(page.getByTestId("aid")).toHaveText("Thinking…");
  release();
  await expect(page.getByTestId("aid")).toContainText(/^(Place|Wait)/);
});

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const ANDROID = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36";
for (const [browser, userAgent, count] of [
  ["an iPhone app's", `${IPHONE} Mobile/15E148`, 1],
  ["an Android app's", `Mozilla/5.0 (Linux; Android 15; K; wv) ${ANDROID}`, 1],
  ["an iPhone's own", `${IPHONE} Version/18.5 Mobile/15E148 Safari/604.1`, 0],
  ["Android's own", `Mozilla/5.0 (Linux; Android 15; K) ${ANDROID}`, 0],
]) {
  test.describe(() => {
    test.use({ userAgent });

    test(`in ${browser} browser, ${count} notice leads to the real one before a campaign`, async ({
      page,
    }) => {
      await page.goto("#/take-time");
      await expect(page.getByTestId("start")).toBeVisible();
      await expect(page.getByTestId("in-app").getByText("Open in browser")).toHaveCount(count);
      await expectAccessible(page);
    });
  });
}
