// Builds the programs in which the bots think, one for each game.
import { basename, join } from "node:path";
import { optimise, run } from "./tools.mjs";

/** How hard wasm-opt works on what each of Cargo's profiles has built. */
const PASSES = { page: ["-Oz"], "quick-worker": ["-O2"], "draft-worker": undefined };

/**
 * @param {string[]} names The crate's binaries to build.
 * @param {keyof typeof PASSES} profile
 * @param {string} built Cargo's folder for the wasm target.
 * @param {string} folder
 */
export async function buildWorkers(names, profile, built, folder) {
  const how = ["--profile", profile, "--no-default-features", "--target", basename(built)];
  await run("cargo", ["build", "--locked", ...names.flatMap((name) => ["--bin", name]), ...how]);
  const bind = async (/** @type {string} */ name) => {
    const [wasm, passes] = [join(built, profile, `${name}.wasm`), PASSES[profile]];
    await run("wasm-bindgen", ["--target", "web", "--no-typescript", "--out-dir", folder, wasm]);
    if (passes) await optimise(join(folder, `${name}_bg.wasm`), ["--enable-simd", ...passes]);
  };
  await Promise.all(names.map(bind));
}
