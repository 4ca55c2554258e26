// Tutorials, rules and hints.
import * as bluffing from "./support/bluffing.js";
import { followLesson } from "./support/lesson.js";
import { sample } from "./support/sweep.js";
import { expectAccessible, expectToFit, lift } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, link, stored, test } from "./support/test.js";

const GAMES = { "take-time": 9, "time-bluff": 8, bluff: 9, office: 10 };
const aid = (page) => page.getByTestId("aid");

for (const [game, texts] of sample(Object.entries(GAMES), 0, 3)) {
  test(`the ${game} tutorial is offered once, and is played to a win`, async ({ page }) => {
    await page.goto(`#/${game}`);
    await link(page.getByTestId("lesson-offer"), "Play the tutorial").click();
    await expect(aid(page)).not.toBeEmpty();
    await expectAccessible(page);
    expect(await followLesson(page, () => expectToFit(page))).toBe(texts);
    await expect(page.getByTestId("result")).toContainText("Well played!");
    await link(page, "Set up a game").click();
    await expect(page.getByTestId("start")).toBeVisible();
    await expect(page.getByTestId("lesson-offer")).toHaveCount(0);
    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(keys.filter((key) => !/(settings|lessons|stamp)$/.test(key))).toEqual([]);
  });
}

test("a tutorial corrects a wrong move, and can be skipped or turned down", async ({ page }) => {
  await page.goto("#/bluff/learn");
  await page.getByTestId("lesson-next").click();
  await bluffing.play(page, "King");
  await expect(aid(page)).toContainText("Not this time. Play Seven, Seven as Seven.");
  await expect(page.getByTestId("confirm")).toHaveText("Play 2 cards as 7");
  await link(page, "Skip").click();
  await expect(page.getByTestId("start")).toBeVisible();

  await page.goto("#/office");
  await button(page, "No thanks").click();
  await page.reload();
  await button(page, /^Rules$/).click();
  await expect(page.getByTestId("lesson-offer")).toHaveCount(0);
  await link(page, "Play the tutorial").click();
  await expect(aid(page)).toContainText("no green cards");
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

test("a hint gives a move and its reason, and a pass with one is marked", async ({ page }) => {
  const attempt = tt.passing("1-1", 2);
  await tt.startCampaign(page, 2);
  await tt.rig(page, attempt);
  await tt.endDiscussion(page);
  await lift(page, 0);
  await page.getByTestId("hint").click();
  await expect(aid(page)).toHaveText(/^(Wait|Place \w+.\d+ at \d, face\s\w+)\. \w.+\.$/);
  // Two people have been shown no plan of the bots'.
  await expect(aid(page)).not.toContainText(/plan|target/);
  await expectToFit(page);
  // The next player sees nothing of it.
  await button(page, /^Wait$/).click();
  await expect(aid(page)).toBeEmpty();
  await lift(page, 1);
  await expect(aid(page)).toBeEmpty();
  await expect(page.locator("[data-testid=table] [aria-pressed=true]")).toHaveCount(0);

  await tt.editSave(page, tt.CAMPAIGN, ({ sitting }) => {
    sitting.table.game.phase = { discussion: 3 };
  });
  await tt.pass(page, "1-1");
  await tt.openMap(page);
  await expect(tt.mapStop(page, "1-1")).toContainText("Passed with hints");
});

for (const [game, choices] of sample(
  Object.entries({ "time-bluff": ["One round"], office: [] }),
  0,
)) {
  test(`each hint in ${game} can be played as it stands`, async ({ page }) => {
    await bluffing.deal(page, game, { choices });
    const [hint, result] = [page.locator("[data-testid=hint]:enabled"), page.getByTestId("result")];
    const buttons = { Call: "Bluff!", Believe: "I believe you", Pass: /^Pass$/ };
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
