// Turns the compiler's output into the files that a browser runs.
import { execFile } from "node:child_process";
import { readFileSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { edit, swap } from "./files.mjs";

const run = promisify(execFile);

const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
const STRIP = ["--strip-debug", "--strip-producers"];
// The last two options restrain passes that make the file smaller, but larger once it is compressed.
const FOR_SIZE = [
  "-Oz",
  "--skip-pass=merge-similar-functions",
  "--one-caller-inline-max-function-size=20",
];

/**
 * Splits the page's wasm into a first part and the parts that load on demand.
 * @param {string} wasm
 * @param {string} folder
 */
export async function buildPage(wasm, folder) {
  await run("wasm-split-cli", [wasm, folder, "--out-name", "app"]);
  const first = join(folder, "app.wasm");
  const keep = ["--keep-lld-exports", "--no-demangle", "--no-typescript"];
  await run("wasm-bindgen", ["--target", "web", ...keep, "--out-dir", folder, first]);
  rmSync(first);
  // GitHub Pages, published from a branch, leaves out a file whose name starts with "_".
  renameSync(join(folder, "__wasm_split.js"), join(folder, "parts.js"));
  edit(join(folder, "app.js"), (glue) =>
    swap(glue, 'from "./__wasm_split.js"', 'from "./parts.js"'),
  );
  edit(join(folder, "parts.js"), (loader) => {
    const fetches = swap(loader, 'fetch(new URL("./', 'compilePart("');
    const compiles = swap(fetches, '.wasm", import.meta.url))', '.wasm")');
    const starts = swap(compiles, "instantiateStreaming(src,", "instantiate(await src,");
    return `import { compilePart } from "./fetching.js";\n${starts}`;
  });
  await Promise.all(wasmIn(folder).map((part) => optimise(part, FOR_SIZE)));
}

/**
 * Compiles a worker, optimised for speed. Trunk would optimise it for size, like the page.
 * @param {string} name
 * @param {string} built Cargo's folder for the wasm target.
 * @param {string} folder
 * @param {boolean} isRelease
 */
export async function buildWorker(name, built, folder, isRelease) {
  const profile = isRelease ? "worker" : "draft-worker";
  const how = ["--profile", profile, "--no-default-features", "--target", basename(built)];
  await run("cargo", ["build", "--locked", "--bin", name, ...how]);
  const wasm = join(built, profile, `${name}.wasm`);
  await run("wasm-bindgen", ["--target", "web", "--no-typescript", "--out-dir", folder, wasm]);
  if (isRelease) await optimise(join(folder, `${name}_bg.wasm`), ["--enable-simd", "-O2"]);
}

/**
 * Fails on a module that a browser would refuse.
 * @param {string} folder
 */
export function checkWasm(folder) {
  const broken = wasmIn(folder).filter((file) => !WebAssembly.validate(readFileSync(file)));
  if (broken.length) throw new Error(`The build made invalid wasm: ${broken.join(", ")}`);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function wasmIn(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".wasm"));
  return names.map((name) => join(folder, name));
}

/**
 * @param {string} wasm
 * @param {string[]} passes
 */
async function optimise(wasm, passes) {
  await run("wasm-opt", [...FEATURES, ...passes, ...STRIP, wasm, "--output", wasm]);
}
