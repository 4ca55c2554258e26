import { installAutopilot } from "./support/autopilot.js";
import { callAs, undecided, deal } from "./support/bluffing.js";
import { followLesson } from "./support/lesson.js";
import { sample } from "./support/sweep.js";
import {
  SIZES,
  cutOff,
  expectAccessible,
  expectToFit,
  heldCards,
  lift,
  stopClock,
} from "./support/table.js";
import { button, expect, test } from "./support/test.js";
import { pile, rigged, tap } from "./support/time-bluff.js";

const prompt = (page) => page.getByTestId("prompt");
const confirm = (page) => page.getByTestId("confirm");
const counts = (page) => page.locator(".chair .count");

async function expectHand(page, ...names) {
  await expect(heldCards(page).locator(".label")).toHaveText(
    names.map((name) => new RegExp(`^${name}\\b`)),
  );
}

test("one person with bots plays a match to 50, with a score sheet after each round", async ({
  page,
}) => {
  test.setTimeout(900_000);
  await deal(page, "time-bluff");
  const table = page.getByTestId("table");
  const [result, believe] = [page.getByTestId("result"), button(table, /^Believe$/)];
  const next = button(table, "Next round");
  const plain = button(page.getByTestId("hand"), /^(\d+ o’clock|Wild|Vortex):/);
  const others = button(page.getByTestId("hand"), /^(Beam|Broken|Snooze|Jungle|Cuckoo):/);
  let rounds = 1;
  for (;;) {
    await expect(result.or(believe).or(next).or(confirm(page))).toBeVisible();
    if (await result.count()) break;
    if (await believe.count()) {
      await believe.click();
      continue;
    }
    if (await next.count()) {
      await expect(page.getByTestId("score-sheet")).toContainText(`Round ${rounds++}`);
      await next.click();
      await expect(next).toHaveCount(0);
      continue;
    }
    if (/one to hide/.test(await prompt(page).textContent())) {
      await ((await others.count()) ? others : plain).last().click();
      if (/face up on top/.test(await prompt(page).textContent())) await plain.first().click();
      await pile(page, 1).click();
    }
    const choice = page.locator(".picker button").first();
    if (await choice.count()) await choice.click();
    await confirm(page).click();
  }
  await expect(result).toContainText(/wins? the game|share the win/);
  const totals = await page.locator(".score .sum").allTextContents();
  expect(Math.max(...totals.map((it) => Number(it.replace("Total ", ""))))).toBeGreaterThanOrEqual(
    50,
  );
});

test("a turn can be changed until it is confirmed, and says in private when it is a lie", async ({
  page,
}) => {
  await rigged(page, ["2 5 7 wild wild cuckoo", "1", "3"]);
  await expect(page.getByTestId("place")).toContainText(["Next: 5", "Next: 9", "Next: 1"]);
  await tap(page, 5);
  await tap(page, "Cuckoo");
  await expect(prompt(page)).toHaveText("The Cuckoo can’t go face up");
  await tap(page, 7);
  await expect(prompt(page)).toHaveText("You will be telling the truth");
  await pile(page, 2).click();
  await expect(prompt(page)).toHaveText("You will be bluffing");
  await expect(confirm(page)).toHaveText("Hide 5 o’clock, and say it’s 9");

  await button(page, "Undo").click();
  await tap(page, "Wild");
  await tap(page, "Wild");
  await button(page.getByRole("group", { name: "The Wild’s hour" }), /^2$/).click();
  await pile(page, 3).click();
  await expect(prompt(page)).toHaveText("Special cards can’t stack like that: it’s a lie");
  await confirm(page).click();
  await expect(pile(page, 3)).toContainText("Next: 3");
  await expect(page.locator(".card-face")).toHaveText(["4", "8", "Wild"]);
});

test("a hand of one kind is played by tapping it twice", async ({ page }) => {
  await rigged(page, ["9 9", "1 2", "3 5"]);
  await tap(page, 9);
  await expect(confirm(page)).toBeDisabled();
  await tap(page, 9);
  await expect(confirm(page)).toBeEnabled();
});

test("the first clockwise challenges, and then fills the gap", async ({ page }) => {
  await rigged(page, ["1 2 7", "3 6", "9"], { draws: ["10"] });
  await tap(page, 1);
  await tap(page, 7);
  await pile(page, 1).click();
  await confirm(page).click();
  await callAs(page, "Cal");
  await expect(undecided(page)).toHaveText(["Ben"]);
  await expect(prompt(page)).toHaveText("Cal wants to call. Do you want to call first?");
  await expect(button(page, "Let Cal call")).toBeVisible();
  await callAs(page, "Ben");

  await lift(page, 1);
  await expect(confirm(page)).toHaveText("Use the deck’s top card");
  await tap(page, 6);
  await button(page, "Start the pile with 6 o’clock").click();
  await expect(pile(page, 1)).toContainText("Next: 7");
  await expect(counts(page)).toHaveText(["5", "1", "1"]);
});

test("a Vortex as the last card warns who would win, and the biggest hand is all on show", async ({
  page,
}) => {
  const hours = Array.from({ length: 12 }, (_, index) => index + 1).join(" ");
  await page.setViewportSize({ width: 320, height: 568 });
  await rigged(page, ["5 vortex", `${hours} wild vortex beam broken snooze jungle cuckoo`, "3"]);
  await tap(page, 5);
  await tap(page, "Vortex");
  await page.locator(".picker button").last().click();
  await expect(prompt(page)).toHaveText("Careful: Cal would win the round");

  await page.reload();
  await button(page, "Someone else wants to see their cards").click();
  await button(page, /^Ben$/).click();
  await expect(heldCards(page)).toHaveCount(19);
  await expectToFit(page);
  await heldCards(page).last().click();
  await expect(page.getByTestId("notes")).toContainText("Cuckoo: always a lie");
});

test.describe("Partners", () => {
  async function coverWith(page, partner, clock) {
    await rigged(page, [`5 7 cuckoo ${partner.toLowerCase()} ${clock}`, "1", "2"]);
    await tap(page, 5);
    await tap(page, partner);
    await expect(page.getByTestId("notes")).toContainText(
      `${partner}: play it face up with a ${clock}`,
    );
  }

  test("Beam gives a card to the chosen player", async ({ page }) => {
    await coverWith(page, "Beam", 3);
    await tap(page, "Cuckoo");
    await button(page.getByRole("group", { name: "Who gets the card" }), "Cal").click();
    await expect(confirm(page)).toContainText("cover with Beam, giving Cuckoo to Cal");
    await expectToFit(page);
    await confirm(page).click();
    await button(page, "See my cards").click();
    await button(page, /^Cal$/).click();
    await expectHand(page, 2, "Cuckoo");
  });

  test("Snooze makes the next player draw and miss a turn", async ({ page }) => {
    await coverWith(page, "Snooze", 9);
    await confirm(page).click();
    await expect(pile(page, 1)).toContainText("Snooze");
    await expect(page.getByTestId("notes")).toContainText("misses a turn");
    await button(page, "Nobody calls").click();
    await expect(counts(page)).toHaveText(["3", "2", "1"]);
    await expect(prompt(page)).toHaveText("Pass the device to Cal");
  });
});

test("with draw by hand, a forgotten draw costs two cards", async ({ page }) => {
  await rigged(page, ["5 7 2", "1", "3"], { choices: [/^Draw cards myself/, /^Without/] });
  await tap(page, 5);
  await tap(page, 7);
  await confirm(page).click();
  await expect(button(page, "Draw a card")).toBeVisible();
  await button(page, "End my turn").click();
  await expect(counts(page)).toHaveText(["3", "1", "1"]);
});

test.describe("a Vortex at a shared device, on a clock that the test winds", () => {
  test.use({ speed: "normal", reducedMotion: "reduce" });
  test.beforeEach(({ page }) => stopClock(page));

  test("hands pass with none on show, and a reload in the chain resumes it", async ({ page }) => {
    await rigged(page, ["5 vortex 1", "2 2", "3 3 3"], { draws: ["vortex", "7", "10"] });
    await tap(page, 5);
    await tap(page, "Vortex");
    await button(page, "Take Cal’s 3 cards").click();
    await confirm(page).click();
    await expect(page.locator(".passing")).toHaveCount(3);
    await expect(page.getByTestId("hand")).toHaveCount(0);
    await page.clock.runFor(1800);
    await expect(counts(page)).toHaveText(["3", "1", "2"]);

    await lift(page, 0);
    await page.reload();
    await expect(page.getByTestId("hand")).toHaveCount(0);
    await lift(page, 0);
    await expectHand(page, 3);
    await button(page, "Take Cal’s 2 cards").click();
    await button(page, "Swap hands").click();
    await expect(page.locator(".passing")).toHaveCount(3);
    await page.reload();
    await expect(button(page, "Nobody calls")).toBeVisible();
    await expect(counts(page)).toHaveText(["3", "3", "1"]);
    await expect(pile(page, 1)).toContainText("Next: 8");
  });

  test("when it is uncovered, the curtain names the challenger and then the winner", async ({
    page,
  }) => {
    await rigged(page, ["vortex 6 1", "2", "3"], { draws: ["10", "7"] });
    await tap(page, "Vortex");
    await tap(page, 6);
    await pile(page, 1).click();
    await confirm(page).click();
    await callAs(page, "Ben");
    await button(page, "Skip ahead").click();
    await lift(page, 1);
    await expectHand(page, 2);
    await page.locator(".picker button").last().click();
    await confirm(page).click();
    await expect(page.getByTestId("hand")).toHaveCount(0);
    await expect(page.locator(".flips")).toHaveText("7");
    await page.clock.runFor(1800);
    await lift(page, 0);
    await expectHand(page, 2);
    await expect(prompt(page)).toHaveText(
      "Start a new pile with one of your cards, or from the deck",
    );
  });
});

for (const [width, height] of sample(SIZES, 2)) {
  test(`a turn and the score sheet fit ${width}×${height}, with no axe violation`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await rigged(page, ["5 wild", "1 1 vortex cuckoo", "2"]);
    await tap(page, 5);
    await tap(page, "Wild");
    await expectToFit(page);
    await expectAccessible(page);
    await button(page, /^7$/).click();
    await confirm(page).click();
    await button(page, "Nobody calls").click();

    await expect(prompt(page)).toHaveText("Ann won the round.");
    const row = page.locator(".score").last();
    await expect(row).toContainText("Ben+17Total 17");
    await expect(row.locator(".leftovers li > .text")).toHaveText(["1", "1", "10", "5"]);
    await expectToFit(page);
    await expectAccessible(page);
  });
}

test("a card or a pile that is tapped out of turn is explained, and not picked", async ({
  page,
}) => {
  const aid = page.getByTestId("aid");
  await page.goto("#/time-bluff/learn");
  await followLesson(page, undefined, "other special cards");
  await tap(page, "Wild");
  await expect(aid).toContainText("Wild: counts as any hour");
  await expectToFit(page);
  await pile(page, 2).click();
  await page.getByTestId("lesson-next").click();
  await tap(page, "Wild");
  await tap(page, 7);
  await expect(prompt(page)).toHaveText("Now tap a pile");
  await followLesson(page);
  expect(await cutOff(page, ".result .notes")).toEqual([]);
});

test("the tally of six shows every row on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(installAutopilot);
  await deal(page, "time-bluff", { choices: [...Array(3).fill("Add a bot"), "One round"] });
  await page.evaluate(() => window.playOut());
  await expect(page.getByTestId("wins").getByRole("listitem")).toHaveCount(6);
  expect(await cutOff(page, ".result .notes")).toEqual([]);
  await expectToFit(page);
});
