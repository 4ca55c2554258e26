import { sample } from "./support/sweep.js";
import { button, expect, link, stored, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

test("a pass moves on to the next clock, and the map shows it", async ({ page }) => {
  await tt.startCampaign(page, 3);
  await tt.pass(page, "1-1", 3);
  await button(page, "Play clock 1-2").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Clock 1-2");

  await tt.openMap(page);
  await expect(tt.mapStop(page, "1-1")).toContainText("Passed 1 attempt");
  await expect(tt.mapStop(page, "1-2")).toContainText("Up next");
  await expect(tt.mapStop(page, "1-3")).toContainText("Not tried");
});

test("a failure is explained, and a retry brings a token, the plan and the layout", async ({
  page,
}) => {
  await tt.startCampaign(page, 2);
  await tt.dismissNewSymbols(page);
  await page.getByTestId("own-plan").click();
  await tt.setOutline(page, 4, 0, 8, 9);
  await expect(page.getByTestId("allowance")).toContainText("plays left: 2");

  const moved = { L8: 3, L12: 2 };
  await tt.playCase(page, tt.passing("1-1", 2), (move) => moved[move.card] ?? move.segment);
  const fault = "Segment 3 adds up to 8, which is less than the 12 before it.";
  await expect(page.locator(".faults li")).toHaveText([fault]);
  await expect(page.locator(".pill.broken")).toHaveText("8");
  await expect(page.locator(".card.up")).toHaveCount(12);

  await button(page, "Try again with a Bonus token").click();
  await expect(page.getByTestId("allowance")).toContainText("plays left: 3");
  await expect(page.getByTestId("notes")).toContainText(fault);
  await expect(tt.segment(page, 3)).toContainText("Last time: Lunar 8.");
  await expect(tt.segment(page, 4)).toContainText("Target 15.");
  await expect(page.getByText("Attempt 2 · Awakening")).toBeVisible();
});

test("a clock is put in the Sleeve and later passed", async ({ page }) => {
  await tt.startCampaign(page, 2);
  await tt.fail(page, "1-1");
  await button(page, "Skip for now").click();
  await expect(tt.mapStop(page, "1-1")).toContainText("Skipped 1 attempt");

  await button(page, "Play clock 1-2").click();
  await tt.fail(page, "1-2");
  await tt.openMap(page);
  await button(page.getByTestId("sleeve"), "1-1").click();
  await button(page, "Try 1-1 again").click();
  await expect(page.getByRole("dialog")).toContainText(
    "You will lose your Bonus token for clock 1-2.",
  );
  await button(page, "Switch anyway").click();
  await tt.pass(page, "1-1");

  await button(page, "Try 1-2 again").click();
  await expect(page.getByTestId("allowance")).toContainText("plays left: 2");
  await tt.openMap(page);
  await expect(tt.mapStop(page, "1-1")).toContainText("Passed 2 attempts");
  await expect(page.getByTestId("sleeve")).toHaveCount(0);
});

test("a team plays each kind of clock, through both milestones to a completed campaign", async ({
  page,
}) => {
  await tt.startCampaign(page, 2);
  let seated;
  for (const clock of sample(["3-2", "4-3", "6-4", "7-3", "8-4", "9-2", "10-4"], 3, 6)) {
    await expect(page.getByTestId("milestone")).toHaveCount(0);
    const [chapter, number] = clock.split("-").map(Number);
    await tt.skipTo(page, 4 * (chapter - 1) + number - 1);
    seated = [2 + (chapter % 3), 2, 3, 4].find((count) => tt.passing(clock, count));
    await button(page, "Change players").click();
    await tt.seatPeople(page, seated);
    await button(page, "Done").click();
    await button(page, `Play clock ${clock}`).click();
    await tt.pass(page, clock, seated);
  }
  await expect(page.getByTestId("milestone")).toHaveText([/You have tried all 40 clocks/]);

  await button(page, "Try 1-1 again").click();
  await tt.pass(page, "1-1", seated);
  await expect(page.getByTestId("milestone")).toHaveText([/Campaign complete/]);
  await button(page, "See the map").click();
  await expect(page.getByText("40 of 40 passed")).toBeVisible();
  await page.goto("#/");
  await expect(link(page, /^Take Time/)).toBeVisible();
  await expect(page.getByRole("link", { name: /^Continue/ })).toHaveCount(0);
});

test("giving up after looking counts as a failure", async ({ page }) => {
  await tt.startCampaign(page);
  await tt.endDiscussion(page);
  await button(page, "Menu").click();
  await button(page, "Give up this attempt").click();
  await expect(page.getByRole("dialog")).toContainText("counts as a failed attempt");
  await button(page, "Give up this attempt").click();
  await expect(tt.mapStop(page, "1-1")).toContainText("Up next 1 attempt");
  await expect(button(page, "Try again with a Bonus token")).toBeVisible();
});

test("campaigns stand side by side, and practice changes none of them", async ({ page }) => {
  await tt.startCampaign(page, 2);
  const first = await stored(page, tt.CAMPAIGN);
  await page.goto("#/take-time/together");
  await expect(page.getByLabel("Name in seat 2")).toHaveValue("Ben");
  await page.getByTestId("start-over").click();
  await expect(page.getByTestId("table")).toBeVisible();
  await tt.startPractice(page, "9-4");
  await page.goto("#/");
  await expect(link(page, /^Continue/)).toContainText(/Take Time practice.*9-4/);
  expect(await stored(page, tt.CAMPAIGN)).toBe(first);

  await page.goto("#/take-time/2");
  await button(page, "Rename or delete").click();
  await page.getByLabel("Campaign name").fill("<b>Sunday</b> {name}");
  await button(page, /^Rename$/).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Sunday</b> {name}");
  await button(page, "Rename or delete").click();
  await button(page, "Delete this campaign").click();
  await button(page, /^Delete$/).click();
  await expect(page.locator(".resume .label")).toHaveText([/^Campaign 1/]);
});

test("set-up says what is wrong with a name", async ({ page }) => {
  await page.goto("#/take-time/together");
  await button(page, "Add a bot").click();
  for (const [name, problem] of [
    [" ", "Player 1 needs a name of 1 to 16 characters."],
    ["\u200b", "Player 1 needs a name of 1 to 16 characters."],
    ["Vega", "Two players are called Vega."],
  ]) {
    await page.getByLabel("Name in seat 1").fill(name);
    await expect(page.getByText(problem)).toBeVisible();
    await expect(page.getByTestId("start")).toBeDisabled();
  }
});
