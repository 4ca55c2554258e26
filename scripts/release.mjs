// Turns what Trunk has staged into a release. docs/publishing.md describes the result.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { edit } from "./release/files.mjs";
import { withPolicy, withProgram } from "./release/page.mjs";
import { buildPage, buildWorker } from "./release/program.mjs";
import { seal } from "./release/seal.mjs";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script. Use ./x build.");
const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
const profile = process.env.TRUNK_PROFILE === "release" ? "page" : "debug";
const built = join(JSON.parse(`${metadata}`).target_directory, "wasm32-unknown-unknown");

// Trunk's own copy of the program is in one piece.
for (const name of readdirSync(site).filter((name) => /^app(_bg\.wasm|\.js)$/.test(name))) {
  rmSync(join(site, name));
}
const code = join(site, "code");
mkdirSync(code);
await buildPage(join(built, profile, "app.wasm"), code, profile !== "debug");
await buildWorker("bots", built, code);
const scripts = [
  "archive.js",
  "boot.js",
  "device.js",
  "input.js",
  "leaving.js",
  "network.js",
  "thinker.js",
  "worker/think.js",
];
// English is compiled into the page.
const catalogues = readdirSync("public/lang").filter((name) => name !== "en.json");
for (const path of [...scripts, ...catalogues.map((name) => `lang/${name}`)]) {
  copyFileSync(join("public", path), join(code, basename(path)));
}
const isLocal = readFileSync(join(site, "relays.json"), "utf8").includes('"ws://');
edit(join(site, "index.html"), (page) => withPolicy(withProgram(page, "code"), isLocal));
seal(site, "code");
