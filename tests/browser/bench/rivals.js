// The sites that start-up is compared with: a bare Leptos page, and the first release.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { seal } from "../../../scripts/release/seal.mjs";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
export const FIRST_RELEASE = "ea74bb6";

const run = (cwd, command, ...words) =>
  execFileSync(command, words, { cwd, env: { ...process.env, CARGO_TARGET_DIR: TARGET } });

/** It is built as the app is, and kept by the same service worker. */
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

/** It is built from the history once, which takes some minutes. */
export function firstRelease() {
  const folder = join(TARGET, FIRST_RELEASE);
  if (!existsSync(join(folder, "dist", "sw.js"))) {
    mkdirSync(folder, { recursive: true });
    run(ROOT, "git", "archive", "--output", join(folder, "source.tar"), FIRST_RELEASE);
    run(folder, "tar", "-xf", "source.tar");
    run(folder, "./x", "build");
  }
  return join(folder, "dist");
}
