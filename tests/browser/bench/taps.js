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

/** Keeps in `window.results` how long each tap on Confirm takes until the controls are painted anew. */
function timeResults() {
  let lifted;
  window.results = [];
  const note = ({ target, timeStamp }) =>
    (lifted = target.closest("[data-testid=confirm]") && timeStamp);
  addEventListener("pointerup", note, true);
  new MutationObserver(() => {
    const since = lifted;
    lifted = undefined;
    const record = () => window.results.push(performance.now() - since);
    if (since) requestAnimationFrame(() => setTimeout(record));
  }).observe(document.querySelector(".dock, #bare"), { childList: true, subtree: true });
}

/** Plays one deal by touch. Gives the time of each tap, and of each confirmed move's full result. */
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
  await page.evaluate(timeResults);
  const count = await playByTouch(page, most);
  const slow = Object.values(await page.evaluate(() => window.slow));
  const results = await page.evaluate(() => window.results);
  await context.close();
  return { times: [...slow, ...Array(Math.max(0, count - slow.length)).fill(FLOOR)], results };
}

export async function taps(rig, report) {
  const [bare, found] = [[], []];
  for (const [name, open] of Object.entries(TABLES)) {
    const [times, results] = [[], []];
    bare.push(...(await play(rig, bareButton, TAPS / 4)).times);
    while (times.length < TAPS) {
      const deal = await play(rig, open, TAPS - times.length);
      times.push(...deal.times);
      results.push(...deal.results);
    }
    found.push([name, times, results]);
  }
  const unit = percentile(bare, 50);
  report("Tap to paint, median: a bare button", unit, "ms");
  report("At the 90th percentile", percentile(bare, 90), "ms");
  for (const [name, times, results] of found) {
    report.ratio(`Tap to paint, median: ${name}`, percentile(times, 50), unit, 2);
    report.ratio("At the 90th percentile", percentile(times, 90), unit, 3);
    report("A move's full result, median", percentile(results, 50), "ms");
  }
}
