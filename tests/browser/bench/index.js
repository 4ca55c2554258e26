// Measures dist/ in Chromium, prints the table in docs/speed.md, and fails if a target is missed.
// Usage: node tests/browser/bench/index.js [PART...]
import { memory } from "./memory.js";
import { openRig } from "./rig.js";
import { start } from "./start.js";
import { taps } from "./taps.js";

const PARTS = { start, taps, memory };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const rig = await openRig();

console.log("\n| Measure | Figure | Target |\n|---|---|---|");
/** Prints a row. `most` is the target, if the figure has one. */
function report(what, figure, unit, most) {
  const isMissed = most !== undefined && !(figure <= most);
  const target = most === undefined ? "" : `${most} ${unit}${isMissed ? ", MISSED" : ""}`;
  console.log(`| ${what} | ${Math.round(figure).toLocaleString("en")} ${unit} | ${target} |`);
  if (isMissed) process.exitCode = 1;
}
try {
  for (const name of wanted) await PARTS[name](rig, report);
} finally {
  await rig.close();
}
