// Prints what a built site weighs with brotli. With --limits, it fails if that is over a budget.
// Usage: node weigh.mjs FOLDER [--limits]
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { expect, filesIn } from "./release/files.mjs";

/** In KB. A game's is for all that a first game of it fetches, from the home screen to its bots. */
const BUDGETS = { home: 180, bluff: 600, office: 600, time_bluff: 600, take_time: 800 };

const [folder = "dist", limits] = process.argv.slice(2);
const paths = filesIn(folder);
const read = (/** @type {string} */ path) => readFileSync(join(folder, path));
const sizes = new Map(paths.map((path) => [basename(path), brotliCompressSync(read(path)).length]));

// The home screen needs every file that the page names, except Apple's icon, which iOS reads only
// to install.
const page = `${read("index.html")}`;
const named = paths.filter((path) => page.includes(path) && !path.endsWith(".png"));
const home = ["index.html", ...named.map((path) => basename(path))];

const loader = `${read(
  expect(
    paths.find((path) => path.endsWith("/fetching.js")),
    "a loader",
  ),
)}`;
const { games, parts } = JSON.parse(
  expect(loader.match(/{"games".*}/), "the loader's contents")[0],
);
// A table shows only some of the scenery, but it is small enough to count it all.
const scenery = paths.filter((path) => path.startsWith("art/")).map((path) => basename(path));
/** @type {(game: string) => string[]} */
const firstGame = (game) => {
  const bots = `bots-${game.replaceAll("_", "-")}`;
  return [
    ...home,
    ...parts[game],
    "later.json",
    ...scenery,
    "think.js",
    `${bots}.js`,
    `${bots}_bg.wasm`,
  ];
};

/** @type {(what: string, names: Iterable<string>, budget?: number) => void} */
function weigh(what, names, budget = Infinity) {
  const bytes = [...new Set(names)].reduce((sum, name) => sum + expect(sizes.get(name), name), 0);
  console.log(`${(bytes / 1000).toFixed(1).padStart(6)} KB  ${what}`);
  if (limits && bytes > budget * 1000) {
    console.error(`That is over its budget of ${budget} KB.`);
    process.exitCode = 1;
  }
}

weigh("the home screen, with brotli", home, BUDGETS.home);
for (const game of /** @type {(keyof typeof BUDGETS)[]} */ (games)) {
  weigh(`a first game of ${game}`, firstGame(game), expect(BUDGETS[game], `a budget for ${game}`));
}
weigh("the whole offline copy", sizes.keys());
