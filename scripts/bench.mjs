// Plays the long runs, prints them as Markdown tables, and fails if a game does not finish.
// Usage: node bench.mjs PATH_TO_LAB [PART...]
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/**
 * What `lab arena` prints about a run of games.
 * @typedef {object} Report
 * @property {number} games
 * @property {number} unfinished
 * @property {number[]} wins
 * @property {number} mean_turns
 * @property {number} turns_p99
 * @property {{ claims: number, lies: number, asked: number, calls: number }[]} bluffing
 */

const [lab, ...wanted] = process.argv.slice(2);
/** Training uses seed 1, so the measurements use another. */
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
 * Runs `lab arena` with one bot for each of `seats`, and any `more` arguments.
 * @param {string} game * @param {string[]} seats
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
  const [mean, low, high] = [wins / games, middle - half, middle + half].map((rate) =>
    Math.round(100 * rate),
  );
  return `${mean} (${low}–${high})`;
}

/** @type {(count: number) => number[]} */
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

const EXPERTS = ["expert", "expert", "expert"];

function takeTime() {
  /** @type {[string, number, number | "", ...string[]][]} */
  const teams = [
    ["expert expert expert", 800, 84],
    ["easy expert expert", 400, 74],
    ["slip expert expert", 400, 60],
    ["easy easy easy", 40_000, 52],
    ["normal normal normal", 2000, ""],
    ["expert expert", 120, ""],
    ["expert expert expert expert", 120, ""],
    ["easy easy easy", 40_000, "", "--bonus", "3"],
    ["expert expert expert", 160, "", "--point", "3"],
    ["expert expert expert", 160, "", "--no-plan"],
    ["home expert expert", 160, "", "--no-plan"],
    ["home expert expert", 160, ""],
  ];
  printTable(
    "Percent of attempts passed, round all 40 clocks:",
    ["Team", "With", "Attempts", "Passed", "Target"],
    teams.map(([team, games, target, ...more]) => {
      const passed = share(arena("take-time", team.split(" "), games, ...more));
      return [team, more.join(" "), games, passed, target];
    }),
  );
  const easy = Array(3).fill("easy");
  printTable(
    "Percent of 4,000 first attempts at each clock that three `easy` bots pass:",
    ["Chapter", ...upTo(4).map((clock) => `Clock ${clock}`)],
    upTo(10).map((chapter) => [
      chapter,
      ...upTo(4).map((clock) =>
        share(arena("take-time", easy, 4000, "--clock", `${chapter}-${clock}`)),
      ),
    ]),
  );
}

function hardest() {
  printTable(
    "Percent of 100 attempts at the hardest clocks, by three `expert` bots. The target is 45:",
    ["Clock", "Passed"],
    ["9-3", "9-4", "10-4"].map((clock) => [
      clock,
      share(arena("take-time", EXPERTS, 100, "--clock", clock)),
    ]),
  );
}

function newClocks() {
  const list = new URL("../tests/fixtures/new-clocks.txt", import.meta.url);
  const clocks = readFileSync(list, "utf8").trim().split("\n");
  const reports = clocks.map((clock) => arena("take-time", EXPERTS, 30, "--clock", clock));
  const wins = [reports.reduce((sum, report) => sum + report.wins[0], 0)];
  const passed = share({ wins, games: 30 * clocks.length });
  console.log(
    `\nPercent of 30 attempts at each of ten new clocks, by three \`expert\` bots: ${passed}. The target is 75.`,
  );
}

function daily() {
  const lines = `${execFileSync(lab, "daily --from 2027-01-01 --days 365".split(" "))}`
    .trim()
    .split("\n");
  /** @type {{ passed: boolean[] }[]} */
  const days = lines.map((line) => JSON.parse(line));
  /** @type {(deal: number) => string} */
  const passed = (deal) =>
    share({ wins: [days.filter((day) => day.passed[deal]).length], games: days.length });
  printTable(
    "Percent of the daily deals of 2027 that three `expert` bots pass:",
    ["Gentle", "Tricky", "Fiendish"],
    [[0, 1, 2].map(passed)],
  );
}

function odds() {
  const options = ["reviews", "--attempts", "280", "--seed", SEED];
  const lines = `${execFileSync(lab, options)}`.trim().split("\n");
  /** @type {{ odds: number, passed: boolean, is_mistake: boolean, is_confirmed: boolean }[]} */
  const moves = lines.map((line) => JSON.parse(line));
  const rows = [10, 30, 50, 70, 90].map((about) => {
    const near = moves.filter((move) => about - 10 <= move.odds && move.odds < about + 10);
    const given = near.reduce((sum, move) => sum + move.odds, 0) / near.length;
    const passed = (100 * near.filter((move) => move.passed).length) / near.length;
    const isHonest = Math.abs(given - passed) <= 7;
    return [about, near.length, given.toFixed(0), passed.toFixed(0) + (isHonest ? "" : ", MISSED")];
  });
  printTable(
    "The review's odds over 280 attempts by mixed teams, in percent. The target is within 7 points:",
    ["About", "Positions", "Given, on average", "Came true"],
    rows,
  );
  const mistakes = moves.filter((move) => move.is_mistake);
  const wins = [mistakes.filter((move) => move.is_confirmed).length];
  const confirmed = share({ wins, games: mistakes.length });
  console.log(
    `\nPercent of ${mistakes.length} mistakes whose reason fresh play-outs confirm: ${confirmed}. The target is 90.`,
  );
}

function meter() {
  const options = ["meter", "--plans", "135", "--games", "24", "--seed", SEED];
  const lines = `${execFileSync(lab, options)}`.trim().split("\n");
  /** @type {{ team: string[], is_odd: boolean, percent: number, games: number, passed: number }[]} */
  const plans = lines.map((line) => JSON.parse(line));
  /** @type {(plan: (typeof plans)[number]) => string} */
  const groupOf = ({ team, is_odd, percent }) =>
    [
      team.join(" "),
      is_odd ? `odd, ${percent < 35 ? "under 35" : "35 or more"}` : "suggested",
    ].join(" | ");
  const rows = [...new Set(plans.map(groupOf))].sort().map((name) => {
    const group = plans.filter((plan) => groupOf(plan) === name);
    const said = group.reduce((sum, plan) => sum + plan.percent, 0) / group.length;
    const games = group.length * group[0].games;
    const wins = [group.reduce((sum, plan) => sum + plan.passed, 0)];
    const isHonest = Math.abs(said - (100 * wins[0]) / games) <= 7;
    return [
      name,
      group.length,
      said.toFixed(0),
      share({ wins, games }) + (isHonest ? "" : ", MISSED"),
    ];
  });
  printTable(
    "The meter, in percent, beside what then came true. The target is within 7 points:",
    ["Team", "Plans", "Number", "Meter, on average", "Came true"],
    rows,
  );
}

function rebirth() {
  const handicaps =
    "pass-a-card,second-hand,solar-first,narrow-spread,high-cards-shrink,fewer-eyes";
  const rows = [...handicaps.split(","), handicaps].map((picked) => [
    picked === handicaps ? "All six" : picked,
    share(arena("take-time", EXPERTS, 40, "--handicaps", picked)),
  ]);
  printTable(
    "Percent of 40 attempts that three `expert` bots pass under a handicap, round all 40 clocks:",
    ["Handicap", "Passed"],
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

function liesAndCalls() {
  const rows = Object.keys(TABLES).map((game) => [
    game,
    ...["easy", "normal", "expert"].map((level) => {
      const seats = Array(game === "time-bluff" ? 3 : 4).fill(level);
      const [{ claims, lies, asked, calls }] = arena(game, seats, 1000).bluffing;
      return `${Math.round((100 * lies) / claims)}, ${Math.round((100 * calls) / asked)}`;
    }),
  ]);
  printTable(
    "Percent of its plays that a bot lies in, and of the claims put to it that it calls, over 1,000 games at the usual table of one level:",
    ["Game", "easy", "normal", "expert"],
    rows,
  );
}

function rivals() {
  const games = 2000;
  /** @type {(game: string, bot: string, rung: number) => number} */
  const percent = (game, bot, rung) =>
    (100 * arena(game, [bot, `rival-${rung}`, `rival-${rung}`], games).wins[0]) / games;
  const rows = Object.keys(TABLES).map((game) => {
    const plain = upTo(8).map((rung) => percent(game, "casual", rung));
    const cells = plain.map((won, index) => {
      const taught = percent(game, `taught-${index + 1}`, index + 1);
      const isInPlace = index === 0 ? won >= 50 : won < plain[index - 1];
      const isMet = isInPlace && (index < 7 || won <= 15) && taught >= won + 10;
      return `${won.toFixed(0)}, ${taught.toFixed(0)}${isMet ? "" : ", MISSED"}`;
    });
    return [game, ...cells];
  });
  printTable(
    "Percent of 2,000 games won against two of each rival, by `casual` and then by `casual` taught to punish the habit. " +
      "The targets: 50 or more at first, fewer on each rung, 15 or less at last, and 10 more once taught:",
    ["Game", ...upTo(8)],
    rows,
  );
}

function bestResponses() {
  const rows = Object.keys(TABLES).map((game) => {
    const report = JSON.parse(`${execFileSync(lab, ["best-response", game], { stdio: "pipe" })}`);
    return [game, share(report) + (report.wins[0] <= 0.35 * report.games ? "" : ", MISSED")];
  });
  printTable(
    "Percent of 4,000 games that a best response wins among three `expert` bots. The target is 35 or less:",
    ["Game", "Won"],
    rows,
  );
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
  console.log(`\nTake Time deals tried, natively on one thread: ${rate} a second.`);
}

const parts = {
  speed,
  takeTime,
  hardest,
  newClocks,
  daily,
  odds,
  meter,
  rebirth,
  bluffing,
  liesAndCalls,
  rivals,
  bestResponses,
  lengths,
};
for (const [name, part] of Object.entries(parts)) {
  if (wanted.length === 0 || wanted.includes(name)) part();
}
