// Takes out of the first download what the home screen has no use for, and packs the small files.
// `public/fetching.js` brings it all back.
import { readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { edit, swap } from "./files.mjs";

/** A request costs more than carrying a piece of this many bytes that may not be needed. */
const SMALL = 40_000;

/**
 * The splitter makes a piece for each set of parts that share some code: about a hundred.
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
  edit(join(code, "fetching.js"), (it) =>
    swap(it, "PACKED = {}", `PACKED = ${JSON.stringify(places)}`),
  );
}

/**
 * Moves the page's `later` section to `later.json`, with the words that only the parts use.
 * @param {string} page
 * @param {string} code
 * @returns {{ page: string, style: string }} What is left, and the style sheet that has gone.
 */
export function cutLater(page, code) {
  const [section] = page.match(/<section[^>]*id="?later[^]*?<\/section>/) ?? ["<section id=later>"];
  const [, json] = page.match(/id="words">([^<]*)/) ?? [];
  const style = [...section.matchAll(/<style[^>]*>([^]*?)<\/style>/g)].map((it) => it[1]).join("");
  const art = section.slice(section.lastIndexOf("</style>") + 8, -"</section>".length);

  // The first part holds each key that it asks for, less the number or the form at its end.
  const asked = readFileSync(join(code, "app_bg.wasm"), "latin1") + page.match(/data-text\S+/g);
  const isEarly = (/** @type {string} */ key) => asked.includes(key.replace(/(\.\d+|@\w+)$/, ""));
  /** @type {(wanted: boolean) => Record<string, unknown>} */
  const words = (wanted) =>
    Object.fromEntries(Object.entries(JSON.parse(json)).filter(([key]) => isEarly(key) === wanted));

  writeFileSync(join(code, "later.json"), JSON.stringify({ style, art, words: words(false) }));
  return { page: swap(swap(page, section, ""), json, inScript(words(true))), style };
}

/** @type {(value: unknown) => string} */
export const inScript = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");
