import { readFileSync } from "node:fs";
import { expectAccessible } from "./support/table.js";
import { button, expect, link, store, stored, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

/** Reloads, and expects the same save and the same prompt. */
async function reloadUnchanged(page) {
  const prompt = await page.getByTestId("prompt").textContent();
  const save = await stored(page, tt.CAMPAIGN);
  await page.reload();
  await expect(page.getByTestId("prompt")).toHaveText(prompt);
  expect(await stored(page, tt.CAMPAIGN)).toBe(save);
}

test("a reload in each phase resumes at the same point", async ({ page }) => {
  await tt.startCampaign(page);
  await tt.dismissNewSymbols(page);
  await reloadUnchanged(page);

  await tt.endDiscussion(page);
  await expect(page.getByTestId("prompt")).toHaveText("Do you want to play the first card?");
  const hand = await tt.heldCards(page).allTextContents();
  await reloadUnchanged(page);
  await expect(tt.heldCards(page)).toHaveText(hand);

  await tt.playTurn(page, 2);
  await expect(page.getByTestId("prompt")).toHaveText("Your turn: tap or drag a card");
  await reloadUnchanged(page);
  await expect(tt.heldCards(page)).toHaveText(hand.slice(1));
  await expect(page.locator(".spot")).toHaveCount(3);

  for (const number of [2, 2, 2]) await tt.playTurn(page, number);
  await expect(page.getByTestId("result")).toBeVisible();
  await reloadUnchanged(page);
});

test.describe("at a slow speed", () => {
  test.use({ speed: "relaxed", reducedMotion: "reduce" });

  test("a reload during the reveal shows it again, and cannot undo the failure", async ({
    page,
  }) => {
    await tt.startCampaign(page, 2);
    await tt.playCase(page, tt.passing("1-1", 2), () => 1);
    await expect(button(page, "Skip ahead")).toBeVisible();
    await page.reload();
    await button(page, "Skip ahead").click();
    await page.reload();
    await expect(page.getByTestId("result")).toContainText("Not this time");
    await tt.openMap(page);
    await expect(tt.mapStop(page, "1-1")).toContainText("Up next 1 attempt");
  });
});

test("a real version 1 save opens and plays on", async ({ page }) => {
  const entries = JSON.parse(readFileSync(new URL("../fixtures/saves/v1.json", import.meta.url)));
  await page.goto("#/about");
  for (const [key, text] of Object.entries(entries)) await store(page, key, text);
  await page.goto("#/take-time");
  await link(page, /Clock 1-3 · 1 of 40 passed/).click();
  await link(page, "Continue playing").click();
  await expect(page.locator(".spot")).toHaveCount(3);
  await tt.playTurn(page, 1);
  await expect(page.locator(".spot")).toHaveCount(6);
});

test("a save that cannot be read is reported, and kept through new games", async ({ page }) => {
  await tt.startCampaign(page);
  const cut = (await stored(page, tt.CAMPAIGN)).slice(0, 500);
  await store(page, tt.CAMPAIGN, cut);
  await store(page, "tell-time:settings", '{"version":9}');
  await page.reload();
  await expect(page.getByText("“take-time:1” is incomplete.")).toBeVisible();

  await page.goto("#/settings");
  await expect(page.getByText("“settings” comes from a newer Tell Time (format 9).")).toBeVisible();
  await button(page, "Fast").click();
  await tt.startCampaign(page);
  await tt.endDiscussion(page);
  expect(await stored(page, tt.CAMPAIGN)).toBe(cut);
  expect(await stored(page, "tell-time:settings")).toBe('{"version":9}');

  await page.goto("#/");
  const notice = page.getByRole("alert").filter({ hasText: "take-time:1" });
  const download = page.waitForEvent("download");
  await button(notice, "Download a copy").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(cut);
  await button(notice, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(notice).toHaveCount(0);
  expect(await stored(page, tt.CAMPAIGN)).toBeNull();
});

test("a damaged campaign's last good copy is offered, and plays on", async ({ page }) => {
  await tt.startCampaign(page);
  await tt.endDiscussion(page);
  await tt.playTurn(page, 1);
  await expect(page.locator(".spot")).toHaveCount(3);
  await store(page, tt.CAMPAIGN, (await stored(page, tt.CAMPAIGN)).replace("prompt", "cue"));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Last good copy: Campaign 1 · 0 of 40");
  await expectAccessible(page);
  await button(page, "Restore the last good copy").click();
  await tt.playTurn(page, 1);
  await expect(page.locator(".spot")).toHaveCount(6);
  expect(await stored(page, "tell-time:aside:take-time:1")).toContain("cue");
});

test("a tab that has heard nothing cannot overwrite the other, and catches up", async ({
  page,
  context,
}) => {
  await tt.startCampaign(page);
  await tt.endDiscussion(page);
  const [deaf, home] = [await context.newPage(), await context.newPage()];
  await deaf.addInitScript(() => {
    for (const name of ["storage", "visibilitychange"])
      addEventListener(name, (event) => event.stopImmediatePropagation());
  });
  await deaf.goto(page.url());
  await expect(deaf.getByTestId("table")).toBeVisible();
  await home.goto("./");
  await expect(link(home, /^Continue Take Time/)).toBeVisible();
  await tt.playTurn(page, 1);
  await expect(page.locator(".spot")).toHaveCount(3);
  const save = await stored(page, tt.CAMPAIGN);
  await expect.poll(() => stored(deaf, tt.CAMPAIGN)).toBe(save);

  await tt.playTurn(deaf, 6);
  await expect(deaf.locator(".spot")).toHaveCount(3);
  await expect(deaf.getByRole("alert")).toContainText("Your last move didn’t count");
  expect(await stored(deaf, tt.CAMPAIGN)).toBe(save);
  await tt.startPractice(page, "2-1");
  await expect(link(home, /^Continue Take Time practice/)).toBeVisible();
});

test("a second tab follows the first", async ({ page, context }) => {
  await tt.startCampaign(page, 2);
  await tt.endDiscussion(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByTestId("prompt")).toHaveText("Pass the device to Ann");
  await tt.lift(page, 0);
  await tt.playTurn(page, 1);
  await expect(other.getByTestId("prompt")).toHaveText("Pass the device to Ben");

  await other.goto("#/take-time/together");
  await other.getByLabel("Name in seat 1").fill("Half typ");
  await other.evaluate(() => {
    window.heard = new Promise((hear) => addEventListener("storage", () => hear()));
  });
  await tt.lift(page, 1);
  await tt.playTurn(page, 1);
  await other.evaluate(() => window.heard);
  await expect(other.getByLabel("Name in seat 1")).toHaveValue("Half typ");
});

test.describe("with storage denied", () => {
  test.use({ speed: null });

  test("play goes on under a warning", async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    });
    await tt.startCampaign(page);
    await tt.endDiscussion(page);
    await tt.playTurn(page, 1);
    await expect(page.locator(".spot").first()).toBeAttached();
    await expect(page.getByRole("alert")).toContainText("isn’t being saved");
  });
});
