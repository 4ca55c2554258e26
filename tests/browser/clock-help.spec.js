// What Take Time says of a clock, and of the attempt, has to be so.
import * as tt from "./support/take-time.js";
import { button, expect, test } from "./support/test.js";

test("on a retry a warning shows the total that failed, apart from any target", async ({
  page,
}) => {
  await tt.startCampaign(page, 2);
  await tt.rig(page, tt.passing("1-1", 2));
  await tt.dismissNewSymbols(page);
  await page.getByTestId("own-plan").click();
  await tt.setOutline(page, 1, 0, 1, 2);
  await tt.fail(page, "1-1");
  const figure = page.locator(".figure[data-segment='1']");
  const failed = await figure.locator(".broken").textContent();
  await button(page, "Try again with a Bonus token").click();
  await expect(figure.locator(".aim")).toHaveText("≈8");
  await expect(figure.locator(".broken")).toHaveText(failed);
});

test("no clock lists a rule twice, or speaks of totals where differences count", async ({
  page,
}) => {
  await page.goto("#/take-time/practice");
  for (const clock of ["3-2", "6-1", "6-3", "9-2", "9-3"]) {
    await button(page, new RegExp(`^${clock}\\b`)).click();
    const help = page.locator("#sheet .legend .help");
    await expect(help.first()).toContainText(
      clock[0] === "6" ? "differences must rise" : /totals must rise|each total must/,
    );
    const rules = (await help.allTextContents()).map((it) => it.split(/\W/).sort().join());
    expect(new Set(rules).size, clock).toBe(rules.length);
    await button(page, "Close").click();
  }
});

test("round one device, nobody is said to have looked before they have", async ({ page }) => {
  await tt.startCampaign(page, 2);
  await tt.endDiscussion(page);
  await expect(page.getByTestId("notes")).toHaveText("Ben is ready to play.");
});
