import * as shed from "./support/bluffing.js";
import { editSave, expectAccessible, expectToFit } from "./support/table.js";
import { button, expect, link, stored, test } from "./support/test.js";

const prompt = (page) => page.getByTestId("prompt");

/** Wins the game of Office in play with a last card that is true. */
async function win(page, hands = ["1", "*"]) {
  await shed.rig(page, "office", hands);
  await shed.play(page, "Badge");
  await expect(page.getByTestId("result")).toBeVisible();
}

test("a rung is lost and won, and its rival can then be added to another game", async ({
  page,
}) => {
  await page.goto("#/office/rivals/2");
  await link(page, "First beat Pip").click();
  await expect(page.getByTestId("rival-notes")).toContainText("This page fills in");
  await button(page, "Play Pip").click();
  await expect(page.getByTestId("table")).toBeVisible();
  await expect(page.getByTestId("hint")).toHaveCount(0);

  await shed.rig(page, "office", ["*", "1"], { turn: 1 });
  await expect(prompt(page)).toHaveText("Pip escapes the office");
  await button(page, "Try again").click();
  await win(page);
  await expect(prompt(page)).toHaveText("You beat Pip!");
  await expectToFit(page);
  await expectAccessible(page);

  await button(page, "Meet Mabel").click();
  await expect(button(page, "Play Mabel")).toBeVisible();
  await link(page, "Back").click();
  await expect(page.getByRole("banner")).toContainText("1 of 8 beaten");
  await expectAccessible(page);
  await link(page, /^Pip/).click();
  await expect(page.getByTestId("rival-notes")).toContainText("Won 1 of the last 2 games");
  await expectAccessible(page);

  await page.goto("#/time-bluff");
  await expect(page.getByTestId("rivals")).toContainText("0 of 8 beaten");
  await button(page, "Customise").click();
  await expect(button(page, "Add Mabel")).toHaveCount(0);
  await button(page, "Add Pip").click();
  await expect(button(page, "Add Pip")).toHaveCount(0);
  await page.getByTestId("start").click();
  await expect(page.locator(".chair .name")).toHaveText(["You", "Vega", "Orion", "Pip"]);
});

test("playing another rival asks before it replaces the rung in play", async ({ page }) => {
  await page.goto("#/office/rivals/1");
  await button(page, "Play Pip").click();
  await win(page);
  await button(page, "Meet Mabel").click();
  await button(page, "Play Mabel").click();
  await expect(page.locator(".chair .name").nth(1)).toHaveText("Mabel");
  await page.goto("#/office/rivals/1");
  await button(page, "Play Pip").click();
  await page.getByRole("dialog").locator(".danger").click();
  await expect(page.locator(".chair .name")).toHaveText(["You", "Pip"]);
});

test("a game on the ladder and one against bots are both kept", async ({ page }) => {
  await shed.deal(page, "office");
  await button(page, "Menu").click();
  const deal = async () => JSON.parse(await stored(page, "tell-time:office:1")).data.sitting.id;
  const before = await deal();
  await page.goto("#/office");
  await page.getByTestId("rivals").click();
  await button(page, "Play Pip").click();
  await expect(page.locator(".chair .name")).toHaveText(["You", "Pip"]);
  await link(page, "Back").click();
  await expect(page.getByTestId("start")).toHaveText("Continue the game");
  await link(page, "Back").click();
  await link(page, /You, Vega, Orion, Mira/).click();
  await expect(page.locator(".chair")).toHaveCount(4);
  expect(await deal()).toBe(before);
});

test("the third win takes the series, and the next deal starts a new one", async ({ page }) => {
  await shed.deal(page, "office");
  await button(page, "Menu").click();
  await editSave(page, "tell-time:office:1", ({ club }) => (club.wins = [2, 1, 0, 0]));
  await win(page, ["1", "2", "3", "*"]);
  await expect(prompt(page)).toHaveText("You win the series!");
  await button(page, "New series").click();
  await win(page, ["1", "2", "3", "*"]);
  await expect(page.getByTestId("wins").locator(".wins")).toHaveText([
    "1 of 3 wins",
    ...Array(3).fill("0 of 3 wins"),
  ]);
});
