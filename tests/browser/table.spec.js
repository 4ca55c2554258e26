import { press, stopClock } from "./support/table.js";
import { button, expect, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

test("the default table is one person with bots, and never shows a curtain", async ({ page }) => {
  await tt.startCampaign(page);
  await tt.endDiscussion(page);
  for (const number of [1, 2, 4, 6]) {
    await expect(page.getByTestId("curtain")).toHaveCount(0);
    await tt.playTurn(page, number);
  }
  await expect(page.getByTestId("table").getByTestId("result")).toBeVisible();
});

test("a seed deals the same cards in wasm as in the native suite", async ({ page }) => {
  await page.addInitScript(() => {
    crypto.getRandomValues = (bytes) => bytes.fill(0).set([2026 % 256, 2026 >> 8]);
  });
  await tt.startCampaign(page);
  const { rows } = await tt.savedGame(page);
  expect([...rows[0], ...rows[2]].join(" ")).toBe("S9 S7 S12 L10 L11 L3 S4 S2");
});

test("a symbol is explained when it first appears, and on tap", async ({ page }) => {
  await tt.startPractice(page, "1-1");
  await expect(page.getByTestId("new-symbols")).toContainText("Segment 6 needs exactly 3 cards.");
  await button(page, "Got it").click();

  await tt.startPractice(page, "1-2");
  const sum = "Segment 3 must add up to between 8 and 12.";
  await expect(page.getByTestId("new-symbols").locator(".help")).toHaveText([sum]);
  await button(page, "Got it").click();
  await tt.segment(page, 3).click();
  await expect(page.getByTestId("notes")).toContainText(sum);
  await button(page, "Centre of the dial").click();
  await expect(page.getByTestId("notes")).toContainText("as high as you like");
});

test("a move that is not allowed says why", async ({ page }) => {
  for (const [clock, choose, why] of [
    ["8-1", () => tt.segment(page, 3), "That segment is blocked"],
    ["10-4", () => tt.segment(page, 6), "The second hand blocks that segment"],
    ["4-3", () => tt.heldCards(page).last(), "You must play your leftmost card"],
    ["2-4", () => button(page, /^Face up$/), "No card may go face up on this clock"],
  ]) {
    await tt.startPractice(page, clock);
    await tt.endDiscussion(page);
    await tt.heldCards(page).first().click();
    await tt.segment(page, 2).click();
    await expect(page.getByTestId("confirm")).toBeEnabled();
    await choose().click();
    await expect(page.getByTestId("prompt")).toHaveText(why);
    await expect(page.getByTestId("confirm")).toBeDisabled();
  }
});

test("a free hand moves to a start that works", async ({ page }) => {
  await tt.startCampaign(page, 2);
  await tt.editSave(page, tt.CAMPAIGN, (save) => {
    Object.assign(save, { campaign: null, deals: [] });
    Object.assign(save.sitting.table.game, {
      clock: "5-1",
      plan: { start: 1, targets: Array(6).fill(null) },
    });
  });
  await tt.dismissNewSymbols(page);
  await page.getByTestId("own-plan").click();
  await tt.segment(page, 2).click();
  await button(page, "Totals start here").click();
  await expect(tt.segment(page, 2)).toContainText("The pointer starts here.");

  const deck = ["S", "L"].flatMap((suit) => Array.from({ length: 12 }, (_, it) => suit + (it + 1)));
  const order = [1, 7, 2, 8, 3, 9, 4, 10, 5, 11, 6, 12];
  const moves = order.map((value, turn) => ({ seat: turn % 2, card: `S${value}`, value }));
  await tt.playCase(
    page,
    { clock: "5-1", players: 2, deck, moves },
    ({ value }) => ((Math.ceil(value / 2) + 2) % 6) + 1,
  );
  await expect(page.getByTestId("result")).toContainText("passed");
  await expect(page.getByTestId("result")).toContainText("The totals rise from segment 4");
});

test("a whole attempt can be played by keyboard", async ({ page }) => {
  await page.goto("#/take-time");
  await press(page.getByTestId("start"));
  await press(button(page, "Got it"));
  await press(button(page, "Look at my cards"));
  for (const number of [1, 3, 5, 6]) {
    await expect(page.getByTestId("prompt")).toHaveText(/drag a card|first card/);
    await expect(page.getByTestId("prompt")).toBeFocused();
    await press(tt.heldCards(page).first());
    await press(tt.segment(page, number));
    await press(page.getByTestId("confirm"));
  }
  await expect(page.getByTestId("result")).toBeVisible();
});

test("a bot can play a person's seat", async ({ page }) => {
  await tt.startCampaign(page);
  await button(page, "Menu").click();
  await button(page, "Let a bot play for me").click();
  await expect(page.getByTestId("result")).toBeVisible();
});

test.describe("at normal speed, on a clock that the test winds", () => {
  test.use({ speed: "normal", reducedMotion: "reduce" });

  test.beforeEach(({ page }) => stopClock(page));

  const placed = async (page) => (await tt.savedGame(page)).placements.length;

  test("bots wait while the rules are open, and a choice survives their moves", async ({
    page,
  }) => {
    await tt.startCampaign(page);
    await tt.endDiscussion(page);
    await expect(async () => {
      await page.clock.runFor(1);
      await expect(page.getByTestId("prompt")).toHaveText(/drag a card|first card/, {
        timeout: 100,
      });
    }).toPass();
    await tt.playTurn(page, 1);
    await button(page, "Rules").click();
    await page.clock.runFor(60_000);
    expect(await placed(page)).toBe(1);

    await page.keyboard.press("Escape");
    await tt.heldCards(page).last().click();
    await page.clock.runFor(1200);
    await expect.poll(() => placed(page)).toBe(2);
    await expect(page.locator("p[role=status]")).toContainText("Vega put");
    await expect(tt.heldCards(page).last()).toBeFocused();
    await expect(tt.heldCards(page).last()).toHaveAttribute("aria-pressed", "true");
  });

  test("the reveal adds up from the hand, and the result comes after the cards", async ({
    page,
  }) => {
    await tt.startCampaign(page, 2);
    await tt.playCase(page, tt.passing("1-1", 2));
    await expect(page.locator(".card.up")).toHaveCount(0);
    for (const sum of ["1: 7", "2: 8", "3: 12", "4: 10", "4: 10 + 2 = 12", "4: 10 + 2 + 2 = 14"]) {
      await expect(async () => {
        await page.clock.runFor(200);
        expect(await page.getByTestId("tally").textContent()).toBe(`Segment ${sum}`);
      }).toPass({ intervals: [0] });
      await expect(page.getByTestId("result")).toHaveCount(0);
    }
    await button(page, "Skip ahead").click();
    await expect(page.locator(".pill")).toHaveText(["7", "8", "12", "14", "21", "24"]);
    await expect(page.getByTestId("result")).toContainText("passed");
  });
});
