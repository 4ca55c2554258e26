// Measures dist/ in Chromium, and prints the table in docs/speed.md.
// Usage: node tests/browser/bench/index.js [PART...]
import { bots } from "./bots.js";
import { imports } from "./imports.js";
import { memory } from "./memory.js";
import { online } from "./online.js";
import { planner } from "./planner.js";
import { openRig } from "./rig.js";
import { start } from "./start.js";
import { taps } from "./taps.js";

const PARTS = { start, taps, memory, bots, planner, online, imports };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const rig = await openRig();

console.log("\n| Measure | Figure | Target |\n|---|---|---|");
/** Prints a row. `most` is the target, if the figure has one. */
function report(what, figure, unit, most) {
  const isMissed = most !== undefined && !(figure <= most);
  const target = most === undefined ? "" : `${most} ${unit}${isMissed ? ", MISSED" : ""}`;
  console.log(`| ${what} | ${Math.round(figure).toLocaleString("en")} ${unit} | ${target} |`);
}
try {
  for (const name of wanted) await PARTS[name](rig, report);
} finally {
  await rig.close();
}
