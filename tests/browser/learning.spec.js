// Tutorials, rules and hints.
import * as bluffing from "./support/bluffing.js";
import { followLesson, learnTheGoal } from "./support/lesson.js";
import { sample } from "./support/sweep.js";
import { expectAccessible, expectToFit, lift } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, link, stored, test } from "./support/test.js";

/** How many texts each tutorial shows at the table. */
const GAMES = { "take-time": 9, "time-bluff": 8, bluff: 9, office: 10 };
const aid = (page) => page.getByTestId("aid");

for (const [game, texts] of sample(Object.entries(GAMES), 0, 3)) {
  test(`the ${game} tutorial is offered once, and leads through a win into a game`, async ({
    page,
  }) => {
    await page.goto(`#/${game}`);
    await link(page.getByTestId("lesson-offer"), "Learn to play").click();
    await expect(aid(page)).not.toBeEmpty();
    await expectAccessible(page);
    if (game === "take-time") await learnTheGoal(page);
    expect(await followLesson(page, () => expectToFit(page))).toBe(texts);
    await expect(page.getByTestId("result")).toContainText("Well played!");
    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(keys.filter((key) => !/(settings|lessons|stamp|home)$/.test(key))).toEqual([]);
    await link(page, /^(Play a real game|Start the campaign)$/).click();
    await expect(button(page, "Menu")).toBeVisible();
    await expect(page).toHaveURL(/\/play$/);
    await page.goto(`#/${game}`);
    await expect(page.getByTestId("start")).toHaveText("Continue");
    await expect(page.getByTestId("lesson-offer")).toHaveCount(0);
  });
}

test("Take Time's goal is learnt on a bare dial, where a wrong move shows what it breaks", async ({
  page,
}) => {
  await page.goto("#/take-time/learn");
  await expect(tt.heldCards(page)).toHaveCount(3);
  await expect(page.locator(".dial .glyph:visible")).toHaveCount(0);
  await tt.place(page, "L11", 3);
  await expect(aid(page)).toHaveText(
    "Segment 4 adds up to 8, which is less than the 11 before it.",
  );
  await expect(page.getByTestId("lesson-next")).toHaveCount(0);
  await tt.place(page, "S6", 3);
  await expect(page.getByTestId("prompt")).toHaveText("That’s it!");
});

test("a tutorial corrects a wrong move, and can be skipped", async ({ page }) => {
  await page.goto("#/bluff/learn");
  await page.getByTestId("lesson-next").click();
  await bluffing.play(page, "King");
  await expect(aid(page)).toContainText("Not quite. Play Seven, Seven as Seven.");
  await expect(page.getByTestId("confirm")).toHaveText("Play 2 cards as 7");
  await link(page, "Skip").click();
  await expect(page.getByTestId("start")).toBeVisible();

  await expect(page.getByTestId("lesson-offer")).toHaveCount(0);
  await link(page, "Learn to play").click();
  await expect(aid(page)).toContainText("Get rid of all your cards");
});

test("the rules have pictures and house rulings, and print by themselves", async ({ page }) => {
  for (const game of Object.keys(GAMES)) {
    await page.goto(`#/${game}/rules`);
    await expect(page.locator("figure :is(.card-face, .dial)").first()).toBeVisible();
    await expect(page.locator(".rulings li").first()).toHaveText(/^House/);
  }
  await page.goto("#/take-time");
  await button(page, /^Rules$/).click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible, a:visible, input:visible")).toHaveCount(0);
  await expect(page.locator(".rulings li").last()).toHaveCSS("color", "rgb(0, 0, 0)");
  const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
  expect(pages.length).toBeGreaterThan(2);
});

test("a hint gives a move and its reason, and a pass with one earns one medal", async ({
  page,
}) => {
  const attempt = tt.passing("1-1", 2);
  await tt.startCampaign(page, 2);
  await tt.rig(page, attempt);
  await tt.endDiscussion(page);
  await lift(page, 0);
  await page.getByTestId("hint").click();
  await expect(aid(page)).toHaveText(/^(Not me|Place \w+.\d+ in segment \d, face\s\w+)\. \w.+\.$/);
  // Two people have been shown no plan of the bots'.
  await expect(aid(page)).not.toContainText(/plan|target/);
  await expectToFit(page);
  // The next player sees nothing of it.
  await button(page, /^Not me$/).click();
  await expect(aid(page)).toBeEmpty();
  await lift(page, 1);
  await expect(aid(page)).toBeEmpty();
  await expect(page.locator("[data-testid=table] [aria-pressed=true]")).toHaveCount(0);

  await tt.editSave(page, tt.CAMPAIGN, ({ sitting }) => {
    sitting.table.game.phase = { discussion: 3 };
  });
  await tt.pass(page, "1-1");
  await tt.openMap(page);
  await expect(tt.mapStop(page, "1-1")).toContainText("1 medal");
});

for (const [game, choices] of sample(
  Object.entries({ "time-bluff": ["One round"], office: [] }),
  0,
)) {
  test(`each hint in ${game} can be played as it stands`, async ({ page }) => {
    await bluffing.deal(page, game, { choices });
    const [hint, result] = [page.locator("[data-testid=hint]:enabled"), page.getByTestId("result")];
    const buttons = { Call: "Bluff!", Believe: /^Believe$/, Pass: /^Pass$/ };
    for (let moves = 0; moves < 12; moves++) {
      await hint.or(result).waitFor();
      if (await result.count()) break;
      await hint.click();
      await expect(aid(page)).toHaveText(/[.”] \w.+\.$/);
      const name = buttons[(await aid(page).textContent()).match(/^\w+/)[0]];
      await (name ? button(page, name) : page.getByTestId("confirm")).click();
      // If that move has ended the game, the hint's place has gone too.
      await expect(aid(page).locator("p")).toHaveCount(0);
    }
    const { sitting } = JSON.parse(await stored(page, `tell-time:${game}:1`)).data;
    expect(sitting.is_hinted).toBe(true);
  });
}
