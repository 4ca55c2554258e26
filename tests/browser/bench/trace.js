// Where a tap's time goes, and how many frames are dropped, by Chromium's own trace.
import { percentile, slowDown } from "./rig.js";
import { TABLES, playByTouch } from "./touch.js";

const TAPS = 24;
const STAGES = {
  script: ["EventDispatch", "FunctionCall", "RunMicrotasks", "FireAnimationFrame", "TimerFire"],
  style: ["UpdateLayoutTree"],
  layout: ["Layout"],
  paint: ["PrePaint", "Paint", "Layerize", "Commit"],
};

async function traced(rig, open, { speed, isSlow, categories }) {
  const context = await rig.profile(speed);
  const page = await context.newPage();
  await open(page);
  await (isSlow ? slowDown(page) : page.waitForTimeout(1000));
  await context.browser().startTracing(page, { categories });
  await playByTouch(page, TAPS);
  const { traceEvents } = JSON.parse(await context.browser().stopTracing());
  await context.close();
  return traceEvents.toSorted((one, other) => one.ts - other.ts || other.dur - one.dur);
}

/** Each stage's own milliseconds, from `click` to the end of the frame after it. */
function stages(events, click) {
  const stageOf = ({ name }) => Object.keys(STAGES).find((it) => STAGES[it].includes(name));
  const spent = Object.fromEntries(Object.keys(STAGES).map((it) => [it, 0]));
  const open = [];
  for (const event of events.slice(events.indexOf(click))) {
    if (event.tid !== click.tid || !event.dur || !stageOf(event)) continue;
    while (open.length > 0 && open.at(-1).ts + open.at(-1).dur <= event.ts) open.pop();
    if (open.length > 0) spent[stageOf(open.at(-1))] -= event.dur / 1000;
    spent[stageOf(event)] += event.dur / 1000;
    if (event.name === "Commit") break;
    open.push(event);
  }
  return spent;
}

export async function trace(rig, report) {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  const how = { speed: "fast", isSlow: true, categories };
  for (const [name, open] of Object.entries(TABLES)) {
    const events = await traced(rig, open, how);
    const taps = events
      .filter((it) => it.name === "EventDispatch" && it.args.data.type === "click")
      .map((click) => stages(events, click));
    const at = (percent) =>
      Object.keys(STAGES).map((stage) => {
        const times = taps.map((it) => it[stage]);
        return `${stage} ${percentile(times, percent).toFixed(0)}`;
      });
    report.row(`A tap's milliseconds, median: ${name}`, at(50).join(", "));
    report.row("At the 90th percentile", at(90).join(", "));
  }
}

export async function frames(rig, report) {
  const categories = ["disabled-by-default-devtools.timeline.frame"];
  for (const [name, open] of Object.entries(TABLES)) {
    const events = await traced(rig, open, { speed: "normal", isSlow: false, categories });
    const count = (name) => events.filter((it) => it.name === name).length;
    const [dropped, drawn] = [count("DroppedFrame"), count("DrawFrame")];
    report(
      `Frames dropped of ${dropped + drawn}: ${name}`,
      (100 * dropped) / (dropped + drawn),
      "%",
      5,
    );
  }
}
