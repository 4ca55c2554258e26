// Building a clock, and what can be done with one.
import { installAutopilot } from "./support/autopilot.js";
import { expectAccessible } from "./support/table.js";
import { segment } from "./support/take-time.js";
import { button, expect, link, test } from "./support/test.js";

async function add(page, number, symbol) {
  await segment(page, number).click();
  await page.getByTestId("add").click();
  await button(page.getByRole("dialog"), symbol).click();
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(installAutopilot);
  await page.goto("#/take-time");
  await link(page, "Clock workshop").click();
});

test("a clock is built, rated, kept, sent, printed and played", async ({ page }) => {
  await add(page, 3, /must add up to/);
  await page.getByRole("combobox", { name: "From", exact: true }).selectOption("14");
  await expect(page.getByTestId("rules")).toContainText(
    "Segment 3 must add up to between 14 and 14.",
  );
  await button(page, "Undo").click();
  await expect(page.getByTestId("rules")).toContainText(
    "Segment 3 must add up to between 8 and 12.",
  );
  await expect(page.getByTestId("rating")).toContainText(
    /\d+%passAbout as hard as Clock .*tried it \d+ times/,
    { timeout: 60_000 },
  );
  await page.getByLabel("Name of the clock").fill(" <b>Owl</b> ");
  await page.getByTestId("keep").click();
  await page.reload();
  await expect(page.getByTestId("keep")).toHaveText("Saved");
  await expectAccessible(page);

  await page.emulateMedia({ media: "print" });
  const { width } = await page.getByTestId("print").locator(".dial").boundingBox();
  expect(Math.round((width / 96) * 25.4)).toBe(160);
  await expect(page.getByTestId("editor")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  await page.getByTestId("send").click();
  await expect(page.getByRole("img", { name: /QR/ })).toBeVisible();
  const address = await page.getByTestId("link").inputValue();
  await page.evaluate(() => localStorage.removeItem("tell-time:take-time:workshop"));
  await page.goto(address);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Owl</b>");
  await expect(page.getByTestId("keep")).toBeEnabled();
  await page.getByTestId("play").click();
  await page.getByTestId("start").click();
  await expect(page.getByRole("banner")).toContainText("<b>Owl</b>Clock workshop");
  await link(page, "Back").click();
  await link(page, /^Take Time practice/).click();
  await page.evaluate(() => window.playOut());
  await button(page, "Play again").click();
  await expect(segment(page, 3)).toContainText("must add up to between 8 and 12");
});

test("a contradiction is named, and its clock still comes to a verdict", async ({ page }) => {
  await page.getByLabel("Start from").selectOption("Clock 5-1");
  await add(page, 2, /you draw an extra card/);
  await expect(page.getByTestId("conflicts")).toContainText(
    /contradict.*exactly two cards.*you draw/,
  );
  await expect(page.getByTestId("editor")).toContainText("impossible");
  await page.getByTestId("play").click();
  await expect(page.getByRole("dialog")).toContainText("you won’t be able to pass it");
  await page.getByTestId("start").click();
  await page.evaluate(() => window.playOut());
  await expect(page.getByTestId("result")).toHaveAttribute("data-passed", "false");
});

test("an edit that could leave no move is refused, and a surprise can be undone", async ({
  page,
}) => {
  await page.getByLabel("Start from").selectOption("Clock 10-4");
  for (const number of [1, 2, 3, 4]) await add(page, number, /while the lock is on it/);
  await expect(page.getByTestId("editor")).toContainText("leave a player stuck");
  const rules = await page.getByTestId("rules").textContent();
  // How many ideas it takes is a matter of luck, so the test brings its own.
  await page.evaluate(() => {
    let seed = 0;
    crypto.getRandomValues = (bytes) => bytes.fill(0).fill(++seed, 0, 1);
  });
  await button(page, "Surprise me").click();
  await button(page, /^Gentle/).click();
  await expect(page.getByRole("dialog")).toBeHidden({ timeout: 90_000 });
  await expect(page.getByTestId("percent")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByTestId("rules")).toHaveText(rules);
});

test("a design that has made way for another can be got back after leaving", async ({ page }) => {
  await add(page, 3, /must add up to/);
  await page.getByLabel("Start from").selectOption("Clock 5-1");
  await page.reload();
  await page.getByTestId("earlier-drafts").getByRole("button").first().click();
  await expect(page.getByTestId("rules")).toContainText(
    "Segment 3 must add up to between 8 and 12.",
  );
});

test("a sent clock is on the bench after its game, and can be kept beside one of its name", async ({
  page,
}) => {
  await add(page, 3, /must add up to/);
  await page.getByLabel("Name of the clock").fill("Owl");
  await page.getByTestId("send").click();
  const address = await page.getByTestId("link").inputValue();
  await button(page, "Close").click();
  await add(page, 2, /you draw an extra card/);
  await page.getByTestId("keep").click();

  await page.goto(address);
  await page.getByTestId("play").click();
  await page.getByTestId("start").click();
  await link(page, "Back").click();
  await expect(page.getByTestId("rules")).toContainText(
    "Segment 3 must add up to between 8 and 12.",
  );
  await expect(page.getByTestId("rules")).not.toContainText("draw");
  await page.getByTestId("keep").click();
  await button(page, "Keep both").click();
  await expect(page.getByTestId("shelf").getByRole("listitem")).toHaveCount(2);
});
