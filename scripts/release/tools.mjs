// Runs the programs that a release is made with.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Rejects with the program's own output if it fails. */
export const run = promisify(execFile);

export const WASM_FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];

/**
 * Optimises a wasm file in place.
 * @param {string} wasm
 * @param {string[]} passes
 */
export async function optimise(wasm, passes) {
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  await run("wasm-opt", [...WASM_FEATURES, ...passes, ...strip, wasm, "--output", wasm]);
}
