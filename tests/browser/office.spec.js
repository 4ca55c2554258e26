import * as shed from "./support/bluffing.js";
import { cutOff, expectAccessible, expectToFit, lift, stopClock } from "./support/table.js";
import { button, expect, test } from "./support/test.js";

const prompt = (page) => page.getByTestId("prompt");

test("one person with bots plays to a win", async ({ page }) => {
  test.setTimeout(600_000);
  await shed.deal(page, "office");
  await shed.playToTheEnd(page, (control) => control.click());
  const tally = page.getByTestId("wins").getByRole("listitem").filter({ hasText: "1 of 3 wins" });
  const winner = (await tally.textContent()).replace("1 of 3 wins", "");
  await expect(page.getByTestId("result")).toContainText(
    winner === "You" ? "You escape the office" : `${winner} escapes the office`,
  );
});

test("the last hired starts, whoever is removed above them", async ({ page }) => {
  await shed.deal(page, "office", { people: 4, choices: [/^Cal$/, "Remove seat 1"] });
  await expect(prompt(page)).toHaveText("Pass the device to Cal");
});

test("a discard keeps the turn, a special matches, and the finish has to be honest", async ({
  page,
}) => {
  await shed.deal(page, "office", { people: 2 });
  await shed.rig(page, "office", ["1 3", "2 1-2-4"]);
  await lift(page, 0);
  await shed.stack(page, "Badge").click();
  await shed.stack(page, "Key").click();
  await expect(prompt(page)).toHaveText("You can’t bluff with your last cards");
  await shed.play(page, "Key");
  await button(page, "Nobody calls").click();

  await lift(page, 1);
  await button(page, "Clear pile").click();
  await button(page, "Throw away 1 card").click();
  await expect(page.getByTestId("claim")).toContainText("Play: Coffee");
  await expect(button(page, /^Pass$/)).toBeVisible();
  await button(page, "All that match").click();
  await expect(page.getByTestId("notes")).toContainText(
    "any one of its items: Badge / Coffee / Phone.",
  );
  await button(page, "Play 2 cards as Coffee").click();
  await expect(page.getByTestId("result")).toContainText("Ben escapes the office");
  await expect(page.getByTestId("pile").locator(".is-up .card-face")).toHaveCount(2);
  await expectAccessible(page);
});

test("party mode gives the loser of a call a forfeit from the table's list", async ({ page }) => {
  await page.goto("#/office");
  await button(page, "Customise").click();
  await expect(button(page, /^Party mode/)).toHaveAttribute("aria-pressed", "false");
  await button(page, /^Party mode/).click();
  await expect(button(page, /take a sip/)).toHaveAttribute("aria-pressed", "false");
  await button(page, "Edit the forfeits").click();
  const list = page.getByRole("dialog").getByRole("textbox");
  await expect(list).toHaveValue(/hold music/);
  await list.fill("x".repeat(101));
  await page.mouse.click(5, 5);
  await expect(page.getByRole("dialog")).toContainText("up to 100 characters");
  await list.fill(`\n <i>Sing</i>${" and sing".repeat(9)} \n`);
  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, "Save this list").click();

  await shed.deal(page, "office", { people: 3 });
  await shed.rig(page, "office", ["1 3", "2", "4"]);
  await lift(page, 0);
  await shed.play(page, "Key");
  await shed.callAs(page, "Cal");
  await expect(page.getByTestId("notes")).toContainText("Forfeit for Ann: <i>Sing</i>");
  expect(await cutOff(page, ".notes")).toEqual([]);
  await expectToFit(page);
  await button(page, "Done!").click();
  await expect(prompt(page)).toHaveText("Pass the device to Cal");
});

test("twelve players fit a small phone without overlapping", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await shed.deal(page, "office", { choices: [...Array(8).fill("Add a bot"), /^Vega$/] });
  await expect(button(page, /^(Believe$|Play cards$)/)).toBeVisible();
  await expectToFit(page);
  await expectAccessible(page);
  const boxes = await page
    .locator(".chair")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const overlap = (a, b) =>
    a !== b &&
    a.left < b.right - 1 &&
    b.left < a.right - 1 &&
    a.top < b.bottom - 1 &&
    b.top < a.bottom - 1;
  expect(boxes).toHaveLength(12);
  expect(boxes.filter((one) => boxes.some((other) => overlap(one, other)))).toEqual([]);
});

test.describe("on a clock that the test winds", () => {
  test.use({ speed: "normal", reducedMotion: "reduce" });

  test("the boss key hides, retitles and pauses the game until it is pressed again", async ({
    page,
  }) => {
    await stopClock(page);
    await shed.deal(page, "office", { choices: [/^Vega$/] });
    const icon = page.locator("link[rel=icon]");
    const before = await shed.savedRound(page, "office");
    for (const [hide, show] of [
      [() => page.keyboard.press("b"), () => page.keyboard.press("b")],
      [() => page.keyboard.press("Escape"), () => page.keyboard.press("Escape")],
      [() => button(page, "Hide the game").click(), () => button(page, "Close notes").click()],
    ]) {
      await hide();
      await page.reload();
      await expect(page.getByTestId("table")).toBeHidden();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Weekly meeting notes");
      await expect(page).toHaveTitle("Weekly meeting notes");
      await expect(icon).toHaveAttribute("href", "notes.svg");
      await page.clock.runFor(120_000);
      await show();
      await expect(page).toHaveTitle("Tom’s Office · Tell Time");
      await expect(icon).toHaveAttribute("href", "icon.svg");
    }
    expect(await shed.savedRound(page, "office")).toEqual(before);
    await page.clock.runFor(1100);
    await expect.poll(() => shed.savedRound(page, "office")).not.toEqual(before);
  });
});

test("a special that was tapped out of turn stays chosen only if it is true", async ({ page }) => {
  await shed.deal(page, "office", { people: 2 });
  await shed.rig(page, "office", ["1 3 3", "1 2-3-5 6"]);
  await lift(page, 0);
  await shed.play(page, "Badge");
  await button(page, "Menu").click();
  await button(page, "Let a bot play for Ann").click();
  await button(page, "See my cards").click();
  await button(page, /^Ben$/).click();
  await shed.stack(page, "Badge").click();
  await shed.stack(page, "Coffee / Key / Stapler").click();
  await button(page, /^Believe$/).click();
  await expect(page.getByTestId("confirm")).toHaveText("Play 1 card as Badge");
  await expect(prompt(page)).toHaveText("You will be telling the truth");
});
