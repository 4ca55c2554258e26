// Measures dist/ in Chromium, and prints the table in docs/speed.md.
// Usage: node tests/browser/bench/index.js [PART...]
import { bots } from "./bots.js";
import { first } from "./first-game.js";
import { imports } from "./imports.js";
import { memory } from "./memory.js";
import { online } from "./online.js";
import { planner } from "./planner.js";
import { openRig } from "./rig.js";
import { start } from "./start.js";
import { taps } from "./taps.js";
import { frames, trace } from "./trace.js";

const PARTS = { first, start, taps, trace, frames, memory, bots, planner, online, imports };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const rig = await openRig();

console.log("\n| Measure | Figure | Target |\n|---|---|---|");
const rounded = (figure) => Math.round(figure).toLocaleString("en");
const target = (figure, most, unit) =>
  most === undefined ? "" : `${most} ${unit}${figure <= most ? "" : ", MISSED"}`;
/** Prints a row. `most` is the target, if the figure has one. */
function report(what, figure, unit, most) {
  report.row(what, `${rounded(figure)} ${unit}`, target(figure, most, unit));
}
report.row = (what, figure, target = "") => console.log(`| ${what} | ${figure} | ${target} |`);
report.ratio = (what, millis, against, most) => {
  const ratio = millis / against;
  const figure = `${rounded(millis)} ms, ${ratio.toFixed(2)} times`;
  report.row(what, figure, target(ratio, most, "times"));
};
try {
  for (const name of wanted) await PARTS[name](rig, report);
} finally {
  await rig.close();
}
