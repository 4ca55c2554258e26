// What the browser has refused to store.
import { installAutopilot } from "./support/autopilot.js";
import * as shed from "./support/bluffing.js";
import { fillStorage, freeStorage } from "./support/storage.js";
import { expectToFit, lift } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, link, store, stored, test } from "./support/test.js";

const objectsToLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function finishUnsaved(page) {
  await page.addInitScript(installAutopilot);
  await tt.startCampaign(page);
  await tt.dismissNewSymbols(page);
  await fillStorage(page);
  await page.evaluate(() => window.playOut());
  await expect(page.getByRole("alert")).toContainText("isn’t being saved");
}

/** Does what another tab would, before this one can try again. */
const overtake = (page, key, change) =>
  page.evaluate(
    ([key, change]) => {
      const save = JSON.parse(localStorage.getItem(key));
      Object.assign(save.data.sitting, change);
      localStorage.removeItem("another site 0");
      localStorage.setItem(key, JSON.stringify(save));
    },
    [key, change],
  );

test("a result is guarded while it is held, and is written as soon as there is room", async ({
  page,
}) => {
  await finishUnsaved(page);
  const asked = page.waitForEvent("dialog");
  await page.getByTestId("prompt").click();
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await freeStorage(page);
  await expect(page.getByText("isn’t being saved")).toHaveCount(0);
  expect(await objectsToLeaving(page)).toBe(false);
  await page.reload();
  await expect(page.getByTestId("result")).toBeVisible();
  expect(await stored(page, "tell-time:statistics")).toContain("take-time");
});

test("a held result that another tab plays over is kept as a copy, with a word", async ({
  page,
}) => {
  await finishUnsaved(page);
  const trail = { opening: JSON.parse(await stored(page, tt.CAMPAIGN)).data.sitting.table };
  const actions = [{ mark: { segment: 1, target: 3 } }];
  await overtake(page, tt.CAMPAIGN, { trail: { ...trail, actions, moves: [0] } });
  await expect(page.getByRole("alert")).toContainText("kept as a second campaign");
  await expectToFit(page);
  await expect(page).toHaveURL(/take-time\/2\/play$/);
  await expect(page.getByTestId("result")).toBeVisible();
});

test("two tabs that are both waiting for room each keep their result", async ({
  page,
  context,
}) => {
  await tt.startCampaign(page, 2);
  await tt.dismissNewSymbols(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await fillStorage(page);
  for (const [number, tab] of [page, other].entries()) {
    await tab.getByTestId("own-plan").click();
    await tt.setOutline(tab, number + 1, 0, 3);
    await expect(tab.getByText("isn’t being saved")).toBeVisible();
  }
  await freeStorage(page);
  await expect.poll(() => stored(page, "tell-time:take-time:2")).not.toBeNull();
  for (const [number, tab] of [page, other].entries()) {
    await expect(tab.locator(".figure:has(.aim)")).toHaveAttribute("data-segment", `${number + 1}`);
  }
});

test("a held round that another tab plays over waits for the player's choice", async ({ page }) => {
  await shed.deal(page, "bluff", { people: 3 });
  await shed.rig(page, "bluff", ["5s 6s", "7s", "*"]);
  await fillStorage(page);
  await lift(page, 0);
  await shed.play(page, "Five");
  await expect(page.locator(".notice")).toContainText("isn’t being saved");
  await overtake(page, "tell-time:bluff:1", { is_hinted: true });
  await expect(page.getByText("You also played Bluff in another tab")).toBeVisible();
  expect(await objectsToLeaving(page)).toBe(true);
  await expectToFit(page);
  await button(page, "Keep this one").click();
  await expect(button(page, "Nobody calls")).toBeVisible();
  expect((await shed.savedRound(page, "bluff")).pile).toHaveLength(1);
});

test("a count that a damaged entry holds back is spoken of, and stored once that has gone", async ({
  page,
}) => {
  await page.addInitScript(installAutopilot);
  await page.goto("#/about");
  await store(page, "tell-time:statistics", "{");
  await page.evaluate(() => window.playNew("take-time"));
  await page.goto("#/");
  await expect(page.getByRole("alert")).toContainText("Your new changes to it can’t be saved");
  expect(await objectsToLeaving(page)).toBe(true);
  await button(page, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect.poll(() => stored(page, "tell-time:statistics")).toContain("Player 1");
});

const OUTAGES = {
  "fails to open": () => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      if (window.isDown) throw new DOMException("Connection lost", "UnknownError");
      return open.call(this, name, version);
    };
  },
  "is cut off": () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...terms) {
      if (window.isDown) this.close();
      return transaction.apply(this, terms);
    };
  },
};

for (const [outage, bringAbout] of Object.entries(OUTAGES)) {
  test(`a replay outlasts a time when IndexedDB ${outage}`, async ({ page }) => {
    await page.addInitScript(installAutopilot);
    await page.addInitScript(bringAbout);
    await page.goto("#/about");
    await page.evaluate(() => (window.isDown = true));
    await page.evaluate(() => window.playNew("take-time"));
    await page.goto("#/history");
    await expect(page.getByText("New ones will be gone when you close the page.")).toBeVisible();
    await link(page, /^Clock 1-1/).click();
    await expect(page.getByTestId("theatre")).toBeVisible();

    await page.evaluate(() => (window.isDown = false));
    await page.goBack();
    await expect(link(page, /^Clock 1-1/)).toBeVisible();
    await page.reload();
    await expect(link(page, /^Clock 1-1/)).toBeVisible();
  });
}
