// Turns what Trunk has staged into a release, which docs/publishing.md describes, or into a draft.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, renameSync } from "node:fs";
import { statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { edit, expect, swap } from "./release/files.mjs";
import { withPolicy, withProgram, withScripts, withWords, withoutLater } from "./release/page.mjs";
import { seal } from "./release/seal.mjs";
import { splitPage } from "./release/split.mjs";
import { shareWords } from "./release/words.mjs";
import { buildWorkers } from "./release/workers.mjs";

const site = expect(process.env.TRUNK_STAGING_DIR, "to be run by Trunk. Use ./x build.");
const isRelease = process.env.TRUNK_PROFILE === "release";
const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
const { target_directory: target, packages } = JSON.parse(`${metadata}`);
const built = join(target, "wasm32-unknown-unknown");
/** Each game has a worker, called `bots-<slug>`. @type {string[]} */
const workers = packages[0].targets
  .map((/** @type {{ name: string }} */ { name }) => name)
  .filter((/** @type {string} */ name) => name.startsWith("bots-"));
const code = join(site, "code");
mkdirSync(code);

let page = withScripts(readFileSync(join(site, "index.html"), "utf8"));
const english = JSON.parse(readFileSync("public/lang/en.json", "utf8"));
// These two are inline in the page, as is English.
const scripts = readdirSync("public").filter((it) => /^(?!guard|home).*\.js$/.test(it));
const catalogues = readdirSync("public/lang").filter((name) => name !== "en.json");
for (const path of [...scripts, "worker/think.js", ...catalogues.map((name) => `lang/${name}`)]) {
  copyFileSync(join("public", path), join(code, basename(path)));
}
// Trunk's own copy of the program is not split into parts, which will do for a draft.
for (const name of ["app_bg.wasm", "app.js"]) renameSync(join(site, name), join(code, name));
const modules = [...scripts.filter((name) => name !== "boot.js"), "app.js"];

if (isRelease) {
  const games = workers.map((name) => name.replace("bots-", "").replaceAll("-", "_"));
  /** @type {string[]} */
  const quick = packages[0].metadata["quick-workers"];
  const small = workers.filter((name) => !quick.includes(name));
  const [parts] = await Promise.all([
    splitPage(join(built, "page", "app.wasm"), code, games),
    buildWorkers(small, "page", built, code),
    buildWorkers(quick, "quick-worker", built, code),
  ]);
  const words = shareWords(english, page, code, [...new Set(Object.values(parts).flat())]);
  const wasm = readdirSync(code).filter((name) => name.endsWith(".wasm"));
  for (const name of wasm)
    expect(WebAssembly.validate(readFileSync(join(code, name))), `${name} to be valid`);

  const { page: first, style, art } = withoutLater(page);
  writeFileSync(join(code, "later.json"), JSON.stringify({ style, art }));
  const sizes = [...wasm, "later.json"].map((name) => [name, statSync(join(code, name)).size]);
  const contents = JSON.stringify({ games, parts, sizes: Object.fromEntries(sizes) });
  edit(join(code, "fetching.js"), (script) =>
    swap(script, "{ games: [], parts: {}, sizes: {} }", contents),
  );

  const isLocal = readFileSync(join(site, "relays.json"), "utf8").includes('"ws://');
  page = withProgram(withWords(first, english, words), "code", [...modules, "parts.js"]);
  writeFileSync(join(site, "index.html"), withPolicy(page, style, isLocal));
  seal(site, "code");
} else {
  await buildWorkers(workers, "draft-worker", built, code);
  writeFileSync(
    join(site, "index.html"),
    withProgram(withWords(page, english, english), "code", modules),
  );
  copyFileSync("public/worker/draft.js", join(site, "sw.js"));
}
