import { readFileSync } from "node:fs";
import { expectAccessible, expectToFit } from "./support/table.js";
import { button, expect, link, stored, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

const BACKUP = readFileSync(new URL("../fixtures/saves/v1-backup.json", import.meta.url));
const everything = (page) => page.evaluate(() => ({ ...localStorage }));
const row = (page, name) => page.getByRole("listitem").filter({ hasText: name });

async function exported(page) {
  const download = page.waitForEvent("download");
  await button(page, "Export a backup").click();
  expect((await download).suggestedFilename()).toMatch(/^tell-time-backup-[\d-]{10}\.json$/);
  return readFileSync(await (await download).path());
}

function pick(page, content, name = "backup.json") {
  const file = { name, mimeType: "application/json", buffer: Buffer.from(content) };
  return page.getByLabel("Choose a backup file").setInputFiles(file);
}

test("an export comes back whole after an editor has saved it as UTF-16", async ({ page }) => {
  await page.goto("#/take-time");
  await page.getByLabel("Campaign name").fill("<b>Zoë’s 时钟</b>");
  await page.getByTestId("start").click();
  await tt.endDiscussion(page);
  const save = await stored(page, tt.CAMPAIGN);
  await page.goto("#/");
  await link(page, "Backups").click();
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

test("an import shows both versions, and replaces one only when told to", async ({ page }) => {
  await tt.startCampaign(page);
  await page.goto("#/saves");
  const [before, ours] = [await everything(page), await stored(page, tt.CAMPAIGN)];
  await pick(page, BACKUP);
  await expect(row(page, "Campaign 1")).toContainText("In the file: 1 of 40 passed · 4 attempts");
  await expect(row(page, "Campaign 1")).toContainText("On this device: 0 of 40 passed");
  await expectAccessible(page);
  await button(page, "Cancel").click();
  expect(await everything(page)).toEqual(before);

  await pick(page, BACKUP);
  await button(page, "Import 6 saves").click();
  expect(await stored(page, tt.CAMPAIGN)).toBe(ours);

  await pick(page, BACKUP);
  await button(row(page, "Campaign 1"), "Replace mine").click();
  await button(page, "Import 1 save").click();
  await page.goto("#/take-time");
  await expect(page.locator(".resume")).toHaveText([
    /^Campaign 1.*1 of 40/,
    /^Campaign 1.*1 of 40/,
  ]);
  await expect(link(page, /^Campaign 1 \(2\)/)).toBeVisible();
});

test("a bad file is refused with its cause, and changes nothing", async ({ page }) => {
  await tt.startCampaign(page);
  await page.goto("#/saves");
  const before = await everything(page);
  for (const [content, cause] of [
    ["", "is empty."],
    [BACKUP.subarray(0, 4000), "is cut short."],
    [[0x89, 0x50, 0x4e, 0x47], "is not a Tell Time save: it is not text in UTF-8 or UTF-16."],
    ['{"name":"a package"}', "is not a Tell Time save."],
    ["[".repeat(1e6), "is nested deeper than the limit of 32 levels."],
    [Buffer.alloc(9e6, " "), "is larger than the limit of 8 MB."],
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
  await expectAccessible(page);
  expect(await everything(page)).toEqual(before);
});

test("with storage full, play goes on and the warning exports what was not saved", async ({
  page,
}) => {
  await page.goto("#/take-time");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`another site ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tt.startCampaign(page);
  await tt.endDiscussion(page);
  await tt.playTurn(page, 1);
  await expect(page.locator(".spot")).toHaveCount(3);
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await expectToFit(page);
  await expectAccessible(page);
  const { entries } = JSON.parse(await exported(page));
  expect(entries["take-time:1"].data.sitting.table.game.placements).toHaveLength(3);

  await page.evaluate(() => localStorage.removeItem("another site 0"));
  await tt.playTurn(page, 1);
  await expect(page.getByText("Not saved")).toHaveCount(0);
});

test("a campaign asks for persistent storage, and suggests a backup after a chapter", async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  await page.goto("#/saves");
  await expect(page.getByText("This browser may clear your saves")).toBeVisible();
  await tt.startCampaign(page, 2);
  await page.goto("#/saves");
  await expect(page.getByText("This browser has agreed to keep your saves")).toBeVisible();

  await page.goBack();
  for (const clock of ["1-1", "1-2", "1-3"]) {
    await tt.pass(page, clock);
    await expect(button(page, "Export a backup")).toHaveCount(0);
    await button(page, /^Play clock/).click();
  }
  await tt.pass(page, "1-4");
  await expect(page.getByTestId("result")).toContainText("Chapter 1 is behind you");
  const { entries } = JSON.parse(await exported(page));
  expect(entries["take-time:1"].data.campaign.progress.behind).toHaveLength(4);
  await tt.openMap(page);
  await expect(page.getByText("Chapter 1 is behind you")).toBeVisible();
  await expectAccessible(page);
});
