import { FULL_BROWSER } from "./playwright.config.js";
import { expect, test } from "./support/test.js";

// The headless shell has no opinion on what can be installed.
test.use({ launchOptions: FULL_BROWSER, serviceWorkers: "allow" });

test("the browser finds the manifest and its icons fit to install", async ({ page }) => {
  await page.goto("./");
  const devtools = await page.context().newCDPSession(page);
  const { errors, data, url } = await devtools.send("Page.getAppManifest");
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  const faults = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  expect([...errors, ...faults]).toEqual([]);

  const { icons } = JSON.parse(data);
  expect(icons.map((icon) => icon.purpose)).toContain("maskable");
  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
