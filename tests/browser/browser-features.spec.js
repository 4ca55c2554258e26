// What browsers do besides showing a page: Back, translation, keys, large text and forced colours.
import * as shed from "./support/bluffing.js";
import { lift } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, link, test } from "./support/test.js";
import * as tb from "./support/time-bluff.js";

const back = (page) => page.evaluate(() => history.back());

test("Back closes a sheet, and a sheet that has been closed costs no Back", async ({ page }) => {
  await tt.startCampaign(page);
  await button(page, "Menu").click();
  await button(page, "Change players").click();
  await back(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByTestId("table")).toBeVisible();

  for (const name of ["Rules", "Moves"]) {
    await button(page, name).click();
    await button(page, "Close").click();
  }
  await button(page, "Rules").click();
  await link(page, "Learn to play").click();
  await expect(page).toHaveURL(/learn$/);
  await back(page);
  await expect(page).toHaveURL(/play$/);
  await back(page);
  await expect(page).toHaveURL(/take-time$/);
});

/** As a browser does, it swaps each text node that it may for an element of its own. */
const translate = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(
      (it) => it.data.trim() && !it.parentElement.closest("[translate=no], style, script"),
    ))
      node.replaceWith(
        Object.assign(document.createElement("font"), { textContent: `«${node.data}»` }),
      );
  });

test("the browser's translation reaches the rules, and never the table", async ({ page }) => {
  await page.goto("#/bluff/rules");
  await expect(page.getByText("Be the first to get rid of all your cards")).toBeVisible();
  await translate(page);
  await expect(page.getByText("«Be the first to get rid of all your cards")).toBeVisible();
  await shed.deal(page, "bluff", { people: 3 });
  await expect(page.locator(".page font")).toHaveCount(0);

  await shed.rig(page, "bluff", ["5s 6s", "7s", "*"]);
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await translate(page);
  await expect(page.getByRole("dialog")).toContainText("«Press N to call");
  await page.keyboard.press("Escape");
  await lift(page, 0);
  await translate(page);
  await shed.play(page, "Five");
  await expect(page.getByTestId("claim")).toContainText("1 Five");
  await button(page, "Moves").click();
  await translate(page);
  await expect(page.locator(".page font, #sheet font")).toHaveCount(0);
});

test("one key answers a claim, and none does while a sheet is open", async ({ page }) => {
  await shed.deal(page, "bluff", { people: 3 });
  await shed.rig(page, "bluff", ["5s 6s", "7s 8s", "*"]);
  await lift(page, 0);
  await shed.play(page, "Five");
  await button(page, "Moves").click();
  await page.keyboard.press("y");
  await page.keyboard.press("Escape");
  for (const [key, shows] of [
    ["p", "Ben"],
    ["1", /^Believe$/],
    ["y", "Nobody calls"],
    ["y", "I am Ben"],
  ]) {
    await page.keyboard.press(key);
    await expect(button(page, shows)).toBeVisible();
  }
  await lift(page, 1);
  await shed.play(page, "Seven");
  await page.keyboard.press("n");
  await expect(page.getByText("Who calls?")).toBeVisible();
  await page.keyboard.press("2");
  await expect(page.getByTestId("notes")).toContainText("Cal calls bluff on Ben!");
});

test("Escape that ends a composition is not the boss key", async ({ page }) => {
  await page.goto("#/office/together");
  const field = page.getByLabel("Name in seat 1");
  for (const terms of [{ isComposing: true }, { keyCode: 229 }])
    await field.dispatchEvent("keydown", { key: "Escape", ...terms });
  await field.fill("b");
  await expect(page.getByTestId("disguise")).toHaveCount(0);
  await field.press("Escape");
  await expect(page.getByTestId("disguise")).toBeVisible();
});

test.describe("in forced colours", () => {
  test.use({ forcedColors: "active" });

  test("what is chosen, whose turn it is and where a card ends can all be seen", async ({
    page,
  }) => {
    /** What a shadow or a colour cannot give here, unless the element is let off. */
    const look = (target) =>
      target.evaluate((it) => {
        const { outlineStyle, forcedColorAdjust, backgroundColor } = getComputedStyle(it);
        return [outlineStyle, forcedColorAdjust === "none" && backgroundColor];
      });
    await page.goto("#/settings");
    expect(await look(button(page, "Instant"))).not.toEqual(await look(button(page, "Fast")));
    await tb.rigged(page, ["5 7", "1", "3"]);
    await tb.tap(page, 5);
    for (const all of [page.locator(".who"), page.locator(".drawn"), page.getByTestId("place")])
      expect(await look(all.first())).not.toEqual(await look(all.last()));
    await expect(page.locator(".card-face").first()).toHaveCSS("outline-style", "solid");
  });
});
