// From a touch to the next paint, as the Event Timing API reports it.
import { deal, rig as rigDeal } from "../support/bluffing.js";
import { percentile, slowDown } from "./rig.js";

const TAPS = 80;
/** The API reports nothing that is faster, and counts in steps of 8 ms. */
const FLOOR = 16;

const TABLES = {
  "Take Time": (page) => deal(page, "take-time"),
  "Time Bluff": (page) => deal(page, "time-bluff"),
  Office: (page) => deal(page, "office"),
  "Bluff, with a 50-card hand": async (page) => {
    await page.goto("#/bluff");
    await page.getByRole("button", { name: "Remove seat 4" }).click();
    await page.getByTestId("start").click();
    await rigDeal(page, "bluff", ["*", "1s", "2s"]);
  },
};

/** Where the autopilot would tap, or `"over"`. */
function nextSpot() {
  if (document.querySelector("[data-testid=result]")) return "over";
  const control = window.nextControl();
  const box = (control?.matches(".wedge") ? control.querySelector(".pill") : null) ?? control;
  const { x, y, width, height } = box?.getBoundingClientRect() ?? {};
  return box && [x + width / 2, y + height / 2];
}

/** Plays one deal by touch, and gives the time of each tap. */
async function play(context, open, most) {
  const page = await context.newPage();
  await open(page);
  await slowDown(page);
  await page.evaluate((durationThreshold) => {
    window.slow = {};
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries())
        if (id) window.slow[id] = Math.max(duration, window.slow[id] ?? 0);
    }).observe({ type: "event", durationThreshold });
  }, FLOOR);
  let count = 0;
  while (count < most) {
    // Any sooner, and the page may take it for the second half of a double tap.
    await page.waitForTimeout(550);
    const spot = await page.evaluate(nextSpot);
    if (spot === "over") break;
    if (spot) await page.touchscreen.tap(...spot).then(() => count++);
  }
  await page.waitForTimeout(350);
  const slow = Object.values(await page.evaluate(() => window.slow));
  await page.close();
  return [...slow, ...Array(Math.max(0, count - slow.length)).fill(FLOOR)];
}

export async function taps(rig, report) {
  for (const [name, open] of Object.entries(TABLES)) {
    const times = [];
    while (times.length < TAPS) {
      const context = await rig.profile("fast");
      times.push(...(await play(context, open, TAPS - times.length)));
      await context.close();
    }
    report(`Tap to paint, median: ${name}`, percentile(times, 50), "ms");
    report(`Tap to paint at the 95th percentile: ${name}`, percentile(times, 95), "ms", 49);
  }
}
