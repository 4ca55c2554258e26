// A drag moves what is under the finger to where it is dropped, and can be called off.
import * as shed from "./support/bluffing.js";
import { followLesson, learnTheGoal } from "./support/lesson.js";
import { expectToFit, heldCards, lift, stopClock } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, test } from "./support/test.js";
import * as tb from "./support/time-bluff.js";

test.use({ reducedMotion: "reduce", hasTouch: true });

const pile = (page) => page.locator("[data-drop]");
const confirm = (page) => page.getByTestId("confirm");
const onPile = (page) => page.locator(".unsettled > *");

async function centre(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags with a finger. It starts at the card's left edge, which the next card never covers. */
async function drag(card, target) {
  const devtools = await card.page().context().newCDPSession(card.page());
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const from = { ...(await centre(card)), x: (await card.boundingBox()).x + 10 };
  const to = await centre(target);
  await touch("touchStart", from);
  for (const part of [0.1, 0.4, 0.7, 1])
    await touch("touchMove", {
      x: from.x + (to.x - from.x) * part,
      y: from.y + (to.y - from.y) * part,
    });
  await touch("touchEnd");
  await expect(card.page().locator(".ghost, [data-lifted]")).toHaveCount(0);
}

async function bluffTable(page, hands) {
  await shed.deal(page, "bluff", { people: 3, choices: ["American rules"] });
  await shed.rig(page, "bluff", hands);
  await lift(page, 0);
}

test("a drop only chooses, so a shared phone never changes hands by itself", async ({ page }) => {
  await stopClock(page);
  const placed = async () => (await tt.savedGame(page)).placements;
  await tt.startCampaign(page, 2);
  await tt.endDiscussion(page);
  await lift(page, 0);
  await drag(heldCards(page).first(), page.getByRole("heading", { level: 1 }));
  await expect(button(page, "Take back")).toHaveCount(0);

  await drag(heldCards(page).first(), tt.segment(page, 2));
  await button(page, "Take back").click();
  await expect(confirm(page)).toBeDisabled();

  await drag(heldCards(page).first(), tt.segment(page, 3));
  await page.clock.runFor(60_000);
  await expect(button(page, "I am Ben")).toHaveCount(0);
  await expectToFit(page);
  expect(await placed()).toEqual([]);
  await confirm(page).click();
  await expect(tt.segment(page, 3)).toHaveAccessibleName(/Ann: .*face down/);
});

test("with the setting on, a drop is played and saved at once", async ({ page }) => {
  await page.goto("#/settings");
  await button(page, "Play a card as soon as I drop it").click();
  await bluffTable(page, ["1s 9h", "5s", "*"]);
  await drag(shed.stack(page, "Nine"), pile(page));
  await page.reload();
  await expect(page.getByTestId("claim")).toContainText("1 Ace");
  expect((await shed.savedRound(page, "bluff")).hands[0]).toEqual(["1s"]);
});

test("what the finger carries is what is played, whatever else was raised", async ({ page }) => {
  await bluffTable(page, ["2s 7s 7h 7d 13s", "5s", "*"]);
  for (let taps = 0; taps < 3; taps++) await shed.stack(page, "Seven").click();
  await drag(shed.stack(page, "Two"), pile(page));
  await expect(onPile(page)).toHaveCount(1);
  await button(page, "Take back").click();

  await drag(shed.stack(page, "King"), pile(page));
  await drag(shed.stack(page, "Seven"), page.getByRole("heading", { level: 1 }));
  await drag(shed.stack(page, "King"), pile(page));
  await expect(onPile(page)).toHaveCount(1);
  await confirm(page).click();
  expect((await shed.savedRound(page, "bluff")).hands[0].sort()).toEqual(["2s", "7d", "7h", "7s"]);
});

test("a cover is refused on any pile but that of its hidden card", async ({ page }) => {
  await tb.rigged(page, ["5 7 9", "1", "3"]);
  await drag(shed.stack(page, "5 o’clock"), tb.pile(page, 1));
  await drag(shed.stack(page, "7 o’clock"), tb.pile(page, 2));
  await expect(page.getByTestId("prompt")).toHaveText("Put it on top of your hidden card");
  await drag(shed.stack(page, "7 o’clock"), tb.pile(page, 1));
  await expect(page.getByTestId("prompt")).toHaveText("You will be telling the truth");
});

test("a card that is to be passed has no segment to go to", async ({ page }) => {
  await tt.startCampaign(page, 2);
  await tt.openMap(page);
  await tt.openRebirth(page);
  await button(page, "Choose a clock and challenges").click();
  await button(page, "Pass a card").click();
  await page.getByTestId("reborn").click();
  await tt.endDiscussion(page);
  await lift(page, 0);
  await drag(heldCards(page).first(), tt.segment(page, 1));
  await expect(confirm(page)).toHaveText("Pass a card");
  await expect(page.locator(".spot")).toHaveCount(0);
});

const CALLS_OFF = {
  Escape: (page) => page.keyboard.press("Escape"),
  "the right button": (page) => page.mouse.down({ button: "right" }),
};
for (const [name, callOff] of Object.entries(CALLS_OFF)) {
  test(`${name} calls a drag off`, async ({ page }) => {
    await shed.deal(page, "office", { people: 3 });
    await shed.rig(page, "office", ["1 3", "2", "4"]);
    await lift(page, 0);
    const { x, y } = await centre(pile(page));
    await heldCards(page).first().hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await expect(page.locator(".ghost")).toHaveCount(1);
    await callOff(page);
    await expect(page.locator(".ghost")).toHaveCount(0);
    await page.mouse.up();
    await expect(page.locator(".unsettled, .take-back, .held[aria-pressed=true]")).toHaveCount(0);
  });
}

test("on a phone on its side, a card goes sideways from a hand of every rank", async ({ page }) => {
  await page.setViewportSize({ width: 780, height: 360 });
  await bluffTable(page, ["*", "5s", "6s"]);
  await expect(heldCards(page)).toHaveCount(13);
  await drag(heldCards(page).nth(1), pile(page));
  await expect(onPile(page)).toHaveCount(1);
});

test("the last step of the Bluff tutorial works by dragging", async ({ page }) => {
  await page.goto("#/bluff/learn");
  await followLesson(page, undefined, "Play both Kings");
  for (const count of [1, 2]) {
    await drag(shed.stack(page, "King"), pile(page));
    await expect(onPile(page)).toHaveCount(count);
  }
  await expect(page.getByText("Not this time")).toHaveCount(0);
  await confirm(page).click();
  await expect(page.getByTestId("result")).toBeVisible();
});

test("in the Take Time tutorial a dragged card is turned face up as told", async ({ page }) => {
  await page.goto("#/take-time/learn");
  await learnTheGoal(page);
  await followLesson(page, undefined, "your closest card is a 9");
  await drag(button(page.getByTestId("hand"), "Solar 9"), tt.segment(page, 3));
  await button(page, /^Face up$/).click();
  await confirm(page).click();
  await expect(page.getByText("The next outline in segment 5 wants 3–5")).toBeVisible();
});
