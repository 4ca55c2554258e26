// Moves what the home screen does not need out of the first download, and packs the small wasm
// files into one. `public/fetching.js` loads both when they are needed.
import { readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { edit, swap } from "./files.mjs";

/** A piece below this many bytes is packed: a request of its own would cost more than its bytes. */
const SMALL = 40_000;

/**
 * Joins the small wasm pieces into `pieces.bin`. The splitter makes a piece for each set of parts
 * that share some code, which comes to about a hundred.
 * @param {string} code The folder that holds the program.
 */
export function packPieces(code) {
  const isSmall = (/** @type {string} */ name) =>
    name.startsWith("chunk_") && statSync(join(code, name)).size < SMALL;
  /** @type {Record<string, [number, number]>} */
  const places = {};
  let pack = Buffer.alloc(0);
  for (const name of readdirSync(code).filter(isSmall).sort()) {
    const piece = readFileSync(join(code, name));
    places[name] = [pack.length, piece.length];
    pack = Buffer.concat([pack, piece]);
    rmSync(join(code, name));
  }
  writeFileSync(join(code, "pieces.bin"), pack);
  edit(join(code, "fetching.js"), (script) =>
    swap(script, "PACKED = {}", `PACKED = ${JSON.stringify(places)}`),
  );
}

/**
 * Moves the page's `later` section to `later.json`, with the words that only the parts use.
 * @param {string} page
 * @param {string} code
 * @returns {{ page: string, style: string }} The remaining page, and the styles that were moved.
 */
export function cutLater(page, code) {
  const [section] = page.match(/<section[^>]*id="?later[^]*?<\/section>/) ?? ["<section id=later>"];
  const [, json] = page.match(/id="words">([^<]*)/) ?? [];
  const style = [...section.matchAll(/<style[^>]*>([^]*?)<\/style>/g)]
    .map(([, css]) => css)
    .join("");
  const art = section.slice(section.lastIndexOf("</style>") + 8, -"</section>".length);

  // A message stays in the page if the first wasm file or the page contains its key, not counting a
  // final `.1` or `@name`.
  const asked = readFileSync(join(code, "app_bg.wasm"), "latin1") + page.match(/data-text\S+/g);
  const isEarly = (/** @type {string} */ key) => asked.includes(key.replace(/(\.\d+|@\w+)$/, ""));
  /** @type {(wanted: boolean) => Record<string, unknown>} */
  const words = (wanted) =>
    Object.fromEntries(Object.entries(JSON.parse(json)).filter(([key]) => isEarly(key) === wanted));

  writeFileSync(join(code, "later.json"), JSON.stringify({ style, art, words: words(false) }));
  return { page: swap(swap(page, section, ""), json, inScript(words(true))), style };
}

/** JSON that is safe inside a script tag. @type {(value: unknown) => string} */
export const inScript = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");
