// Double taps and quick taps, by touch, with the click counts that iOS and Android give.
import * as shed from "./support/bluffing.js";
import { sample } from "./support/sweep.js";
import { heldCards } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, link, stored, test } from "./support/test.js";
import * as tb from "./support/time-bluff.js";

test.use({ hasTouch: true });

async function spot(target, across = 0.5) {
  await expect(target).toBeVisible();
  await target.scrollIntoViewIfNeeded();
  // Long enough for any control to have been seen.
  await target.page().waitForTimeout(550);
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width * across, y: y + height / 2 };
}

/** Taps each spot, 150 ms apart by the events' own times however slow this machine is. */
async function tapQuickly(page, ...spots) {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [index, point] of spots.entries()) {
    const time = start + 150 * index;
    await page.waitForTimeout(Math.max(0, time - Date.now()));
    for (const [type, touchPoints] of [
      ["touchStart", [point]],
      ["touchEnd", []],
    ])
      await devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: time / 1000,
      });
  }
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))),
  );
}

async function tapTwice(target, across) {
  const point = await spot(target, across);
  await tapQuickly(target.page(), point, { x: point.x + 4, y: point.y - 3 });
}

const setClickCount = (page, count) =>
  page.addInitScript(
    (count) => Object.defineProperty(UIEvent.prototype, "detail", { get: () => count }),
    count,
  );

test.describe("where the click count never rises", () => {
  test.beforeEach(({ page }) => setClickCount(page, 1));

  test("a double tap answers nothing, picks nothing and lifts no curtain", async ({ page }) => {
    await shed.deal(page, "bluff", { people: 3 });
    await shed.rig(page, "bluff", ["5s 6s", "7s 8s 9s", "*"]);
    await tapTwice(button(page, "I am Ann"));
    await expect(heldCards(page)).toHaveCount(2);
    await expect(heldCards(page).and(page.locator("[aria-pressed=true]"))).toHaveCount(0);
    await shed.stack(page, "Five").click();
    await tapTwice(page.getByTestId("confirm"));
    await tapTwice(button(page, "Nobody calls"));
    await expect(button(page, "I am Ben")).toBeVisible();
    expect((await shed.savedRound(page, "bluff")).pile).toHaveLength(1);
  });

  test("a double tap opens a sheet and leaves it open, and turns one page of a tutorial", async ({
    page,
  }) => {
    await page.goto("#/bluff/learn");
    await tapTwice(page.getByTestId("lesson-next"));
    await expect(page.getByTestId("aid")).toContainText("Start with the truth");
    await tapTwice(button(page, "Rules"));
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("a double tap switches once, and presses nothing on the next page", async ({ page }) => {
    await page.goto("#/office");
    await button(page, "Customise").click();
    await tapTwice(button(page, /^Party mode/));
    await expect(button(page, /^Party mode/)).toHaveAttribute("aria-pressed", "true");
    await tt.startCampaign(page);
    await tapTwice(link(page, "Back"));
    await expect(page).toHaveURL(/take-time\/1$/);
  });
});

test("where the count rises, quick taps on the next card and on one stack all count", async ({
  page,
}) => {
  await setClickCount(page, 2);
  await shed.deal(page, "bluff", { people: 3 });
  await shed.rig(page, "bluff", ["5s 6s 6h", "7s", "*"]);
  await button(page, "I am Ann").click();
  const [five, six] = [
    await spot(shed.stack(page, "Five"), 0.8),
    await spot(shed.stack(page, "Six"), 0.2),
  ];
  await tapQuickly(page, five, six, six);
  await expect(page.getByTestId("confirm")).toHaveText("Play 3 cards as 5");
});

const FINAL =
  /^(Look at|We are ready|Not me$|I am |Nobody calls|Let \w+ call|Give up this|Quit this|Delete$|Try |Play clock|Skip for now|Next round|Play again|End my turn|Believe)/;

/** Taps `target`, and expects nothing that cannot be undone to come up under the finger. */
async function tapSafely(target, across) {
  const [page, point] = [target.page(), await spot(target, across)];
  await tapQuickly(page, point);
  const under = ({ x, y }) =>
    document.elementFromPoint(x, y).closest("button:enabled")?.textContent ?? "";
  expect(await page.evaluate(under, point)).not.toMatch(FINAL);
}

for (const across of sample([0.1, 0.9], 1)) {
  test(`no step of a campaign that cannot be undone comes up under a tap ${across} across`, async ({
    page,
  }) => {
    await tt.startCampaign(page, 2);
    await tapSafely(button(page, "Got it"), across);
    await page.goto("#/take-time/together");
    await tapSafely(page.getByTestId("start-over"), across);
    await tapSafely(button(page, "We are ready"), across);
    await tapSafely(button(page, "I am Ann"), across);
    await tapSafely(button(page, /^Not me$/), across);
    await button(page, "Menu").click();
    await tapSafely(button(page, "Give up this attempt"), across);

    await page.goto("#/take-time/1/play");
    await tt.fail(page, "1-1");
    await tapSafely(button(page, "Try again with a Bonus token"), across);
    await tt.openMap(page);
    await button(page, "Rename or delete").click();
    await tapSafely(button(page, "Delete this campaign"), across);
    expect(await stored(page, tt.CAMPAIGN)).not.toBeNull();
  });

  test(`no answer comes up under a tap ${across} across, round one device`, async ({ page }) => {
    await tb.rigged(page, ["1 2 7", "3 6", "9"]);
    await tb.tap(page, 1);
    await tb.tap(page, 7);
    await tapSafely(page.getByTestId("confirm"), across);
    await tapSafely(button(page, "See my cards"), across);
    await tapSafely(button(page, /^Cal$/), across);
    await tapSafely(button(page, "Bluff!"), across);
    await tapSafely(button(page, "Let Cal call"), across);
  });
}
