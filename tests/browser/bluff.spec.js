import * as shed from "./support/bluffing.js";
import { undecided } from "./support/bluffing.js";
import { sample } from "./support/sweep.js";
import {
  SIZES,
  expectAccessible,
  expectToFit,
  heldCards,
  lift,
  press,
  stopClock,
} from "./support/table.js";
import { button, expect, holdMouseStill, link, test } from "./support/test.js";

const prompt = (page) => page.getByTestId("prompt");

test("the Chinese game is played to a win by keyboard alone", async ({ page }) => {
  test.setTimeout(600_000);
  await page.goto("#/bluff");
  await press(page.getByTestId("start"));
  await shed.playToTheEnd(page, press);
  await expect(page.getByTestId("result")).toContainText(/wins? the round/);
});

test("the American game is played to a win, and the winner starts the next round", async ({
  page,
}) => {
  test.setTimeout(600_000);
  await shed.deal(page, "bluff", { choices: ["American rules"] });
  await shed.playToTheEnd(page, (control) => control.click());
  const winner = (await prompt(page).textContent()).replace(/ wins? the round/, "");
  await expect(
    page.getByTestId("wins").getByRole("listitem").filter({ hasText: "1 of 3 wins" }),
  ).toContainText(winner);

  await button(page, "Next round").click();
  await expect(button(page, /^(Believe$|Play cards$)/)).toBeVisible();
  if (winner === "You") await expect(prompt(page)).toHaveText("Your turn: play Ace, or lie");
  else await expect(page.getByTestId("claim")).toContainText(new RegExp(`Aces?says ${winner}`));
});

test.describe("round one device", () => {
  test.beforeEach(async ({ page }) => {
    await shed.deal(page, "bluff", { people: 3 });
    await shed.rig(page, "bluff", ["12s 12h 12c 5s", "12d 3s 4s", "7s"]);
  });

  test("a rank is named, and all my Queens is one tap", async ({ page }) => {
    await lift(page, 0);
    await expect(prompt(page)).toHaveText("Your turn: tap the cards to start with");
    await button(page, "Claim…").click();
    await button(page.getByRole("group", { name: "Claim…" }), "Q").click();
    await button(page, "All my Queens").click();
    await expect(page.getByTestId("confirm")).toHaveText("Play 3 cards as Q");
    await expect(prompt(page)).toHaveText("You will be telling the truth");
    await shed.stack(page, "Five").click();
    await expect(page.getByTestId("confirm")).toHaveText("Play 4 cards as Q");
    await expect(prompt(page)).toHaveText("You will be bluffing");
  });

  test("a caught lie shows that play alone, and its player takes the marked pile", async ({
    page,
  }) => {
    await lift(page, 0);
    await shed.play(page, "Queen", "Queen");
    await expect(page.getByRole("timer")).toHaveCount(0);
    await button(page, "Nobody calls").click();
    await lift(page, 1);
    await shed.play(page, "Three");
    await shed.callAs(page, "Cal");

    await expect(prompt(page)).toHaveText("Pass the device to Cal");
    await expect(page.getByTestId("claim")).toContainText("A lie! Ben takes 3 cards.");
    await expect(page.locator(".card-face")).toHaveText(["3"]);
    await button(page, "Someone else wants to see their cards").click();
    await button(page, /^Ben$/).click();
    await expect(heldCards(page)).toHaveText([
      /Three: 1 card, 1 just picked up/,
      /Four: 1 card$/,
      /Queen: 3 cards, 2 just picked up/,
    ]);
  });

  test("a wrong call costs the caller the pile, and a peek shows one hand only", async ({
    page,
  }) => {
    await lift(page, 0);
    await shed.play(page, "Queen");
    await expect(undecided(page)).toHaveText(["Ben", "Cal"]);
    await expect(page.locator(".card-face")).toHaveCount(0);

    await button(page, "See my cards").click();
    await button(page, /^Cal$/).click();
    await expect(page.locator(".card-face")).toHaveText(["7"]);
    await button(page, /^Believe$/).click();
    await expect(undecided(page)).toHaveText(["Ben"]);
    await expect(page.locator(".card-face")).toHaveCount(0);

    await shed.callAs(page, "Ben");
    await expect(page.getByTestId("claim")).toContainText("True! Ben takes 1 card.");
    await expect(prompt(page)).toHaveText("Pass the device to Ann");
  });

  test("a last play that is caught does not win, and one that stands does", async ({ page }) => {
    await lift(page, 0);
    await shed.play(page, "Queen", "Queen", "Queen", "Five");
    await expect(prompt(page)).toHaveText(/^Last cards!/);
    await shed.callAs(page, "Cal");
    await expect(page.getByTestId("claim")).toContainText("A lie! Ann takes 4 cards.");

    await lift(page, 2);
    await shed.play(page, "Seven");
    await button(page, "Nobody calls").click();
    await expect(page.getByTestId("result")).toContainText("Cal wins the round");
  });

  test("a double click plays once and answers nothing", async ({ page }) => {
    await lift(page, 0);
    await shed.stack(page, "Five").click();
    await holdMouseStill(page);
    await page.getByTestId("confirm").dblclick();
    await expect(button(page, "Nobody calls")).toBeVisible();
    await button(page, "Nobody calls").dblclick();
    await button(page, "I am Ben").dblclick({ position: { x: 150, y: 40 } });
    await expect(heldCards(page)).toHaveCount(3);
    await expect(page.getByTestId("hand").getByRole("button", { pressed: true })).toHaveCount(0);
    expect((await shed.savedRound(page, "bluff")).pile).toHaveLength(1);
  });

  test("the game can be continued from home, or abandoned", async ({ page }) => {
    await page.goto("#/");
    await link(page, /Ann, Ben, Cal/).click();
    await button(page, "Menu").click();
    await button(page, "Quit this game").click();
    await button(page, "Quit this game").click();
    await expect(page.getByTestId("start")).toHaveText("Play");
    await link(page, "Round this device").click();
    await expect(page.getByLabel("Name in seat 3")).toHaveValue("Cal");
  });
});

test("alone, claims are believed with no tap until my hand disproves one", async ({ page }) => {
  await shed.deal(page, "bluff", { choices: ["American rules"] });
  await button(page, "Menu").click();
  await button(page, "Wait for my answer to every claim").click();
  await page.keyboard.press("Escape");
  // The table stands still after the reload, until the page is shown.
  await page.addInitScript(() =>
    Object.defineProperty(document, "hidden", { value: true, configurable: true }),
  );
  // Every bot has the cards that it has to claim but the last.
  await shed.rig(
    page,
    "bluff",
    ["3s 3h 3c 3d 9s", "1s 5s 5h 5c 6s", "2s 7s 7h 7c 6h", "8s 8h 8c 9h 6c"],
    { turn: 1 },
  );
  await expect(page.locator(".tray .actions button")).toHaveText(["Bluff!"]);
  await expectToFit(page);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: false });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect(prompt(page)).toHaveText("Look at your cards: that can’t be true!");
  await expect(page.getByTestId("claim")).toContainText(/Threes?says Mira/);
  await expect(page.getByTestId("claims")).toContainText(/Mira claimed (1 Three|\d Threes)/);
  await expect(page.locator(".tray .actions button")).toHaveText(["Bluff!", "Believe"]);
  await button(page, "Bluff!").click();
  await expect(prompt(page)).toHaveText("Your turn: play Four, or lie");
  await expect(page.getByTestId("claims")).toBeEmpty();
});

test.describe("on a clock that the test winds", () => {
  test.use({ speed: "normal", reducedMotion: "reduce" });

  /** A second at a time, since the page sets each timer only after the last has fired. */
  async function wind(page, seconds) {
    for (let second = 0; second < seconds; second++) await page.clock.runFor(1000);
  }

  test.beforeEach(async ({ page }) => {
    await stopClock(page);
    await shed.deal(page, "bluff", { people: 3, choices: [/^6 s$/] });
    await shed.rig(page, "bluff", ["12s 5s", "3s 4s", "7s"]);
    await lift(page, 0);
    await shed.play(page, "Queen");
    await expect(page.getByRole("timer")).toHaveText("6 s");
  });

  test("a window keeps its time through a reload, and then runs out", async ({ page }) => {
    await wind(page, 2);
    await page.reload();
    await expect(page.getByRole("timer")).toHaveText("4 s");
    await wind(page, 3);
    await expect(page.getByRole("timer")).toHaveText("1 s");
    await wind(page, 1);
    await expect(prompt(page)).toHaveText("Pass the device to Ben");
  });

  test("the time stands still while the page is hidden, and during a peek", async ({ page }) => {
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      }, value);
    await setHidden(true);
    await wind(page, 8);
    await setHidden(false);
    await button(page, "See my cards").click();
    await wind(page, 8);
    await button(page, /^Ben$/).click();
    await wind(page, 8);
    await button(page, "Hide my cards").click();
    await wind(page, 1);
    await expect(page.getByRole("timer")).toHaveText("5 s");
  });

  test("the result of a call comes after its cards", async ({ page }) => {
    await shed.callAs(page, "Ben");
    await expect(prompt(page)).toHaveText("Ben calls bluff on Ann!");
    await page.clock.runFor(800);
    await expect(page.locator(".showdown.is-up")).toBeVisible();
    await expect(page.getByTestId("table")).not.toContainText("takes");
    await page.clock.runFor(500);
    await expect(page.getByTestId("claim")).toContainText("True! Ben takes 1 card.");
    await expect(page.locator(".chair .count")).toHaveText(["1", "2", "1"]);
    await button(page, "Skip ahead").click();
    await expect(page.locator(".chair .count")).toHaveText(["1", "3", "1"]);
  });
});

for (const [width, height] of sample(SIZES, 0)) {
  test(`a 50-card hand and a window fit ${width}×${height}, with no axe violation`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await shed.deal(page, "bluff", { people: 3 });
    await shed.rig(page, "bluff", ["*", "1s", "2s"]);
    await lift(page, 0);
    await expect(heldCards(page)).toHaveCount(13);
    await expectToFit(page);
    await expectAccessible(page);

    const stacks = await heldCards(page).allTextContents();
    expect(stacks.reduce((sum, it) => sum + Number(it.match(/: (\d) cards/)[1]), 0)).toBe(50);
    for (const name of ["King", "King", "King", "King", "Ace"])
      await shed.stack(page, name).click();
    await expect(prompt(page)).toHaveText("You can play at most 4 cards");
    await expectToFit(page);
    await page.getByTestId("confirm").click();
    await expect(page.getByTestId("claim")).toContainText("4 Kings");
    await expectToFit(page);
    await expectAccessible(page);
  });
}
