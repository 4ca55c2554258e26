import { button, expect, link, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

const title = (page) => page.getByRole("heading", { level: 1 });

test("Back and reload follow the address, and Continue leads to the table", async ({ page }) => {
  await page.goto("./");
  await link(page, /^Take Time/).click();
  await expect(page).toHaveURL(/\/some\/folder\/#\/take-time$/);
  await page.getByTestId("start").click();
  await expect(page).toHaveTitle("Clock 1-1 · Tell Time");
  await page.goBack();
  await page.reload();
  await expect(title(page)).toHaveText("Take Time");
  await page.goBack();
  await link(page, /^Continue/).click();
  await expect(page.getByTestId("table")).toBeVisible();
});

test("a bad address says so and leads home", async ({ page }) => {
  for (const address of ["#/chess", "#/take-time/x", "#/take-time/9/play", "#/x%E0%A4%A"]) {
    await page.goto(address);
    await expect(title(page)).toHaveText("Nothing here");
    await link(page, "Go to the home screen").click();
    await expect(title(page)).toHaveText("Tell Time");
  }
});

test("About says that this is unofficial, and credits the makers", async ({ page }) => {
  await page.goto("./");
  await link(page, "About").click();
  await expect(page.getByRole("main")).toContainText("unofficial fan project");
  await expect(page.getByRole("main")).toContainText("Alexi Piovesan and Julien Prothière");
});

test("settings are kept, and sound plays only when it is on", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await tt.startCampaign(page);
  await tt.endDiscussion(page);
  await tt.playTurn(page, 1);
  await expect(page.locator(".spot")).toHaveCount(3);
  expect(await page.evaluate(() => window.notes)).toBe(0);

  await page.goto("#/settings");
  await button(page, /^On$/).click();
  await button(page, "Reduced").click();
  await page.reload();
  await expect(button(page, "Reduced")).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await tt.playTurn(page, 1);
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
});

test.describe("when the program stops", () => {
  test.use({ expectsErrors: true });

  test("a panic shows a way back, and loses nothing", async ({ page }) => {
    await tt.startCampaign(page);
    await page.goto("#/take-time");
    await button(page, "Customise").click();
    await page.evaluate(() => {
      crypto.getRandomValues = () => {
        throw new Error("No entropy");
      };
    });
    await page.getByTestId("start-over").click();
    await expect(page.getByRole("alertdialog")).toContainText("Something went wrong");
    await button(page, "Go to the home screen").click();
    await expect(link(page, /^Continue Take Time/)).toBeVisible();
  });

  for (const file of ["**/app_bg.wasm", "**/app.js", "**/boot.js"]) {
    test(`a failed download of ${file} offers a reload`, async ({ page }) => {
      await page.route(file, (route) => route.abort());
      await page.goto("./");
      await expect(page.getByRole("alertdialog")).toContainText("could not start");
      await page.unroute(file);
      await button(page, "Reload this page").click();
      await expect(title(page)).toHaveText("Tell Time");
    });
  }
});
