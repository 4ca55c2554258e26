// Turns what Trunk has staged into a release, which docs/publishing.md describes, or into a draft.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, renameSync, rmdirSync } from "node:fs";
import { basename, join } from "node:path";
import { cutLater, packPieces } from "./release/cut.mjs";
import { edit } from "./release/files.mjs";
import { withPolicy, withProgram, withScripts, withWords } from "./release/page.mjs";
import { buildPage, buildWorker, checkWasm } from "./release/program.mjs";
import { seal } from "./release/seal.mjs";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script. Use ./x build.");
const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
const isRelease = process.env.TRUNK_PROFILE === "release";
const built = join(JSON.parse(`${metadata}`).target_directory, "wasm32-unknown-unknown");

const english = JSON.parse(readFileSync("public/lang/en.json", "utf8"));
const code = join(site, "code");
mkdirSync(code);
// Trunk's own copy of the program is not split into parts, which will do for a draft.
for (const name of ["app_bg.wasm", "app.js"]) renameSync(join(site, name), join(code, name));
// The worker is built in a folder of its own, since the page's build rewrites all the wasm in `code`.
const apart = join(site, "apart");
await Promise.all([
  isRelease && buildPage(join(built, "page", "app.wasm"), code),
  buildWorker("bots", built, apart, isRelease),
]);
for (const name of readdirSync(apart)) renameSync(join(apart, name), join(code, name));
rmdirSync(apart);
const scripts = [
  "archive.js",
  "board.js",
  "boot.js",
  "database.js",
  "device.js",
  "fetching.js",
  "input.js",
  "leaving.js",
  "network.js",
  "second-copy.js",
  "thinker.js",
  "worker/think.js",
];
// English is written into the page.
const catalogues = readdirSync("public/lang").filter((name) => name !== "en.json");
for (const path of [...scripts, ...catalogues.map((name) => `lang/${name}`)]) {
  copyFileSync(join("public", path), join(code, basename(path)));
}
edit(join(site, "index.html"), withScripts);
edit(join(site, "index.html"), (page) => withWords(page, english));
edit(join(site, "index.html"), (page) => withProgram(page, "code", readdirSync(code)));
if (isRelease) {
  const isLocal = readFileSync(join(site, "relays.json"), "utf8").includes('"ws://');
  checkWasm(code);
  packPieces(code);
  edit(join(site, "index.html"), (whole) => {
    const { page, style } = cutLater(whole, code);
    return withPolicy(page, style, isLocal);
  });
  seal(site, "code");
} else {
  copyFileSync("public/worker/draft.js", join(site, "sw.js"));
}
