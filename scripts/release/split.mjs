// Cuts the page's program into a first file and the files that each part loads on demand.
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { edit, expect, swap } from "./files.mjs";
import { group } from "./group.mjs";
import { WASM_FEATURES, optimise, run, strip } from "./tools.mjs";

// The last two options restrain passes that make the file smaller, but larger once it is compressed.
const FOR_SIZE = [
  "-Oz",
  "--skip-pass=merge-similar-functions",
  "--one-caller-inline-max-function-size=20",
];

/**
 * Writes the program to `folder`, and gives the names of the files that each part needs.
 * @param {string} wasm
 * @param {string} folder
 * @param {string[]} urgent The parts that a first game waits for.
 * @returns {Promise<Record<string, string[]>>}
 */
export async function splitPage(wasm, folder, urgent) {
  const scratch = mkdtempSync(join(tmpdir(), "tell-time-"));
  await run("wasm-split-cli", [wasm, scratch, "--out-name", "app"]);
  const { parts, chunks } = readSplit(scratch);
  expect(
    urgent.every((part) => parts.includes(part)),
    `the parts ${urgent} among ${parts}`,
  );
  const modules = [
    ...group(chunks, urgent).map((it, index) => ({ ...it, name: `shared_${index}.wasm` })),
    ...parts.map((part) => {
      const name = `split_${part}.wasm`;
      return { name, files: [join(scratch, name)], parts: new Set([part]) };
    }),
  ];
  writeFileSync(
    join(scratch, "imports.wat"),
    await importsOf(join(scratch, `split_${urgent[0]}.wasm`)),
  );
  await Promise.all([
    bindFirstFile(join(scratch, "app.wasm"), folder, parts),
    ...modules.map(({ name, files }) => merge(scratch, files, join(folder, name))),
  ]);
  rmSync(scratch, { recursive: true });
  const filesOf = (/** @type {string} */ part) =>
    modules.filter((module) => module.parts.has(part)).map(({ name }) => name);
  return Object.fromEntries(parts.map((part) => [part, filesOf(part)]));
}

/**
 * Reads from the splitter's own loader which parts there are, and which chunks they need.
 * @param {string} folder
 * @returns {{ parts: string[], chunks: import("./group.mjs").Group[] }}
 */
function readSplit(folder) {
  const loader = readFileSync(join(folder, "__wasm_split.js"), "utf8");
  const loads = [...loader.matchAll(/const __wasm_split_load_(\w+) =[^]*?\n, \[(.*)\]\)\);/g)];
  const needs = loads.map(([, part, list]) => ({ part, needed: list.split(", ") }));
  const names = readdirSync(folder).sort();
  const chunks = names
    .filter((name) => name.startsWith("chunk_"))
    .map((name) => {
      const users = needs.filter(({ needed }) => needed.includes(`__${name.slice(0, -5)}`));
      expect(users.length > 0, `a part that needs ${name}`);
      const file = join(folder, name);
      return {
        files: [file],
        parts: new Set(users.map((it) => it.part)),
        size: statSync(file).size,
      };
    });
  const parts = needs.map(({ part }) => part).sort();
  // The two others are the first file and the loader.
  expect(
    names.length === chunks.length + parts.length + 2,
    "only chunks and parts from the splitter",
  );
  return { parts, chunks };
}

/**
 * A module that takes from the first file all that `wasm` imports, and passes it on. Chunks that are merged
 * with it then import each thing once between them.
 * @param {string} wasm
 * @returns {Promise<string>}
 */
async function importsOf(wasm) {
  const { stdout } = await run("wasm-dis", [wasm], { maxBuffer: Infinity });
  const imports = [
    ...stdout.matchAll(/^ \(import "__wasm_split" ("\w+") \((\w+) (\S+) (.*)\)\)$/gm),
  ];
  expect(imports.length === 3, "a part to import a memory, a table and a stack pointer");
  const taken = imports.map(
    ([, name, kind, id, type]) => `(import "app" ${name} (${kind} ${id} ${type}))`,
  );
  const passed = imports.map(([, name, kind, id]) => `(export ${name} (${kind} ${id}))`);
  return `(module ${[...taken, ...passed].join("\n")})`;
}

/**
 * @param {string} scratch
 * @param {string[]} files
 * @param {string} output
 */
async function merge(scratch, files, output) {
  // The merger trips over some of the names that are there for debugging.
  files.forEach(strip);
  const inputs = files.flatMap((file, index) => [file, `chunk${index}`]);
  const imports = [join(scratch, "imports.wat"), "__wasm_split"];
  await run("wasm-merge", [
    ...WASM_FEATURES,
    "--enable-multimemory",
    "--enable-reference-types",
    ...imports,
    ...inputs,
    "--output",
    output,
  ]);
  await optimise(output, FOR_SIZE);
  const module = new WebAssembly.Module(readFileSync(output));
  const imported = WebAssembly.Module.imports(module);
  expect(
    imported.length <= 3 && imported.every((it) => it.module === "app"),
    `${output} to import only the first file's memory, table and stack pointer`,
  );
}

/**
 * Writes the first file with its JavaScript, which loads the `parts` through `public/fetching.js`.
 * @param {string} wasm
 * @param {string} folder
 * @param {string[]} parts
 */
async function bindFirstFile(wasm, folder, parts) {
  const keep = ["--keep-lld-exports", "--no-demangle", "--no-typescript"];
  await run("wasm-bindgen", ["--target", "web", ...keep, "--out-dir", folder, wasm]);
  edit(join(folder, "app.js"), (glue) =>
    swap(glue, 'from "./__wasm_split.js"', 'from "./parts.js"'),
  );
  const loaders = parts.map((it) => `export const __wasm_split_load_${it} = loaderOf("${it}");\n`);
  writeFileSync(
    join(folder, "parts.js"),
    `import { loaderOf } from "./fetching.js";\n${loaders.join("")}`,
  );
  await optimise(join(folder, "app_bg.wasm"), FOR_SIZE);
}
