// What the app does for people who play with the real cards.
import { expectAccessible } from "./support/table.js";
import { cardName, mapStop, savedGame, segment } from "./support/take-time.js";
import { button, expect, link, test } from "./support/test.js";

async function startAt(page, clock) {
  await page.goto("#/take-time");
  await link(page, "Play with the real box").click();
  await page.getByLabel("Which clock are you on?").selectOption(clock);
  await page.getByTestId("start").click();
}

async function enter(page, layout) {
  for (const [index, cards] of layout.split("|").entries()) {
    await segment(page, index + 1).click();
    for (const card of cards.trim().split(" "))
      await button(page, new RegExp(`^${cardName(card)}$`)).click();
  }
}

test("results with real cards go into the campaign that is played here", async ({ page }) => {
  const sheet = page.getByRole("dialog");
  await startAt(page, "Clock 1-3");
  await mapStop(page, "1-1").click();
  await button(sheet, "We skipped this one").click();
  await expect(page.getByTestId("sleeve")).toContainText("1-1");

  await page.getByTestId("report").first().click();
  await button(sheet, /^1$/).click();
  await button(sheet, /^Failed$/).click();
  await expectAccessible(page);
  await page.getByTestId("record").click();
  await expect(button(page, "Try again with 2 Bonus tokens")).toBeVisible();

  await page.getByTestId("report").first().click();
  await link(sheet, /Enter your cards/).click();
  await enter(page, "S1 L2 | S3 S4 | L9 S9 | L5 L6 | S7 S12 | L7 L12");
  await expect(page.getByText("Now answer the question below.")).toBeVisible();
  await expect(page.getByTestId("verdict")).toHaveCount(0);
  await button(page.getByRole("group", { name: /1st card/ }), "4").click();
  await button(page.getByRole("group", { name: /2nd card/ }), "2").click();
  await expect(page.getByTestId("verdict").getByRole("listitem")).toHaveText([
    /1st card had to go in segment 3/,
    /Segment 4 adds up to 11, which is less than the 18/,
    /Segment 6 adds up to 19. It needs 20 to 30/,
  ]);
  await expectAccessible(page);
  await button(page, "Clear").click();
  await enter(page, "S1 L2 | S3 S4 | L5 L6 | L9 S9 | S7 S12 | L11 L12");
  await button(page.getByRole("group", { name: /1st card/ }), "3").click();
  await button(page.getByRole("group", { name: /2nd card/ }), "2").click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-passed", "true");
  await button(page, "Save it in the campaign").click();
  await page.getByTestId("record").click();
  await expect(mapStop(page, "1-3")).toContainText(/Passed\s+2 attempts/);
  await expect(button(page, "Play clock 1-4")).toBeVisible();
  await page.reload();
  await button(page, "Undo the result for clock 1-3").click();
  await expect(button(page, "Try again with 2 Bonus tokens")).toBeVisible();

  await page.getByTestId("report").first().click();
  await button(sheet, /^Passed$/).click();
  await page.getByTestId("record").click();
  await button(page, "Play clock 1-4").click();
  await expect(page.getByTestId("table")).toBeVisible();
});

test("the dial for a verdict is that of the chosen clock and reading", async ({ page }) => {
  const symbols = page.locator(".dial .symbols");
  await page.goto("#/take-time/verdict");
  await page.getByRole("combobox").selectOption({ index: 23 });
  await expect(symbols).toContainText("24");
  await button(page.getByTestId("readings"), /closest to 14/).click();
  await expect(symbols).toContainText("14");
  await expect(symbols).not.toContainText("24");
});

test("a disputed clock says so, and is dealt as the owner's box has it", async ({ page }) => {
  await startAt(page, "Clock 10-2");
  await button(page.getByTestId("readings"), /exactly 3 cards/).click();
  await button(page, "Play clock 10-2").click();
  await expect(segment(page, 2)).toContainText(/exactly 3 cards. This symbol may be different/);
  expect((await savedGame(page)).clock).toBe("10-2b");
  await button(page, "Menu").click();
  await button(page.getByTestId("readings"), /exactly 2 cards/).click();
  await expect(segment(page, 2)).toContainText("exactly 2 cards");
  expect((await savedGame(page)).clock).toBe("10-2");
});
