// Prints what a built site weighs with brotli, and fails above a limit.
// Usage: node weigh.mjs FOLDER [LIMIT_KB]
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

/**
 * @param {number} bytes
 * @returns {string}
 */
function kilobytes(bytes) {
  return `${(bytes / 1000).toFixed(1).padStart(6)} KB`;
}

const [folder = "dist", limit = "Infinity"] = process.argv.slice(2);
// Nothing loads on demand, so the first load is every file.
const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(join(folder, name)).isFile())
  .map((name) => ({ name, size: brotliCompressSync(readFileSync(join(folder, name))).length }))
  .sort((one, other) => other.size - one.size);
const total = files.reduce((sum, { size }) => sum + size, 0);

for (const { name, size } of files) console.log(`${kilobytes(size)}  ${name}`);
console.log(`${kilobytes(total)}  first load, with brotli`);
if (total > Number(limit) * 1000) {
  console.error(`The first load is over its limit of ${limit} KB.`);
  process.exitCode = 1;
}
