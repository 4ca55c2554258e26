import { readFileSync } from "node:fs";
import { installAutopilot } from "./support/autopilot.js";
import { exported, fillStorage, freeStorage, pick, row } from "./support/storage.js";
import { expectAccessible, expectToFit } from "./support/table.js";
import { button, expect, link, stored, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

const BACKUP = readFileSync(new URL("../fixtures/saves/v1-backup.json", import.meta.url));
const file = (campaigns) => {
  const entries = Object.fromEntries(campaigns.map((it, index) => [`take-time:${index + 1}`, it]));
  return JSON.stringify({ app: "tell-time", version: 1, entries });
};
const everything = (page) => page.evaluate(() => ({ ...localStorage }));

test("an export comes back whole after an editor has saved it as UTF-16", async ({ page }) => {
  await tt.startCampaign(page);
  await tt.editSave(page, tt.CAMPAIGN, ({ campaign }) => (campaign.name = "<b>Zoë’s 时钟</b>"));
  await tt.endDiscussion(page);
  await page.goto("#/");
  await link(page, "Backups").click();
  const save = await stored(page, tt.CAMPAIGN);
  const edited = JSON.stringify(JSON.parse(await exported(page)), null, 4).replaceAll("\n", "\r\n");

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await pick(page, Buffer.from(`\ufeff${edited}`, "utf16le"));
  await expect(row(page, "<b>Zoë’s 时钟</b>")).toContainText("New on this device");
  expect(await stored(page, tt.CAMPAIGN)).toBeNull();
  await button(page, "Import 2 saves").click();
  await expect(page.getByText("2 saves were imported.")).toBeVisible();
  expect(await stored(page, tt.CAMPAIGN)).toBe(save);
});

test("another's campaign of the same name comes in once, and the rows tell the two apart", async ({
  page,
}) => {
  await tt.startCampaign(page, 2);
  await page.goto("#/saves");
  const [before, ours] = [await everything(page), await stored(page, tt.CAMPAIGN)];
  await pick(page, BACKUP);
  await expect(row(page, "Campaign 1")).toContainText(
    /4 attempts · .+, .+ · .*20\d\d.*New on this device/,
  );
  await expectAccessible(page);
  await button(page, "Cancel").click();
  expect(await everything(page)).toEqual(before);

  await pick(page, BACKUP);
  await button(page, "Import 6 saves").click();
  expect(await stored(page, tt.CAMPAIGN)).toBe(ours);
  await pick(page, BACKUP);
  await expect(button(page, "Nothing to import")).toBeDisabled();
  await page.goto("#/take-time");
  await expect(page.locator(".resume")).toHaveCount(2);
  await expect(link(page, /^Campaign 1 Clock.*Ann, Ben · .*20\d\d/)).toBeVisible();
  await expect(link(page, /^Campaign 1 \(2\).*1 of 40/)).toBeVisible();
});

test("a later state takes a campaign's place, and an earlier one only when told to", async ({
  page,
}) => {
  await tt.startCampaign(page, 2);
  await page.goto("#/saves");
  const earlier = await exported(page);
  await page.goBack();
  await tt.pass(page, "1-1");
  await page.goto("#/saves");
  const [later, save] = [await exported(page), await stored(page, tt.CAMPAIGN)];

  await pick(page, earlier);
  await expect(row(page, "Campaign 1")).toContainText(
    "You got further with this campaign on this device.",
  );
  await expect(button(page, "Nothing to import")).toBeDisabled();
  await button(row(page, "Campaign 1"), "Replace mine").click();
  await button(page, "Import 1 save").click();
  await pick(page, later);
  await expect(row(page, "Campaign 1")).toContainText(
    /In the file: 1 of 40.*On this device: 0 of 40/,
  );
  await button(page, "Import 1 save").click();
  await expect.poll(() => stored(page, tt.CAMPAIGN)).toBe(save);
  expect(await stored(page, "tell-time:take-time:2")).toBeNull();
});

test("two devices' statistics add up, in one row for the stock name, and a new language says so", async ({
  page,
}) => {
  await page.addInitScript(installAutopilot);
  await page.goto("#/settings");
  await page.evaluate(() => window.playNew("take-time"));
  await page.goto("#/saves");
  const theirs = `${await exported(page)}`
    .replaceAll("Player 1", "Joueur 1")
    .replace('"reduce_motion":false', '"reduce_motion":false,"language":"de"');
  await page.evaluate(() =>
    Object.keys(localStorage).forEach(
      (key) => /settings/.test(key) || localStorage.removeItem(key),
    ),
  );
  await page.reload();
  await page.evaluate(() => window.playNew("take-time"));

  await page.goto("#/saves");
  await pick(page, theirs);
  await expect(row(page, "All the numbers")).toContainText(
    "The backup has 1 game that this device hasn’t counted.",
  );
  await button(row(page, "Settings"), "Replace mine").click();
  await button(page, /^Import \d/).click();
  // An attempt that happens to pass adds the medals.
  await expect(
    page.getByRole("status").filter({ hasText: /[34] Spielstände wurden importiert\./ }),
  ).toBeVisible();
  await page.goto("#/history");
  await page.locator(".discloses").click();
  await expect(page.getByRole("row", { name: /Spieler|Player|Joueur/ })).toHaveText([
    /^Spieler 12/,
  ]);
});

test("an import that does not fit says how much of it is stored", async ({ page }) => {
  const campaign = JSON.parse(BACKUP).entries["take-time:1"];
  const named = (name) => ({
    ...campaign,
    data: { ...campaign.data, campaign: { ...campaign.data.campaign, name } },
  });
  await page.goto("#/saves");
  await pick(page, file(Array.from({ length: 2500 }, (_, it) => named(`Team ${it}`))));
  await button(page, "Import 2500 saves").click();
  const news = await page.getByText(/saves were imported/).textContent();
  const keys = await page.evaluate(() => Object.keys(localStorage));
  const count = keys.filter((key) => /^tell-time:take-time:\d/.test(key)).length;
  expect(news).toBe(`${count} saves were imported.`);
  await expect(page.getByRole("alert")).toContainText(`${2500 - count} saves were not imported`);
  await page.goto("#/take-time");
  await button(page, `Show more (30 of ${count} shown)`).click();
  await expect(page.locator(".resume")).toHaveCount(60);
});

test("a bad file is refused with its cause, and changes nothing", async ({ page }) => {
  await tt.startCampaign(page);
  await page.goto("#/saves");
  const before = await everything(page);
  for (const [content, cause] of [
    ["", "is empty."],
    [BACKUP.subarray(0, 4000), "is incomplete. Its end is missing."],
    [[0x89, 0x50, 0x4e, 0x47], "is not a Tell Time save: it is not text in UTF-8 or UTF-16."],
    ['{"name":"a package"}', "is not a Tell Time save."],
    ["[".repeat(1e6), "is not a Tell Time save."],
    [file(Array(20_001).fill(0)), "has more than the limit of 20000 saves."],
    [
      '{"app":"tell-time","version":7}',
      "comes from a newer Tell Time (format 7). Update the app to open it.",
    ],
  ]) {
    await pick(page, content, "<i>.json");
    await expect(page.getByRole("alert")).toHaveText(
      `“<i>.json” ${cause} Nothing has been changed.`,
    );
  }
  // Sending the page so large a file would take seconds.
  await page.getByLabel("Choose a backup file").evaluate((input) => {
    const picked = new DataTransfer();
    picked.items.add(new File([new ArrayBuffer(34e6)], "film.mp4"));
    input.files = picked.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(page.getByRole("alert")).toContainText("is larger than the limit of 32 MB.");
  await expectAccessible(page);
  expect(await everything(page)).toEqual(before);
});

test("with storage full, play goes on and the warning exports what was not saved", async ({
  page,
}) => {
  await page.goto("#/take-time");
  await fillStorage(page);
  await tt.startCampaign(page);
  await tt.endDiscussion(page);
  await tt.playTurn(page, 1);
  await expect(page.locator(".spot")).toHaveCount(3);
  await expect(page.getByRole("alert")).toContainText("isn’t being saved");
  await expectToFit(page);
  await expectAccessible(page);
  const { entries } = JSON.parse(await exported(page));
  expect(entries["take-time:1"].data.sitting.table.game.placements).toHaveLength(3);

  await freeStorage(page);
  await tt.playTurn(page, 1);
  await expect(page.getByText("isn’t being saved")).toHaveCount(0);
});

test("a campaign asks for persistent storage, and suggests a backup after a chapter", async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  await page.goto("#/saves");
  await expect(page.getByText("This browser may delete your games")).toBeVisible();
  await tt.startCampaign(page, 2);
  await page.goto("#/saves");
  await expect(page.getByText("This browser will keep your games")).toBeVisible();

  await page.goBack();
  for (const clock of ["1-1", "1-2", "1-3"]) {
    await tt.pass(page, clock);
    await expect(button(page, "Export a backup")).toHaveCount(0);
    await button(page, /^Play clock/).click();
  }
  await tt.pass(page, "1-4");
  await expect(page.getByTestId("result")).toContainText("You have finished chapter 1");
  const { entries } = JSON.parse(await exported(page));
  expect(entries["take-time:1"].data.campaign.progress.behind).toHaveLength(4);
  await tt.openMap(page);
  await expect(page.getByText("You have finished chapter 1")).toBeVisible();
  await expectAccessible(page);
});
