// Picking and making a plan at Take Time, and what passing a clock earns.
import { expectAccessible, expectToFit, press, stopClock } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, stored, test } from "./support/test.js";

const offers = (page) => page.getByTestId("offers").getByRole("button");
const savedPlan = async (page) => (await tt.savedGame(page)).plan.sketch;
const drawn = (page) => page.locator(".wish").allTextContents();

async function percent(page) {
  const meter = page.getByTestId("meter");
  await expect(meter).toHaveAttribute("aria-busy", "false");
  await expect(meter).toContainText(/\d+%/);
  return Number((await meter.textContent()).match(/\d+/));
}

test("a player picks a plan, changes it, sees the meter answer, and the bots keep to it", async ({
  page,
}) => {
  await tt.startPractice(page, "2-2");
  await tt.dismissNewSymbols(page);
  await expect(offers(page)).toHaveCount(3);
  await expect(offers(page).first()).toHaveAttribute("aria-pressed", "true");
  const first = await drawn(page);
  await expectToFit(page);
  await expectAccessible(page);
  await offers(page).nth(1).click();
  await expect.poll(() => drawn(page)).not.toEqual(first);
  await offers(page).first().click();
  await expect.poll(() => drawn(page)).toEqual(first);

  const before = await percent(page);
  await page.getByTestId("own-plan").click();
  await expect.poll(() => percent(page)).toBeLessThan(before - 10);
  await offers(page).first().click();
  await tt.openOutline(page, 1);
  await expectToFit(page);
  await expectAccessible(page);
  await tt.segment(page, 2).click();
  await tt.setOutline(page, 1, 0, 12, 11);
  await expect(tt.outlines(page, 1).first()).toHaveText("11–12");
  await expect(page.getByTestId("meter")).toContainText("segment 1 ends up higher than segment 2");
  await expect(page.locator(".shade.weak")).toHaveCount(2);

  const changed = await savedPlan(page);
  await tt.endDiscussion(page);
  await tt.playTurn(page, 1);
  await expect(page.locator(".spot[data-segment='1'] .wanted").first()).toHaveText("11–12");
  await expect.poll(() => page.locator(".spot").count()).toBeGreaterThan(2);
  expect(await savedPlan(page)).toBe(changed);
});

test("outlines are added, moved and removed by keyboard, and one's own plan is never lost", async ({
  page,
}) => {
  await tt.startPractice(page, "8-1");
  await tt.dismissNewSymbols(page);
  await press(page.getByTestId("own-plan"));
  await expect(tt.outlines(page, 1)).toHaveText(["?", "?"]);
  await press(tt.segment(page, 1));
  await press(button(page, "Add an outline"));
  await press(button(page.getByTestId("numbers"), /^7$/));
  await expect(page.getByTestId("meter")).toContainText("There are 13 outlines, but 12 cards");
  await press(button(page, /^Move$/));
  await press(tt.segment(page, 4));
  await expect(tt.outlines(page, 4)).toHaveText(["?", "?", "7"]);
  await press(page.getByTestId("outline").first());
  await press(button(page, "Remove"));
  await press(button(page, "Done"));

  await page.getByLabel("Where the dial should end").selectOption("2 steps clockwise");
  await expect(tt.segment(page, 1)).toContainText("between 16 and 20");
  await offers(page).first().click();
  await page.reload();
  await page.getByTestId("own-plan").click();
  await expect(tt.outlines(page, 4)).toHaveText(["?", "7"]);
  await tt.endDiscussion(page);
  await expect(tt.segment(page, 5)).toContainText("between 16 and 20");
  await expect(page.getByTestId("turns-to-go")).toHaveText("Dial: 2 more steps ↻");
});

test("a table of people is shown no plan until it asks, even on a clock that has none stored", async ({
  page,
}) => {
  await tt.startCampaign(page, 2);
  await tt.openRebirth(page);
  await page.goto("#/take-time/1");
  await button(page.getByTestId("rebirth"), /./).click();
  await button(page, "Solar first").click();
  await page.getByRole("dialog").getByTestId("reborn").click();
  await tt.dismissNewSymbols(page);
  await expect(page.locator(".wish")).toHaveCount(0);
  await button(page, "Suggest a plan").click();
  await expect(page.locator(".wish").first()).toBeAttached({ timeout: 60_000 });
  expect(await percent(page)).toBeGreaterThan(0);
});

test("a scene's two pictures take turns, until one is chosen", async ({ page }) => {
  await stopClock(page);
  await tt.startCampaign(page, 2);
  const captions = page.getByTestId("scene").getByRole("button");
  async function expectNext(caption) {
    await page.clock.runFor(4000);
    await expect(caption).toHaveAttribute("aria-pressed", "true");
  }
  await expect(captions.first()).toHaveAttribute("aria-pressed", "true");
  await expectNext(captions.last());
  await expectNext(captions.first());
  await captions.last().click();
  await expectNext(captions.last());
  await expectNext(captions.last());
});

test("a chapter opens with a scene, and closes with an unlock that stays in use", async ({
  page,
}) => {
  await tt.startCampaign(page, 2);
  await expect(page.locator(".pill.broken")).toHaveText("2");
  await page.getByTestId("scene").getByRole("button").last().click();
  await expect(page.locator(".pill.holds")).toHaveCount(6);
  await expectToFit(page);

  await tt.editSave(page, tt.CAMPAIGN, (save) => {
    save.campaign.progress.behind = [1, 2, 1].map((attempts) => ({ attempts, passed: true }));
    save.sitting = null;
  });
  await page.goto("#/take-time/1/next");
  await tt.pass(page, "1-4");
  await expect(page.getByTestId("medals").locator("li[data-won]")).toHaveCount(2);
  await button(page.getByTestId("unlocked"), "Silver dial").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-dial", "1");
  await tt.openMap(page);
  await expect(page.getByTestId("collection")).toContainText("Medals: 7 of 120");
  await expectAccessible(page);

  const campaign = await stored(page, tt.CAMPAIGN);
  await tt.mapStop(page, "1-2").click();
  await button(page, "Play again for a medal").click();
  await expect(page.getByText("Practice · Awakening")).toBeVisible();
  expect(await stored(page, tt.CAMPAIGN)).toBe(campaign);
});
