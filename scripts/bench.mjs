// Plays the long runs, prints them as Markdown tables, and fails if a game does not finish.
// Usage: node bench.mjs PATH_TO_LAB
import { execFileSync } from "node:child_process";

/**
 * @typedef {object} Report
 * @property {number} games
 * @property {number} unfinished
 * @property {number[]} wins
 * @property {number} mean_turns
 * @property {number} turns_p99
 */

/** The smallest, a middle and the largest table of each bluffing game. */
const TABLES = {
  "bluff-chinese": [3, 5, 8],
  "bluff-american": [3, 5, 8],
  office: [2, 6, 12],
  "time-bluff": [2, 4, 6],
};
const BASELINES = ["random", "honest", "casual", "liar", "doubter"];

/**
 * @param {string} game
 * @param {string[]} seats
 * @param {number} games
 * @param {string[]} more
 * @returns {Report}
 */
function arena(game, seats, games, ...more) {
  const options = ["--game", game, "--seats", seats.join(), "--games", `${games}`, "--seed", "1"];
  const line = execFileSync(process.argv[2], ["arena", ...options, ...more], { stdio: "pipe" });
  return JSON.parse(line.toString());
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

/** @type {(report: Report) => string} */
const firstShare = ({ wins, games }) => ((100 * wins[0]) / games).toFixed(0);
/** @type {(count: number) => number[]} */
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

const lengths = Object.entries(TABLES).flatMap(([game, sizes]) =>
  sizes.map((players) => ({
    game,
    players,
    ...arena(game, Array(players).fill("normal"), 10_000),
  })),
);
printTable(
  "Tables of `normal` bots, 10,000 games each:",
  ["Game", "Players", "Unfinished", "Mean turns", "99th percentile"],
  lengths.map((it) => [it.game, it.players, it.unfinished, it.mean_turns.toFixed(0), it.turns_p99]),
);
if (lengths.some(({ unfinished }) => unfinished > 0)) process.exitCode = 1;

printTable(
  "Percent of 2,000 games that one `normal` wins among three of a baseline, where 25 is even:",
  ["Game", ...BASELINES],
  Object.keys(TABLES).map((game) => [
    game,
    ...BASELINES.map((bot) => firstShare(arena(game, ["normal", bot, bot, bot], 2000))),
  ]),
);

const team = ["normal", "normal", "normal"];
printTable(
  "Percent of 2,000 first attempts at each Take Time clock that three `normal` bots pass:",
  ["Chapter", ...upTo(10)],
  upTo(4).map((clock) => [
    `Clock ${clock}`,
    ...upTo(10).map((chapter) =>
      firstShare(arena("take-time", team, 2000, "--clock", `${chapter}-${clock}`)),
    ),
  ]),
);
console.log(
  `\nOver 80,000 attempts round all 40 clocks they pass ${firstShare(arena("take-time", team, 80_000))}%.`,
);
