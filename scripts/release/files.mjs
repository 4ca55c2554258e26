// File and text helpers for the release scripts.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Every file under `folder`, by its path from there, in order.
 * @param {string} folder
 * @returns {string[]}
 */
export function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => statSync(join(folder, name)).isFile()).sort();
}

/**
 * Stops the build unless something is as it should be: a tool's output may change with its version.
 * @template T
 * @param {T} found
 * @param {string} what
 * @returns {NonNullable<T>}
 */
export function expect(found, what) {
  if (!found) throw new Error(`The build expected ${what}`);
  return found;
}

/**
 * Replaces `part`, which has to be there.
 * @param {string} text
 * @param {string} part
 * @param {string} replacement
 * @returns {string}
 */
export function swap(text, part, replacement) {
  expect(text.includes(part), `to find ${part}`);
  return text.replaceAll(part, () => replacement);
}

/**
 * Rewrites a text file in place.
 * @param {string} file
 * @param {(text: string) => string} change
 */
export function edit(file, change) {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

/**
 * A SHA-256 hash, written as in a content security policy or an integrity check.
 * @param {string | Buffer} content
 * @param {"base64" | "hex"} digits
 * @returns {string}
 */
export function hash(content, digits = "base64") {
  return `sha256-${createHash("sha256").update(content).digest(digits)}`;
}
