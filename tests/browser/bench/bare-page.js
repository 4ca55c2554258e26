// The site that start-up is compared with: a bare Leptos page.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { seal } from "../../../scripts/release/seal.mjs";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");

const run = (cwd, command, ...words) =>
  execFileSync(command, words, { cwd, env: { ...process.env, CARGO_TARGET_DIR: TARGET } });

/** Builds the page in the same way as the app, with the same service worker. */
export function barePage() {
  const site = join(TARGET, "bare");
  const [code, wasm] = [join(site, "code"), join(site, "code", "bare_bg.wasm")];
  rmSync(site, { recursive: true, force: true });
  const how = ["--profile", "page", "--target", "wasm32-unknown-unknown"];
  run(ROOT, "cargo", "build", "--quiet", "--locked", "--example", "bare", ...how);
  const built = join(TARGET, "wasm32-unknown-unknown/page/examples/bare.wasm");
  run(ROOT, "wasm-bindgen", "--target", "web", "--no-typescript", "--out-dir", code, built);
  run(ROOT, "wasm-opt", "--all-features", "-Oz", "--strip-debug", wasm, "--output", wasm);
  writeFileSync(
    join(site, "index.html"),
    `<!doctype html><html><meta name="viewport" content="width=device-width">
    <link rel="preload" as="fetch" crossorigin href="./code/bare_bg.wasm">
    <script type="module">
      import start from "./code/bare.js";
      await start();
      navigator.serviceWorker.register("sw.js");
    </script></html>`,
  );
  seal(site, "code");
  return site;
}
