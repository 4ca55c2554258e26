// Runs the programs that a release is made with.
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { withoutCustomSections } from "./sections.mjs";

/** Rejects with the program's own output if it fails. */
export const run = promisify(execFile);

export const WASM_FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];

/**
 * Drops a wasm file's names and the linker's notes, which wasm-opt would keep.
 * @param {string} wasm
 */
export function strip(wasm) {
  writeFileSync(wasm, withoutCustomSections(readFileSync(wasm)));
}

/**
 * Optimises a wasm file in place.
 * @param {string} wasm
 * @param {string[]} passes
 */
export async function optimise(wasm, passes) {
  await run("wasm-opt", [...WASM_FEATURES, ...passes, wasm, "--output", wasm]);
  strip(wasm);
}
