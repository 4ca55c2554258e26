// What comes after a game: the solver, replays and statistics.
import { installAutopilot } from "./support/autopilot.js";
import * as bluffing from "./support/bluffing.js";
import { expectAccessible, expectToFit, lift } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, link, test } from "./support/test.js";

const story = (page) => page.getByTestId("story");
const hands = (page) => page.locator(".held-cards li");

test("the solver finds the move that lost a winnable deal, and shows a pass", async ({ page }) => {
  await tt.startCampaign(page, 2);
  await tt.fail(page, "1-1");
  await button(page, "Winnable: see how").click();
  // Segment 1 takes one Solar card, and got them all.
  const [{ card }] = tt.passing("1-1", 2).moves;
  const lostAt = card.startsWith("L") ? "1" : "[12]";
  await expect(page.getByTestId("account")).toContainText(new RegExp(`lost at move ${lostAt},`));
  await expect(page.locator(".spot.marked")).toHaveCount(11);
  await expect(page.locator(".shade.broken")).toHaveCount(0);
  await expectToFit(page);
  await expectAccessible(page);
  await page.getByTestId("winnable").click();
  await expect(page.locator(".shade.broken")).toHaveCount(6);
});

test("the solver says when no way passes, or when it has no answer", async ({ page, host }) => {
  const suit = (letter) => Array.from({ length: 12 }, (_, value) => `${letter}${value + 1}`);
  const deck = [...suit("L"), ...suit("S")];
  const moves = deck.slice(0, 12).map((_, turn) => {
    const seat = turn % 2;
    return { seat, card: deck[6 * seat + (turn >> 1)], segment: 1 + (turn >> 1) };
  });
  await tt.startCampaign(page, 2);
  await tt.playCase(page, { clock: "1-1", players: 2, deck, moves });
  await button(page, "Not winnable").click();
  await expect(page.getByTestId("account")).toContainText("no way of playing this deal passes");

  const worker = "onmessage = ({ data }) => postMessage({ id: data.id, action: '\"OutOfTime\"' })";
  await page.route(`${host.url}**/think.js`, (route) =>
    route.fulfill({ contentType: "text/javascript", body: worker }),
  );
  await page.reload();
  await button(page, "Was it winnable?").click();
  await expect(page.getByTestId("account")).toContainText("ran out of time");
});

test("a Take Time replay shows all cards, or only what one seat saw", async ({ page }) => {
  const { moves } = tt.passing("1-1", 2);
  await tt.startCampaign(page, 2);
  await tt.pass(page, "1-1");
  await page.goto("#/history");
  await link(page, /^Clock 1-1 · Passed/).click();
  await expect(hands(page).locator(".front")).toHaveCount(12);
  await button(page, "One move on").click();
  await expect(story(page)).toContainText(`Face down: ${tt.cardName(moves[0].card)}.`);
  await expect(page.locator(".spot .value").first()).toHaveText(moves[0].card.slice(1));

  await page.getByLabel("Whose view").selectOption({ index: 2 - moves[0].seat });
  await expect(hands(page).locator(".front")).toHaveCount(4);
  await expect(story(page)).not.toContainText("Face down:");
  await expect(page.locator(".spot .value")).toHaveCount(0);
  await button(page, "To the end").click();
  await expect(page.locator(".spot .card.up")).toHaveCount(12);
  await button(page, "One move back").click();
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
  await page.getByTestId("replay").click();
  await button(page, "Next lie").click();
  await expect(story(page)).toHaveText(/caught by Cal.*Ben claimed 1 × Two. Face down: Five/);
  await button(page, "Next lie").click();
  await expect(story(page)).toHaveText(/not caught.*Ann claimed 1 × Four. Face down: Nine/);
  await expectAccessible(page);
  await page.getByLabel("Whose view").selectOption("As Ben saw it");
  await expect(story(page)).toHaveText("Ann claimed 1 × Four.");
  await button(page, "To the end").click();
  await expect(page.getByTestId("awards").locator("dd")).toHaveText([
    "Ann, Ben: 1 lie",
    "Ann: 1 lie not caught",
    "Cal: 1 right call of 1",
  ]);

  // A reload at the result counts nothing twice.
  await page.reload();
  await expect(page.getByTestId("result")).toBeVisible();
  await page.goto("#/history");
  const row = page.getByRole("row", { name: /^Ann/ }).getByRole("cell");
  await expect(row).toHaveText(["1", "100%", "50%", "0%", "–"]);
  await expectAccessible(page);
  await link(page, /^Bluff · Won by Ann/).click();
  await expect(page.getByTestId("theatre")).toBeVisible();
  await expectToFit(page);
  const address = page.url();

  await page.goto("#/history");
  await button(page, "Clear replays and statistics").click();
  await button(page, "Delete").click();
  await expect(page.getByText("Finish a game")).toBeVisible();
  await page.goto(address);
  await expect(page.getByText("There is no such replay")).toBeVisible();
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
  await expect(page.getByText("There is no such replay")).toBeVisible();
  await page.goto("#/office/replay/1");
  await expect(page.getByText("missing or wrong value at “data.is_partial”")).toBeVisible();
});

test("Rebirth opens on the map, and is played under all six handicaps", async ({ page }) => {
  await page.addInitScript(installAutopilot);
  await tt.startCampaign(page);
  await tt.openMap(page);
  await expect(page.getByTestId("rebirth")).toHaveCount(0);
  await tt.openRebirth(page);
  await button(page, "Choose a clock and handicaps").click();
  for (const handicap of await page.locator(".handicap .switch").all()) await handicap.click();
  await page.getByLabel("Clock").selectOption("Clock 4-1 · Roar");
  await expect(button(page, "Solar first")).toHaveAttribute("aria-pressed", "false");
  await page.getByLabel("Clock").selectOption("Plain clock");
  await button(page, "2 and 5").click();
  await expectAccessible(page);
  await page.getByTestId("reborn").click();

  await expect(page.locator(".handicaps .glyph")).toHaveCount(6);
  await expect(page.getByTestId("allowance")).toContainText("1 face-up left");
  await expect(tt.segment(page, 5)).toContainText("Blocked.");
  await tt.endDiscussion(page);
  await expect(page.getByTestId("confirm")).toHaveText("Pass a card");
  await page.locator(".hand .playable").first().click();
  await expect(page.getByTestId("confirm")).toHaveText(/^Pass \w+ \d+, face down$/);
  await page.getByTestId("confirm").click();
  await expect(page.getByTestId("prompt")).toHaveText("Tap a segment for the passed card");
  await page.reload();
  await expect(page.getByTestId("passed")).toBeVisible();
  await expectToFit(page);
  await page.evaluate(() => window.playOut());
  await expect(button(page, "Change handicaps")).toBeVisible();
  await tt.openMap(page);
  await expect(page.getByText("39 of 40 passed")).toBeVisible();
  await page.goto("#/history");
  await expect(
    page
      .getByRole("row", { name: /^Rebirth/ })
      .getByRole("cell")
      .first(),
  ).toHaveText("1");
});
