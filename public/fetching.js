// Fetches what a release has cut from the first download. `scripts/release/cut.mjs` makes the cuts.
// @ts-check
import { english } from "./device.js";

/**
 * The offset and length of each small wasm piece in `pieces.bin`. The build fills this in.
 * @type {Record<string, [number, number]>}
 */
const PACKED = {};

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be fetched`);
  return response;
}

/**
 * Remembers a success, and tries again after a failure.
 * @template T
 * @param {() => Promise<T>} task
 * @returns {() => Promise<T>}
 */
function once(task) {
  /** @type {Promise<T> | undefined} */
  let outcome;
  return () =>
    (outcome ??= task().catch((error) => {
      outcome = undefined;
      throw error;
    }));
}

const fetchPack = once(async () => (await download("pieces.bin")).arrayBuffer());

/** Adds the games' styles, drawings and English words. */
const addGameAssets = once(async () => {
  const { style, art, words } = await (await download("later.json")).json();
  document.body.append(Object.assign(document.createElement("style"), { textContent: style }));
  document.body.insertAdjacentHTML("beforeend", art);
  Object.assign(english(), words);
});

/** @type {(name: string) => Promise<BufferSource>} */
async function bytesOf(name) {
  if (name in PACKED) return new Uint8Array(await fetchPack(), ...PACKED[name]);
  // Streaming fails on a host that does not know the media type of wasm.
  return (await download(name)).arrayBuffer();
}

/** @type {(name: string) => Promise<WebAssembly.Module>} */
export async function compilePart(name) {
  const [module] = await Promise.all([bytesOf(name).then(WebAssembly.compile), addGameAssets()]);
  return module;
}
