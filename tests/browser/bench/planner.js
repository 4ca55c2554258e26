// How long the worker takes to work out or try a plan, to rate a clock and to review an attempt.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { percentile } from "./rig.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const CLOCKS = new URL("../../fixtures/new-clocks.txt", import.meta.url);

function lab(...words) {
  const command = "run --quiet --release --locked --bin lab --".split(" ");
  const lines = execFileSync("cargo", [...command, ...words], { cwd: ROOT, maxBuffer: 1 << 26 });
  return `${lines}`.trim().split("\n");
}

/** The time that each list of jobs takes, from the page's first job to the worker's last answer. */
function timed(page, lists) {
  return page.evaluate(async (lists) => {
    const boot = document.querySelector("script[type=module]").src;
    const { think } = await import(new URL("thinker.js", boot).href);
    const times = [];
    for (const jobs of lists) {
      const from = performance.now();
      for (const job of jobs) {
        if (!(await new Promise((reply) => think(job, reply)))) throw new Error(job);
      }
      times.push(performance.now() - from);
    }
    return times;
  }, lists);
}

export async function planner(rig, report) {
  const clocks = readFileSync(CLOCKS, "utf8").trim().split("\n");
  const plans = clocks.map((clock) => lab("plan-job", clock));
  const reviews = lab(..."reviews --attempts 40 --seed 2026 --jobs".split(" ")).map(JSON.parse);
  const ratings = lab("rate", "--jobs", "--invent", "40").map((job) => [job]);
  const meters = lab(..."meter --plans 120 --games 1 --seed 2026 --jobs".split(" ")).map((job) => [
    job,
  ]);
  const context = await rig.profile("instant");
  const page = await context.newPage();
  await page.goto("./");
  const [planning, reviewing] = [await timed(page, plans), await timed(page, reviews)];
  const [rating, metering] = [await timed(page, ratings), await timed(page, meters)];
  await context.close();
  report("A plan for a new clock, median", percentile(planning, 50), "ms");
  report(`The slowest of ${clocks.length}`, Math.max(...planning), "ms", 3000);
  report("A new clock's first rating, median", percentile(rating, 50), "ms");
  report(`The slowest of ${ratings.length}`, Math.max(...rating), "ms", 5000);
  report("The meter's answer, median", percentile(metering, 50), "ms");
  report(`The slowest of ${meters.length}`, Math.max(...metering), "ms", 500);
  report("A whole review, median", percentile(reviewing, 50), "ms");
  report(`The slowest of ${reviews.length}`, Math.max(...reviewing), "ms", 10_000);
}
