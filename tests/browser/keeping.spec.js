// No single tap destroys what a player has made or earned.
import { installAutopilot } from "./support/autopilot.js";
import * as shed from "./support/bluffing.js";
import { exported, pick, row } from "./support/storage.js";
import { expectAccessible } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, link, stored, test } from "./support/test.js";

const sheet = (page) => page.getByRole("dialog");
const gameId = async (page, key) => JSON.parse(await stored(page, key)).data.sitting.id;

/** Leaves the device as a new one is. */
async function wipe(page) {
  await page.goto("#/history");
  await button(page, "All the numbers").click();
  await button(page, "Delete all results and replays").click();
  await button(sheet(page), "Delete").click();
  await page.evaluate(() => localStorage.clear());
  await page.goto("#/saves");
  await page.reload();
}

for (const game of ["time-bluff", "bluff", "office"]) {
  test(`in ${game} the main button continues the game, and a new one asks first`, async ({
    page,
  }) => {
    const id = () => gameId(page, `tell-time:${game}:1`);
    await shed.deal(page, game, { people: 3 });
    const first = await id();
    await link(page, "Back").click();
    await expect(page.getByTestId("start")).toHaveText("Continue");
    await page.getByTestId("start").click();
    await link(page, "Back").click();
    await link(page, "Round this device").click();
    await expect(page.getByTestId("start")).toHaveText("Continue the game");
    await page.getByTestId("start-over").click();
    await expect(sheet(page)).toContainText("Quit the unfinished game?");
    expect(await id()).toBe(first);
    await button(sheet(page), "Quit this game").click();
    await expect(page.getByTestId("table")).toBeVisible();
    expect(await id()).not.toBe(first);
  });
}

test("a bluffing save that is imported over another is kept beside it", async ({ page }) => {
  await shed.deal(page, "bluff", { people: 3 });
  await page.goto("#/saves");
  const [file, theirs] = [await exported(page), await gameId(page, "tell-time:bluff:1")];
  await page.evaluate(() => localStorage.removeItem("tell-time:bluff:1"));
  await page.reload();
  await shed.deal(page, "bluff", { people: 4 });
  const ours = await gameId(page, "tell-time:bluff:1");

  await page.goto("#/saves");
  await pick(page, file);
  await expect(row(page, "Bluff")).toContainText("Unfinished game");
  await button(page, "Import 1 save").click();
  expect([
    await gameId(page, "tell-time:bluff:1"),
    await gameId(page, "tell-time:bluff:2"),
  ]).toEqual([ours, theirs]);
  await page.goto("#/bluff");
  await expectAccessible(page);
  await link(page, /^Unfinished game/).click();
  await expect(page.locator(".who .name")).toHaveText(["Ann", "Ben", "Cal"]);
});

test("a replay that is kept outlasts thirty more games, and goes along in a backup", async ({
  page,
}) => {
  await page.addInitScript(installAutopilot);
  await page.goto("./");
  await page.evaluate(() => window.playNew("office", "Easy"));
  await page.goto("#/history");
  await expect(page.getByText("Your last 30 replays are kept.")).toBeVisible();
  await page.getByTestId("keep-replay").click();
  await expect(page.getByTestId("keep-replay")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await page.evaluate(async () => {
    const boot = document.querySelector("script[type=module]").src;
    const archive = await import(new URL("archive.js", boot).href);
    for (let id = 0; id < 31; id++) {
      archive.keep(`bluff:${id}`, "{}", "{}", 30);
      await new Promise((resume) => archive.list(resume));
    }
  });
  await page.goto("#/saves");
  const file = await exported(page);

  await wipe(page);
  await pick(page, file);
  await expect(row(page, "1 bookmarked replay")).toContainText("New on this device");
  await button(page, /^Import \d/).click();
  await expect(page.getByText(/saves were imported/)).toBeVisible();
  await page.goto("#/history");
  await link(page, /^Escape Tom/).click();
  await expect(page.getByTestId("theatre")).toBeVisible();
  await expect(page.getByTestId("keep-replay")).toHaveAttribute("aria-pressed", "true");
});

test("a pass with real cards asks before it costs another clock's tokens", async ({ page }) => {
  await tt.startCampaign(page, 2);
  await tt.editSave(page, tt.CAMPAIGN, (journey) => {
    const [behind, retrying] = [
      [{ attempts: 1, passed: false }],
      { clock: "1-2", bonus: 2, token_due: false },
    ];
    Object.assign(journey, { sitting: null }).campaign.progress = { behind, attempts: 2, retrying };
  });
  const before = await stored(page, tt.CAMPAIGN);
  await page.goto("#/take-time/1");
  await tt.mapStop(page, "1-1").click();
  await sheet(page).getByTestId("report").click();
  await button(sheet(page), /^Passed$/).click();
  await page.getByTestId("record").click();
  await expect(sheet(page)).toContainText(/Bonus tokens.*1-2|1-2.*Bonus tokens/);
  expect(await stored(page, tt.CAMPAIGN)).toBe(before);
  await button(sheet(page), "Switch anyway").click();
  await expect(tt.mapStop(page, "1-1")).toContainText("Passed");
});

test("an attempt that nobody has looked at is called off at no cost", async ({ page }) => {
  await tt.startCampaign(page, 2);
  await tt.fail(page, "1-1");
  await page.getByTestId("attempt").first().click();
  await button(page, "Menu").click();
  await button(page, "Cancel this attempt (it won’t count)").click();
  await expect(tt.mapStop(page, "1-1")).toContainText("1 attempt");
  expect(JSON.parse(await stored(page, tt.CAMPAIGN)).data.sitting).toBeNull();
});

test("two taps in one task remove one seat", async ({ page }) => {
  await page.goto("#/bluff/together");
  await button(page, "Add a bot").click();
  await button(page, "Add a bot").click();
  const seats = page.getByRole("group", { name: /^Seat \d/ });
  await expect(seats).toHaveCount(5);
  await button(seats.last(), /^Remove/).evaluate((remove) => [remove.click(), remove.click()]);
  await expect(seats).toHaveCount(4);
});
