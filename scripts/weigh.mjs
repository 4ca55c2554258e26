// Prints what a built site weighs with brotli. Given a limit, it weighs only the home screen, and
// fails if that is above it.
// Usage: node weigh.mjs FOLDER [LIMIT_KB]
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { filesIn } from "./release/files.mjs";

const [folder = "dist", limit] = process.argv.slice(2);
const page = readFileSync(join(folder, "index.html"), "utf8");

/**
 * The home screen needs every file that the page names, except Apple's icon, which iOS reads only to install.
 * @type {(name: string) => boolean}
 */
const isForHome = (name) =>
  name === "index.html" || (page.includes(name) && !name.endsWith(".png"));
/** @type {(name: string) => { name: string, size: number }} */
const weigh = (name) => ({
  name: basename(name),
  size: brotliCompressSync(readFileSync(join(folder, name))).length,
});
/** @type {(files: { size: number }[]) => number} */
const total = (files) => files.reduce((sum, { size }) => sum + size, 0);
/** @type {(bytes: number, what: string) => void} */
const print = (bytes, what) => console.log(`${(bytes / 1000).toFixed(1).padStart(6)} KB  ${what}`);

const names = filesIn(folder);
const home = names
  .filter(isForHome)
  .map(weigh)
  .sort((one, other) => other.size - one.size);
for (const { name, size } of home) print(size, name);
print(total(home), "the home screen, with brotli");
if (limit === undefined) {
  const others = names.filter((name) => !isForHome(name)).map(weigh);
  print(total([...home, ...others]), "the whole offline copy");
} else if (total(home) > Number(limit) * 1000) {
  console.error(`The home screen is over its limit of ${limit} KB.`);
  process.exitCode = 1;
}
