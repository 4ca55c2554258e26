import { sample } from "./support/sweep.js";
import { SIZES, expectAccessible, expectToFit } from "./support/table.js";
import { button, expect, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

for (const [width, height] of sample(SIZES, 0)) {
  test(`each phase fits ${width}×${height}, with no axe violation`, async ({ page }) => {
    async function check(landmark) {
      await expect(landmark).toBeVisible();
      await expectToFit(page);
      await expectAccessible(page);
    }
    await page.setViewportSize({ width, height });
    await tt.startCampaign(page, 2);
    await check(button(page, "Got it"));
    await tt.fail(page, "1-1");
    await check(page.getByTestId("result"));

    await button(page, "Try again with a Bonus token").click();
    await page.getByTestId("own-plan").click();
    await tt.openOutline(page, 1);
    await check(page.getByTestId("numbers"));
    await button(page, "Done").click();
    await tt.endDiscussion(page);
    await check(page.getByTestId("curtain"));
    await tt.lift(page, 0);
    await tt.heldCards(page).first().click();
    await tt.segment(page, 1).click();
    await check(button(page, /^Not me$/));
  });
}

test("the other screens and sheets have no axe violation", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await tt.startCampaign(page);
  for (const [address, ...sheets] of [
    ["#/take-time/1/play", "Moves", "Rules", "Menu"],
    ["#/take-time/1", "Change players", /^7-3/, "Rename or delete"],
    ["#/take-time/practice", /^9-2/],
    ["#/take-time"],
    ["#/take-time/box"],
    ["#/bluff/together"],
    ["#/friends"],
    ["#/bluff", /^Rules$/],
    ["#/office", "Rules"],
    ["#/time-bluff", "Rules"],
    ["#/settings"],
    ["#/saves"],
    ["#/install"],
    ["#/about"],
    ["#/"],
  ]) {
    await page.goto(address);
    await page.reload();
    await expect(page.getByRole("banner")).toBeVisible();
    await expectAccessible(page);

    for (const name of sheets) {
      await button(page, name).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectAccessible(page);
      await button(page, "Close").click();
    }
  }
});
