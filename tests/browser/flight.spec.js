// A confirmed card leaves the hand before the move is worked out.
import * as shed from "./support/bluffing.js";
import { heldCards, lift } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, test } from "./support/test.js";

test.use({ speed: "fast" });

/** Taps Confirm twice. Gives what is in flight at once, and where its flight will end. */
const confirm = (page) =>
  page.evaluate(() => {
    const control = document.querySelector("[data-testid=confirm]");
    control.click();
    const ghost = document.querySelector(".flying");
    const [flight] = ghost.getAnimations();
    flight.currentTime = flight.effect.getComputedTiming().duration - 1;
    const end = ghost.getBoundingClientRect().toJSON();
    control.click();
    return { html: ghost.innerHTML, end, isMade: control.disabled || !control.isConnected };
  });

async function expectToLand(end, card) {
  await expect(card).toHaveCount(1);
  const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const [[x, y], [cardX, cardY]] = [end, await card.boundingBox()].map(centre);
  expect(Math.hypot(x - cardX, y - cardY)).toBeLessThan(end.width);
  await expect(card.page().locator(".flying")).toHaveCount(0);
}

test("a bluffer's card flies to the pile face down, and is played once", async ({ page }) => {
  await shed.deal(page, "bluff", { people: 3, choices: ["American rules"] });
  await shed.rig(page, "bluff", ["1s 1h 3s", "4s 5s", "6s 7s"]);
  await lift(page, 0);
  await shed.stack(page, "Ace").click();
  const { html, end, isMade } = await confirm(page);
  expect([html, isMade]).toEqual(['<span class="card-back"></span>', false]);
  await expectToLand(end, page.locator(".arriving.own .card-back"));
});

test("a card flies to its segment with only its suit showing", async ({ page }) => {
  await tt.startCampaign(page, 2);
  await tt.endDiscussion(page);
  await button(page, /^I am /).click();
  await heldCards(page).first().click();
  await tt.segment(page, 3).click();
  const { html, end, isMade } = await confirm(page);
  expect(html).toMatch(/^<span [^>]*class="side back"[^>]*><\/span>$/);
  expect(isMade).toBe(false);
  await expectToLand(end, page.locator('.spot[data-segment="3"][data-corner="own"] .card'));
});
