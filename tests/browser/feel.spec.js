// The endings, the bots' company, and the home screen that comes before the program.
import * as shed from "./support/bluffing.js";
import { expectAccessible, lift } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, catalogue, expect, link, store, test } from "./support/test.js";

test("the lone person is You, has no countdown, and ends on the stage", async ({ page }) => {
  await shed.deal(page, "bluff", { choices: ["American rules"] });
  await shed.rig(page, "bluff", ["2s", "1s 5s", "6s 7s", "8s 9s"], { turn: 1 });
  await expect(page.locator(".who .name")).toHaveText(["You", "Vega", "Orion", "Mira"]);
  await expect(button(page, /^Believe$/)).toBeVisible();
  await expect(page.getByRole("timer")).toHaveCount(0);
  await shed.rig(page, "bluff", ["1s", "4s 5s", "6s 7s", "8s 9s"]);
  await shed.play(page, "Ace");
  await expect(page.getByTestId("prompt")).toHaveText("You win the round");
  await expect(page.getByTestId("stage")).toContainText("You");
  await expectAccessible(page);
});

test("a chapter's fourth pass has a moment of its own, also from the Sleeve", async ({ page }) => {
  await tt.startCampaign(page, 2);
  await tt.skipTo(page, 3);
  await page.getByTestId("attempt").click();
  await tt.pass(page, "1-4");
  await expect(page.getByTestId("ceremony")).toHaveText("In time!");
  await tt.openMap(page);
  await tt.mapStop(page, "1-1").click();
  await page.getByRole("dialog").getByTestId("attempt").first().click();
  await tt.pass(page, "1-1");
  await expect(page.getByTestId("ceremony")).toContainText("Chapter 1 complete");
});

test("the home screen offers the saved game before the program has come", async ({ page }) => {
  await tt.startCampaign(page);
  await page.goto("#/");
  await expect(link(page, /^Continue Take Time · Clock 1-1/)).toBeVisible();
  await page.route("**/app_bg.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  await expect(link(page, /^Continue Take Time · Clock 1-1/)).toHaveAttribute(
    "href",
    "#/take-time/1/play",
  );
  await expect(page.locator(".tile")).toHaveCount(4);

  const outside = { title: "Offline", detail: "", href: "https://example.org/" };
  for (const text of ["{", "null", JSON.stringify({ words: {}, resume: outside })]) {
    await store(page, "tell-time-home", text);
    await page.reload({ waitUntil: "commit" });
    await expect(page.locator(".tile")).toHaveCount(4);
    await expect(link(page, /^Continue/)).toHaveCount(0);
  }
});

test("whatever a bot says stays on a phone's screen, and clear of the claim", async ({ page }) => {
  const lines = ["en", "de", "fr", "zh"]
    .flatMap((code) => Object.entries(catalogue(code)))
    .flatMap(([key, line]) => (/^banter\..*\d$/.test(key) ? [line] : []));
  expect(lines).not.toEqual([]);
  await shed.deal(page, "office", { people: 4 });
  await shed.rig(page, "office", ["1 3", "2", "4", "5"]);
  await lift(page, 0);
  await shed.play(page, "Key");
  await expect(page.getByTestId("claim")).toContainText("says");
  const inTheWay = await page.getByTestId("claim").evaluate((claim, lines) => {
    const words = [...claim.children].map((row) => {
      const range = new Range();
      range.selectNodeContents(row);
      return range.getBoundingClientRect();
    });
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return [...document.querySelectorAll(".chair")].flatMap((chair) => {
      const speech = chair.appendChild(document.createElement("span"));
      speech.className = "speech";
      speech.style.animation = "none";
      return lines.filter((line) => {
        speech.textContent = line;
        const box = speech.getBoundingClientRect();
        return box.left < 0 || box.right > innerWidth || words.some((it) => meet(it, box));
      });
    });
  }, lines);
  expect(inTheWay).toEqual([]);
});
