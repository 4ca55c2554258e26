// What comes after a game: reviews, replays and statistics.
import { installAutopilot } from "./support/autopilot.js";
import * as bluffing from "./support/bluffing.js";
import { expectAccessible, expectToFit, lift } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, link, stored, test } from "./support/test.js";

const story = (page) => page.getByTestId("story");
const hands = (page) => page.locator(".held-cards li");

test("the result names the worst move, and the review opens there to try it again", async ({
  page,
}) => {
  await tt.startCampaign(page, 2);
  await tt.fail(page, "1-1");
  const saved = await stored(page, tt.CAMPAIGN);
  await expect(page.getByTestId("cause")).toHaveText(
    /^One move cost the most\. \w+ put .+ in segment 1\. That raised a risk: segment .+ better/,
  );
  await button(page, "Review").click();
  const [commentary, slider] = [
    page.getByTestId("commentary"),
    page.getByLabel("Move", { exact: true }),
  ];
  await expect(commentary.locator(".mistake")).toContainText(/risk: segment.+better/);
  await expect(commentary).not.toContainText("%");
  await expect(page.locator(".spot.better")).toHaveCount(1);
  await expect(page.locator(".point")).toHaveCount(13);
  await expectAccessible(page);
  await page.getByTestId("show-odds").click();
  await expect(page.getByTestId("odds")).toHaveText(/about \d+%\. The better move had \d+%\.$/);
  const number = Number(await slider.inputValue());
  await button(page, "Try it again").click();
  await expect(page.getByTestId("table")).toBeVisible();
  await expect(page.locator(".spot")).toHaveCount(number - 1);
  await link(page, "Back").click();
  await button(page, "Review").click();
  await expect(slider).toHaveValue(`${number}`);
  await page.getByLabel("Show the game").selectOption("As Ann saw it");
  await page.evaluate(installAutopilot);
  await page.getByTestId("try-again").click();
  await expect(page.getByText("Just for practice")).toBeVisible();
  await expect.poll(() => page.locator(".spot").count()).toBeGreaterThanOrEqual(number - 1);
  await page.evaluate(() => window.playOut());
  await link(page, "Go back").click();
  await expect(page.getByText("Attempt 1 · Awakening")).toBeVisible();
  expect(await stored(page, tt.CAMPAIGN)).toBe(saved);
});

test("among bots, a review explains their good moves, and gives only the person's accuracy", async ({
  page,
}) => {
  await tt.startCampaign(page);
  await tt.endDiscussion(page);
  for (let turn = 0; turn < 4; turn++) await tt.playTurn(page, 1);
  await expect(page.getByTestId("cause")).toContainText("One move cost the most.");
  await button(page, "Review").click();
  const slider = page.getByLabel("Move", { exact: true });
  await expect(slider).not.toHaveValue("12");
  await slider.fill("12");
  await expect(page.getByTestId("why")).toHaveCount(1);
  await page.getByTestId("show-odds").click();
  await expect(page.getByTestId("odds").getByText("accuracy")).toHaveText([/^You: \d+% accuracy$/]);
});

test("a review that the worker cannot finish says so", async ({ page, host }) => {
  const worker = "onmessage = ({ data }) => postMessage({ id: data.id, action: 'null' })";
  await page.route(`${host.url}**/think.js`, (route) =>
    route.fulfill({ contentType: "text/javascript", body: worker }),
  );
  await tt.startCampaign(page, 2);
  await tt.fail(page, "1-1");
  await button(page, "Review").click();
  await expect(page.getByTestId("commentary")).toContainText("could not be judged");
});

test("a Take Time replay shows all cards, or only what one seat saw", async ({ page }) => {
  const { moves } = tt.passing("1-1", 2);
  await tt.startCampaign(page, 2);
  await tt.pass(page, "1-1");
  await page.goto("#/history");
  await link(page, /^Clock 1-1 · Passed/).click();
  await page.getByLabel("Move", { exact: true }).fill("0");
  await expect(hands(page).locator(".front")).toHaveCount(12);
  await button(page, "Next move").click();
  await expect(story(page)).toContainText(`Face down: ${tt.cardName(moves[0].card)}.`);
  await expect(page.locator(".spot .value").first()).toHaveText(moves[0].card.slice(1));

  await page.getByLabel("Show the game").selectOption({ index: 2 - moves[0].seat });
  await expect(hands(page).locator(".front")).toHaveCount(4);
  await expect(story(page)).not.toContainText("Face down:");
  await expect(page.locator(".spot:not(.better) .value")).toHaveCount(0);
  await page.getByLabel("Move", { exact: true }).fill("12");
  await expect(page.locator(".spot .card.up")).toHaveCount(12);
  await button(page, "Previous move").click();
  await expect(page.locator(".spot .card.up")).toHaveCount(0);
});

test("a replay marks every lie and ends with the awards, which the statistics count", async ({
  page,
}) => {
  await bluffing.deal(page, "bluff", { people: 3, choices: ["American rules"] });
  await bluffing.rig(page, "bluff", ["1s 9h", "5s 5h 6s", "*"]);
  const turn = async (seat, card, caller) => {
    await lift(page, seat);
    await bluffing.play(page, card);
    await (caller ? bluffing.callAs(page, caller) : button(page, "Nobody calls").click());
  };
  await turn(0, "Ace");
  await turn(1, "Five", "Cal");
  await turn(2, "Three", "Ben");
  await turn(0, "Nine");
  await expect(page.getByTestId("stage")).toContainText(
    "Ann finished on a lie, and nobody called it! Lies at the whole table: 2. Caught: 1.",
  );
  await page.getByTestId("replay").click();
  await button(page, "Next key moment").click();
  await expect(story(page)).toHaveText(/caught by Cal.*Ben claimed 1 Two. Face down: Five/);
  await button(page, "Next key moment").click();
  // Ben called a player who held nearly every card.
  await expect(story(page)).toHaveText(/Cal claimed 1 Three/);
  await button(page, "Next key moment").click();
  await expect(story(page)).toHaveText(/nobody caught it.*Ann claimed 1 Four. Face down: Nine/);
  await expectAccessible(page);
  await page.getByLabel("Show the game").selectOption("As Ben saw it");
  await expect(story(page)).toHaveText("Ann claimed 1 Four.");
  // Cal held all the Fours, and let the last card stand.
  await page.getByLabel("Show the game").selectOption("As Cal saw it");
  await expect(page.getByTestId("against-odds")).toContainText("Cal should have called");
  await button(page, "To the end").click();
  await expect(page.getByTestId("awards").locator("dd")).toHaveText([
    "Ann, Ben: 1 lie",
    "Ann: 1 lie not caught",
    "Cal: right 1 time in 1",
  ]);

  await button(page, "Previous move").click();
  await page.getByTestId("try-again").click();
  await expect(page.getByTestId("table")).toBeVisible();
  await link(page, "Back").click();
  await expect(page.getByTestId("result")).toBeVisible();

  // A reload at the result counts nothing twice.
  await page.reload();
  await expect(page.getByTestId("result")).toBeVisible();
  await page.goto("#/history");
  await button(page, "All the numbers").click();
  const row = page.getByRole("row", { name: /^Ann/ }).getByRole("cell");
  await expect(row).toHaveText(["1", "100%", "50%", "0%", "–"]);
  await expectAccessible(page);
  await link(page, /^Bluff · Won by Ann/).click();
  await expect(page.getByTestId("theatre")).toBeVisible();
  await expectToFit(page);
  const address = page.url();

  await page.goto("#/history");
  await button(page, "All the numbers").click();
  await button(page, "Delete all results and replays").click();
  await button(page, /^Delete$/).click();
  await expect(page.getByText("Finish a game")).toBeVisible();
  await page.goto(address);
  await expect(page.getByText("This replay isn’t in this browser")).toBeVisible();
});

test("only the latest 30 games are kept, and a damaged one says so", async ({ page }) => {
  await page.goto("#/history");
  await expect(page.getByText("Finish a game")).toBeVisible();
  await page.evaluate(async () => {
    const boot = document.querySelector("script[type=module]").src;
    const archive = await import(new URL("archive.js", boot).href);
    for (let id = 0; id < 31; id++) {
      archive.keep(`office:${id}`, "{}", '{"version":1,"data":{"lineup":[]}}', 30);
      await new Promise((resume) => archive.list(() => setTimeout(resume, 2)));
    }
  });
  await page.goto("#/office/replay/0");
  await expect(page.getByText("This replay isn’t in this browser")).toBeVisible();
  await page.goto("#/office/replay/1");
  await expect(page.getByText("missing or wrong value at “data.is_partial”")).toBeVisible();
});

test("Rebirth opens on the map, and is played under all six handicaps", async ({ page }) => {
  await page.addInitScript(installAutopilot);
  await tt.startCampaign(page);
  await tt.openMap(page);
  await expect(page.getByTestId("rebirth")).toHaveCount(0);
  await tt.openRebirth(page);
  await button(page, "Choose a clock and challenges").click();
  for (const handicap of await page.locator(".handicap .switch").all()) await handicap.click();
  await page.getByLabel("Clock").selectOption("Clock 4-1");
  await expect(button(page, "Solar first")).toHaveAttribute("aria-pressed", "false");
  await page.getByLabel("Clock").selectOption("Plain clock");
  await button(page, "2 and 5").click();
  await expectAccessible(page);
  await page.getByTestId("reborn").click();

  await expect(page.locator(".handicaps .glyph")).toHaveCount(6);
  await expect(page.getByTestId("allowance")).toContainText("plays left: 1");
  await expect(tt.segment(page, 5)).toContainText("Blocked.");
  await tt.endDiscussion(page);
  await expect(page.getByTestId("confirm")).toHaveText("Pass a card");
  await page.locator(".hand .playable").first().click();
  await expect(page.getByTestId("confirm")).toHaveText(/^Pass \w+ \d+, face down$/);
  await page.getByTestId("confirm").click();
  await expect(page.getByTestId("prompt")).toHaveText("Tap where the passed card should go");
  await page.reload();
  await expect(page.getByTestId("passed")).toBeVisible();
  await expectToFit(page);
  await page.evaluate(() => window.playOut());
  await expect(button(page, "Change challenges")).toBeVisible();
  await tt.openMap(page);
  await expect(page.getByText("39 of 40 passed")).toBeVisible();
  await page.goto("#/history");
  await page.getByText("All the numbers").click();
  await expect(
    page
      .getByRole("row", { name: /^Rebirth/ })
      .getByRole("cell")
      .first(),
  ).toHaveText("1");
});
