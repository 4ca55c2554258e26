// From the home screen to a table.
import { installAutopilot } from "./support/autopilot.js";
import * as bluffing from "./support/bluffing.js";
import * as tt from "./support/take-time.js";
import { button, catalogue, expect, link, stored, test } from "./support/test.js";

const table = (page) => page.getByTestId("table");
const names = (page) => page.locator(".who .name");

test("a newcomer is at any table in two taps, and meets no text box", async ({ page }) => {
  for (const game of ["take-time", "time-bluff", "bluff", "office"]) {
    await page.goto("#/");
    await page.locator(`.tile[href="#/${game}"]`).click();
    await button(page, "Customise").click();
    await expect(button(page, "Add a bot")).toBeVisible();
    await expect(page.getByRole("textbox")).toHaveCount(0);
    await page.getByTestId("start").click();
    await expect(table(page)).toBeVisible();
    await expect(names(page).first()).toHaveText("You");
  }

  await page.goto("#/");
  await expect(link(page, /^Continue/)).toHaveText(/Escape Tom’s Office/);
  for (const entry of await page.locator(".tile, .entry").all())
    await expect(entry).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".tile, .entry")).toHaveCount(7);
});

test("after a finished game or a passed clock, Continue deals the next in one tap", async ({
  page,
}) => {
  await page.addInitScript(installAutopilot);
  await page.goto("./");
  await page.evaluate(() => window.playNew("office", "Easy"));
  await page.goto("#/");
  await link(page, /^Continue.*Next game/).click();
  await expect(page.getByTestId("hand")).toBeVisible();

  await tt.startCampaign(page, 2);
  await tt.pass(page, "1-1");
  await page.goto("#/");
  await link(page, /^Continue.*Clock 1-2/).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Clock 1-2");
  await page.goBack();
  await expect(page.locator(".tile")).toHaveCount(4);
});

test("Customise remembers its choices, and each way to play keeps its own game", async ({
  page,
}) => {
  await bluffing.deal(page, "bluff", { people: 3 });
  const shared = await stored(page, "tell-time:bluff:1");
  await link(page, "Back").click();
  await button(page, "Customise").click();
  await button(page, "American rules").click();
  await button(page, "Add a bot").click();
  await page.reload();
  await expect(page.getByText("You against 4 bots")).toBeVisible();
  await page.getByTestId("start").click();
  await expect(page.getByRole("banner")).toContainText("American rules");
  await expect(names(page)).toHaveCount(5);
  expect(await stored(page, "tell-time:bluff:1")).toBe(shared);

  await link(page, "Back").click();
  await link(page, "Round this device").click();
  await button(page, "Continue the game").click();
  await expect(names(page)).toHaveText(["Ann", "Ben", "Cal"]);
});

test("a group with the real box is never dealt into a table", async ({ page }) => {
  await page.goto("#/take-time/box");
  await page.getByTestId("start").click();
  await expect(page.getByTestId("report")).toHaveClass(/primary/);
  await page.goto("#/");
  await link(page, /^Continue/).click();
  await expect(page.getByTestId("report")).toBeVisible();
  expect(JSON.parse(await stored(page, tt.CAMPAIGN)).data.sitting).toBeNull();
});

test("the paste box opens a link from a message, and says what is wrong with other text", async ({
  page,
}) => {
  await page.goto("#/");
  await link(page, /^Play with friends/).click();
  await page.getByLabel("Type their code, or paste their link").fill("see you at eight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText(
    "That is neither a code nor a Tell Time link.",
  );
  await page
    .getByLabel("Type their code, or paste their link")
    .fill("Look: https://elsewhere.example/#/bluff/rules. Bye");
  await button(page, /^Join$/).click();
  await expect(page).toHaveURL(/127\.0\.0\.1.*#\/bluff\/rules$/);
});

test("on a desktop the log stands beside the table, and results are pictures", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await bluffing.deal(page, "bluff");
  await bluffing.rig(page, "bluff", ["1s", "4s 5s", "6s 7s", "8s 9s"]);
  await bluffing.play(page, "Ace");
  await expect(page.getByRole("complementary")).toContainText("You claimed 1 Ace.");
  await expect(page.getByTestId("result")).toBeVisible();
  await tt.startCampaign(page, 2);
  await tt.fail(page, "1-1");

  await page.goto("#/history");
  await expect(page.locator(".chart figcaption")).toHaveText([
    "Passed 0 of 1 attempt",
    "You · Won 1 of 1 game",
  ]);
  const tried = page.getByTestId("attempt-map").locator("li[data-passed]");
  await expect(tried).toHaveText([/^1-1/]);
  await expect(tried.locator("[data-passed=false]")).toHaveCount(1);
});

test("default names and the loading message follow the language", async ({ page }) => {
  await page.goto("#/take-time/together");
  await page.getByTestId("start").click();
  await expect(names(page)).toHaveText(["Player 1", "Player 2"]);
  await page.goto("#/settings");
  await button(page, "Deutsch").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.goto("#/take-time/1/play");
  await expect(names(page)).toHaveText(["Spieler 1", "Spieler 2"]);
  await page.goto("#/take-time/1");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kampagne 1");
  await page.route("**/app_bg.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("#loading")).toContainText(catalogue("de")["part.slow"]);
});
