import { button, expect, holdMouseStill, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

const DEAL = tt.passing("1-1", 2);

/** Every card whose value is anywhere in the document, as a drawing or in words. */
function valuesOnShow(page) {
  return page.evaluate(() => {
    const drawn = [...document.querySelectorAll(".side .value")].map(
      (value) =>
        `${value.parentElement.dataset.suit === "sun" ? "Solar" : "Lunar"} ${value.textContent}`,
    );
    const named = document.documentElement.outerHTML.match(/(Solar|Lunar) \d+/g) ?? [];
    return [...new Set([...drawn, ...named])].sort();
  });
}

const expectOnShow = (page, cards) =>
  expect.poll(() => valuesOnShow(page)).toEqual(cards.map(tt.cardName).sort());

test.beforeEach(async ({ page }) => {
  await tt.startCampaign(page, 2);
  await tt.rig(page, DEAL);
  await tt.dismissNewSymbols(page);
});

test("behind the curtain no hand is in the document, also after a reload", async ({ page }) => {
  await expectOnShow(page, []);
  await tt.endDiscussion(page);
  await expect(page.getByTestId("prompt")).toHaveText("Pass the device to Ann");
  await expectOnShow(page, []);

  await tt.lift(page, 0);
  await expectOnShow(page, DEAL.deck.slice(0, 4));
  await tt.place(page, "L1", 1);
  await expect(page.getByTestId("prompt")).toHaveText("Pass the device to Ben");
  await expectOnShow(page, []);

  await tt.lift(page, 1);
  await expect(page.getByTestId("notes")).toContainText(
    "Ann put a Lunar card face down in segment 1.",
  );
  await expectOnShow(page, DEAL.deck.slice(6, 10));
  await page.reload();
  await expect(page.getByTestId("curtain")).toBeVisible();
  await expectOnShow(page, []);

  await tt.lift(page, 1);
  await tt.place(page, "S7", 2, { up: true });
  await expect(page.getByTestId("curtain")).toBeVisible();
  await expectOnShow(page, ["S7"]);
});

test("anyone can check who put what where, and peek at their own cards", async ({ page }) => {
  await tt.endDiscussion(page);
  await tt.lift(page, 0);
  await tt.place(page, "L10", 5);
  await tt.segment(page, 5).click();
  await expect(page.getByTestId("notes")).toHaveText("Ann: Lunar, face down.", {
    useInnerText: true,
  });

  await button(page, "Someone else wants to see their cards").click();
  await button(page, /^Ann$/).click();
  await tt.segment(page, 5).click();
  await expect(page.getByTestId("notes")).toHaveText("Ann: Lunar 10, face down.", {
    useInnerText: true,
  });
  await tt.heldCards(page).first().click();
  await expect(page.getByTestId("confirm")).toHaveCount(0);

  await button(page, "Hide my cards").click();
  await expectOnShow(page, []);
  await tt.lift(page, 1);
  await expectOnShow(page, DEAL.deck.slice(6, 10));
});

test("a double click plays one card and lifts no curtain", async ({ page }) => {
  await tt.endDiscussion(page);
  await tt.lift(page, 0);
  await tt.heldCards(page).first().click();
  await tt.segment(page, 1).click();
  await holdMouseStill(page);
  await page.getByTestId("confirm").dblclick();
  await expect(button(page, "I am Ben")).toBeVisible();
  expect((await tt.savedGame(page)).placements).toHaveLength(1);
});
