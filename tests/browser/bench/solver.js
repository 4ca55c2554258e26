// How long the worker takes to say whether a failed attempt was winnable.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { percentile } from "./rig.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const LAB = "run --quiet --release --locked --bin lab -- reviews --attempts 120 --seed 2026 --jobs";

export async function solver(rig, report) {
  const jobs = execFileSync("cargo", LAB.split(" "), { cwd: ROOT, maxBuffer: 1 << 26 });
  const context = await rig.profile("instant");
  const page = await context.newPage();
  await page.goto("./");
  const answers = await page.evaluate(async (jobs) => {
    const boot = document.querySelector("script[type=module]").src;
    const { think } = await import(new URL("thinker.js", boot).href);
    const answers = [];
    for (const job of jobs) {
      const from = performance.now();
      const finding = await new Promise((reply) => think(job, false, reply));
      answers.push({
        clock: JSON.parse(job).question.dial.clock,
        finding,
        time: performance.now() - from,
      });
    }
    return answers;
  }, `${jobs}`.trim().split("\n"));
  await context.close();

  const p95 = (some) =>
    percentile(
      some.map((it) => it.time),
      95,
    );
  const clocks = [...new Set(answers.map((it) => it.clock))]
    .map((clock) => [clock, p95(answers.filter((it) => it.clock === clock))])
    .sort((one, other) => other[1] - one[1]);
  report("An answer at the 95th percentile, over all clocks", p95(answers), "ms", 2000);
  for (const [clock, time] of clocks.slice(0, 3)) {
    report(`The same for ${clock}, one of the three slowest`, time, "ms", 2000);
  }
  const count = (word) => answers.filter((it) => (it.finding ?? "OutOfTime").includes(word)).length;
  report("Not winnable", count("Unwinnable"), `of ${answers.length}`);
  report("Out of time", count("OutOfTime"), `of ${answers.length}`);
}
