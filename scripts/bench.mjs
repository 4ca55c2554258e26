// Plays the long runs, prints them as Markdown tables, and fails if a game does not finish.
// Usage: node bench.mjs PATH_TO_LAB [PART...]
import { execFileSync } from "node:child_process";

/**
 * @typedef {object} Report
 * @property {number} games
 * @property {number} unfinished
 * @property {number[]} wins
 * @property {number} mean_turns
 * @property {number} turns_p99
 */

const [lab, ...wanted] = process.argv.slice(2);
/** Training draws on seed 1. */
const SEED = "2026";
/** The smallest, a middle and the largest table of each bluffing game. */
const TABLES = {
  "bluff-chinese": [3, 5, 8],
  "bluff-american": [3, 5, 8],
  office: [2, 6, 12],
  "time-bluff": [2, 4, 6],
};
const OPPONENTS = ["honest", "casual", "liar", "doubter", "easy", "normal"];

/**
 * @param {string} game
 * @param {string[]} seats
 * @param {number} games
 * @param {string[]} more
 * @returns {Report}
 */
function arena(game, seats, games, ...more) {
  const options = ["--game", game, "--seats", seats.join(), "--games", `${games}`, "--seed", SEED];
  const line = execFileSync(lab, ["arena", ...options, ...more], { stdio: "pipe" });
  const report = JSON.parse(line.toString());
  if (report.unfinished > 0) {
    console.error(`${report.unfinished} unfinished: lab arena ${options.join(" ")}`);
    process.exitCode = 1;
  }
  return report;
}

/**
 * @param {string} title
 * @param {(string | number)[]} heads
 * @param {(string | number)[][]} rows
 */
function printTable(title, heads, rows) {
  console.log(`\n${title}\n`);
  for (const row of [heads, heads.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
}

/**
 * The first entry's percent of wins, with its 95% Wilson interval.
 * @param {{ wins: number[], games: number }} report
 * @returns {string}
 */
function share({ wins: [wins], games }) {
  const z = 1.96;
  const middle = (wins + (z * z) / 2) / (games + z * z);
  const half = (z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4)) / (games + z * z);
  const [mean, low, high] = [wins / games, middle - half, middle + half].map((it) =>
    Math.round(100 * it),
  );
  return `${mean} (${low}–${high})`;
}

/** @type {(count: number) => number[]} */
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

function takeTime() {
  const normals = ["normal", "normal", "normal"];
  printTable(
    "Percent of 4,000 first attempts at each clock that three `normal` bots pass:",
    ["Chapter", ...upTo(4).map((clock) => `Clock ${clock}`)],
    upTo(10).map((chapter) => [
      chapter,
      ...upTo(4).map((it) =>
        share(arena("take-time", normals, 4000, "--clock", `${chapter}-${it}`)),
      ),
    ]),
  );
  const hardest = ["9-3", "9-4", "10-4"].map((clock) => [
    clock,
    share(arena("take-time", ["expert", "expert", "expert"], 160, "--clock", clock)),
  ]);
  printTable(
    "Percent of 160 attempts at the hardest clocks, by three `expert` bots:",
    ["Clock", "Passed"],
    hardest,
  );
  /** @type {[string, number, number][]} */
  const teams = [
    ["expert expert expert", 0, 800],
    ["expert expert", 0, 240],
    ["expert expert expert expert", 0, 240],
    ["easy expert expert", 0, 400],
    ["normal normal normal", 0, 40_000],
    ["normal normal normal", 3, 40_000],
    ["easy easy easy", 0, 40_000],
  ];
  printTable(
    "Percent of attempts passed, round all 40 clocks:",
    ["Team", "Bonus tokens", "Attempts", "Passed"],
    teams.map(([team, bonus, games]) => {
      const report = arena("take-time", team.split(" "), games, "--bonus", `${bonus}`);
      return [team, bonus, games, share(report)];
    }),
  );
}

function rebirth() {
  const handicaps =
    "pass-a-card,second-hand,solar-first,narrow-spread,high-cards-shrink,fewer-eyes";
  const rows = [...handicaps.split(","), handicaps].map((picked) => [
    picked === handicaps ? "All six" : picked,
    ...Object.entries({ easy: 4000, normal: 400, expert: 120 }).map(([level, games]) =>
      share(arena("take-time", Array(3).fill(level), games, "--handicaps", picked)),
    ),
  ]);
  printTable(
    "Percent of attempts that three bots pass under a handicap, round all 40 clocks:",
    ["Handicap", "easy, of 4,000", "normal, of 400", "expert, of 120"],
    rows,
  );
}

function bluffing() {
  const rows = Object.keys(TABLES).flatMap((game) =>
    ["expert", "normal", "easy"].map((level) => [
      game,
      level,
      ...OPPONENTS.map((bot) =>
        bot === level ? "" : share(arena(game, [level, bot, bot, bot], 2000)),
      ),
    ]),
  );
  const title =
    "Percent of 2,000 games that one bot wins among three of another, where 25 is even:";
  printTable(title, ["Game", "Bot", ...OPPONENTS], rows);
}

function lengths() {
  /** @type {(report: Report) => string} */
  const turns = (report) => `${report.mean_turns.toFixed(0)}, ${report.turns_p99}`;
  const rows = Object.entries(TABLES).flatMap(([game, sizes]) =>
    sizes.map((players) => {
      const [easy, normal, expert] = ["easy", "normal", "expert"].map((level) =>
        arena(game, Array(players).fill(level), level === "normal" ? 10_000 : 500),
      );
      const unfinished = easy.unfinished + normal.unfinished + expert.unfinished;
      return [game, players, turns(easy), turns(normal), turns(expert), unfinished];
    }),
  );
  printTable(
    "Turns a game at a table of one level, as the mean and the 99th percentile, over 10,000 games of `normal` and 500 of the others:",
    ["Game", "Players", "easy", "normal", "expert", "Unfinished"],
    rows,
  );
}

function speed() {
  const rate = Number(execFileSync(lab, ["speed"])).toLocaleString("en");
  console.log(`\nTake Time play-outs, natively on one thread: ${rate} a second.`);
}

for (const [name, part] of Object.entries({ speed, takeTime, rebirth, bluffing, lengths })) {
  if (wanted.length === 0 || wanted.includes(name)) part();
}
