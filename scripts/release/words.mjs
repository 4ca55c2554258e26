// Shares the English catalogue out, so that each message arrives with the code that uses it.
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./files.mjs";
import { customSection } from "./sections.mjs";

/** @typedef {Record<string, unknown>} Words */

/**
 * Adds to each of the `modules` the messages whose keys it contains, and returns those for the page.
 * @param {Words} english
 * @param {string} page
 * @param {string} folder
 * @param {string[]} modules
 * @returns {Words}
 */
export function shareWords(english, page, folder, modules) {
  // The code names a key without its final `.1` or `@name`.
  const stem = (/** @type {string} */ key) => key.replace(/@\w+$/, "").replace(/\.\d+$/, "");
  const usedIn = (/** @type {string[]} */ keys, /** @type {string} */ code) =>
    keys.filter((key) => code.includes(stem(key)));
  const pick = (/** @type {string[]} */ keys) =>
    Object.fromEntries(keys.map((key) => [key, english[key]]));

  const first = readFileSync(join(folder, "app_bg.wasm"), "latin1") + page.match(/data-text\S+/g);
  const early = usedIn(Object.keys(english), first);
  const late = Object.keys(english).filter((key) => !early.includes(key));
  const homeless = new Set(late);
  for (const name of modules) {
    const keys = usedIn(late, readFileSync(join(folder, name), "latin1"));
    keys.forEach((key) => homeless.delete(key));
    appendFileSync(join(folder, name), customSection("words", JSON.stringify(pick(keys))));
  }
  expect(homeless.size === 0, `the program to use the messages ${[...homeless]}`);
  return pick(early);
}
