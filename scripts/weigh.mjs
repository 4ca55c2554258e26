// Prints what a built site weighs with brotli, and fails if its home screen is above a limit.
// Usage: node weigh.mjs FOLDER [LIMIT_KB]
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { filesIn } from "./release/files.mjs";

const [folder = "dist", limit = "Infinity"] = process.argv.slice(2);
const page = readFileSync(join(folder, "index.html"), "utf8");
// The home screen needs every file that the page names, except Apple's icon, which iOS reads only
// to install.
const files = filesIn(folder)
  .map((name) => ({
    name: basename(name),
    size: brotliCompressSync(readFileSync(join(folder, name))).length,
    isForHome: name === "index.html" || (page.includes(name) && !name.endsWith(".png")),
  }))
  .sort((one, other) => other.size - one.size);

/** @type {(some: typeof files) => number} */
const total = (some) => some.reduce((sum, { size }) => sum + size, 0);
/** @type {(bytes: number, what: string) => void} */
const print = (bytes, what) => console.log(`${(bytes / 1000).toFixed(1).padStart(6)} KB  ${what}`);

const home = total(files.filter((file) => file.isForHome));
for (const { name, size, isForHome } of files) if (isForHome) print(size, name);
print(home, "the home screen, with brotli");
print(total(files), "the whole offline copy");
if (home > Number(limit) * 1000) {
  console.error(`The home screen is over its limit of ${limit} KB.`);
  process.exitCode = 1;
}
