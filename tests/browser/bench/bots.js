// How quickly experts think in the worker, and what that costs the page.
import { percentile } from "./rig.js";

const GAMES = ["take-time", "time-bluff", "bluff", "office"];

/** Notes each decision's time from the job to its answer, and the page's long tasks meanwhile. */
function watchWorker() {
  Object.assign(window, { spans: [], longTasks: [] });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const from = performance.now();
    const note = ({ data }) => {
      if (data.id !== message.id) return;
      this.removeEventListener("message", note);
      window.spans.push([from, performance.now()]);
    };
    // A review's jobs are questions, and are measured by themselves.
    if (message.job && JSON.parse(message.job).knows) this.addEventListener("message", note);
    post.call(this, message);
  };
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({
    type: "longtask",
  });
}

export async function bots(rig, report) {
  const context = await rig.profile("instant");
  await context.addInitScript(watchWorker);
  const page = await context.newPage();
  await page.goto("./");
  let blocking = 0;
  for (const game of GAMES) {
    const { times, overlaps } = await page.evaluate(async (game) => {
      window.spans = [];
      for (let round = 0; round < 6; round++) await window.playNew(game, "Expert");
      // A task that starts before a job is sent, or after its answer, is the table's own.
      const isMeanwhile = ({ startTime }) =>
        window.spans.some(([from, to]) => from < startTime && startTime < to - 50);
      const times = window.spans.map(([from, to]) => to - from);
      return { times, overlaps: window.longTasks.filter(isMeanwhile).length };
    }, game);
    report(
      `An expert's decision at the 95th percentile: ${game}`,
      percentile(times, 95),
      "ms",
      1000,
    );
    blocking += overlaps;
  }
  report("Tasks over 50 ms in the page meanwhile", blocking, "", 0);

  const { bytes, rate } = await page
    .workers()
    .at(-1)
    .evaluate(async () => {
      const program = await import(new URL("bots-take-time.js", location).href);
      const from = performance.now();
      const rate = (1000 * program.rehearse()) / (performance.now() - from);
      return { rate, bytes: program.initSync().memory.buffer.byteLength };
    });
  report("The worker's wasm memory", bytes / 1000, "KB", 64_000);
  report("Take Time deals tried in the worker", rate, "a second");
  await context.close();
}
