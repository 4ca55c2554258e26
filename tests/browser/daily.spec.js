// The daily challenge, on a clock and in time zones of the test's choosing.
import { installAutopilot } from "./support/autopilot.js";
import { expectAccessible, expectToFit, heldCards } from "./support/table.js";
import { endDiscussion } from "./support/take-time.js";
import { button, expect, link, test } from "./support/test.js";

test.use({ timezoneId: "Pacific/Auckland" });

const playOut = (page) => page.evaluate(() => window.playOut());
/** Sets the date, and leaves the timers running. */
const setDate = (page, local) => page.clock.setSystemTime(new Date(`${local}+13:00`));
const streak = (page) => page.getByTestId("streak").locator("dd").first();

async function hand(page) {
  await expect(heldCards(page)).toHaveCount(4);
  const names = await heldCards(page).locator(".label").allTextContents();
  return names.map((name) => name.replace(/olar |unar /, "")).sort();
}

test.beforeEach(({ page }) => page.addInitScript(installAutopilot));

test("the local date's deal is played once, through a reload and midnight", async ({ page }) => {
  await setDate(page, "2027-01-01T08:00");
  await page.goto("./");
  await link(page, /^Daily challenge/).click();
  await expect(page.getByRole("banner")).toContainText("January 1, 2027");
  await expectAccessible(page);
  await page.getByTestId("start").click();
  await endDiscussion(page);
  // As tests/fixtures/daily.txt has it, though it is still December in most of the world.
  const dealt = "L8 S3 S5 S7".split(" ");
  expect(await hand(page)).toEqual(dealt);
  await expect(page.getByTestId("hint")).toHaveCount(0);

  await setDate(page, "2027-01-02T00:01");
  await page.goto("#/daily");
  await page.reload();
  await expect(page.getByText("First finish your puzzle from Friday")).toBeVisible();
  await page.getByTestId("start").click();
  expect(await hand(page)).toEqual(dealt);
  await playOut(page);
  await page.reload();
  await expect(page.getByTestId("result")).toContainText(/\d+% accuracy/, { timeout: 60_000 });
  await expectToFit(page);
  await expect(page.getByTestId("start")).toHaveText("Play puzzle 2: Tricky");

  await link(page, "Back").click();
  await expect(page.getByTestId("to-share")).toHaveText(
    /^Take Time · Daily challenge 366\s+[✅❌] [🟩🟨🟥]{4}\s+⬜\s+⬜\s+[01] of 1 passed · \d+% accuracy$/u,
  );
  await expect(page.getByTestId("par")).toHaveText(/^Par: bots pass \d+%/);
  await expect(streak(page)).toHaveText("1");
  await expectAccessible(page);
});

test("a friend's result is shown beside one's own, and stays", async ({ page }) => {
  await setDate(page, "2027-01-01T12:00");
  await page.goto("#/daily/2027-01-01/P94bbfb-F61bmbb-X");
  const friends = page.getByTestId("friends");
  await expect(friends).toContainText(
    /You.*Not played yet.*Your friend.*Passed\s*(best\s*){2}fair\s*best.*1 of 2 passed/,
  );
  await expect(page.getByTestId("par")).toHaveCount(0);
  await page.goto("#/daily/2027-01-01/P94bbfb-F6");
  await expect(page.getByRole("alert")).toContainText("the link was cut short");
  await page.goto("#/daily");
  await expect(friends.getByText("Your friend")).toHaveCount(1);
  await expectAccessible(page);
});

test("the calendar opens earlier days and no later one, and the page follows the date", async ({
  page,
}) => {
  await setDate(page, "2027-02-02T23:00");
  await page.goto("#/daily");
  await expect(page.getByTestId("calendar").getByRole("link")).toHaveCount(2);
  await setDate(page, "2027-02-03T00:01");
  await expect(page.getByRole("banner")).toContainText("February 3");

  await page.goto("#/daily/2027-02-04");
  await expect(page.getByText("That day hasn’t come yet")).toBeVisible();
  await expect(page.getByTestId("start")).toHaveCount(0);
  await button(page, "Previous month").click();
  // The page of the day before no longer watches the date, or it would turn the calendar back.
  await page.clock.runFor(2000);
  await link(page, /January 9, 2027/).click();
  await page.getByTestId("start").click();
  await playOut(page);
  await link(page, "Back").click();
  await expect(link(page, /January 9, 2027 · [01] of 1 passed/)).toBeVisible();
  await expect(streak(page)).toHaveText("0");
});

test("a day from before the calendar has a message, and no deal", async ({ page }) => {
  await page.goto("#/daily/0001-01-01");
  await expect(page.getByText("The daily challenge begins on")).toBeVisible();
  await expect(page.getByTestId("start")).toHaveCount(0);
});
