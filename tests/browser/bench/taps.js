// From a touch to the next paint, as the Event Timing API reports it, against a bare button.
import { percentile, slowDown } from "./rig.js";
import { TABLES, playByTouch } from "./touch.js";

const TAPS = Number(process.env.TAPS ?? 60);
/** The API reports nothing that is faster, and counts in steps of 8 ms. */
const FLOOR = 16;

async function bareButton(page) {
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <button id="bare" style="padding: 40px" onclick="this.textContent++">0</button>`);
}

/** Plays one deal by touch, and gives the time of each tap. */
async function play(rig, open, most) {
  const context = await rig.profile("fast");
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
  const count = await playByTouch(page, most);
  const slow = Object.values(await page.evaluate(() => window.slow));
  await context.close();
  return [...slow, ...Array(Math.max(0, count - slow.length)).fill(FLOOR)];
}

export async function taps(rig, report) {
  const [bare, found] = [[], []];
  for (const [name, open] of Object.entries(TABLES)) {
    const times = [];
    bare.push(...(await play(rig, bareButton, TAPS / 4)));
    while (times.length < TAPS) times.push(...(await play(rig, open, TAPS - times.length)));
    found.push([name, times]);
  }
  const unit = percentile(bare, 50);
  report("Tap to paint, median: a bare button", unit, "ms");
  report("At the 90th percentile", percentile(bare, 90), "ms");
  for (const [name, times] of found) {
    report.ratio(`Tap to paint, median: ${name}`, percentile(times, 50), unit, 2);
    report.ratio("At the 90th percentile", percentile(times, 90), unit, 3);
  }
}
