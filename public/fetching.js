// Fetches the parts of the program and the bots, and shows how far that has got.
// @ts-check
import { english } from "./device.js";

/**
 * The parts that are games, the files of each part, and each file's size. A release fills this in.
 * @type {{ games: string[], parts: Record<string, string[]>, sizes: Record<string, number> }}
 */
const CONTENTS = { games: [], parts: {}, sizes: {} };

/** The bytes of the downloads that are under way, and how many of those have come. */
const progress = { wanted: 0, received: 0, downloads: 0, ticker: 0 };

/**
 * The first file's exports. It can ask for a part before it has finished starting.
 * @type {Promise<WebAssembly.Exports>}
 */
let starting;
/** @type {(exports: Promise<WebAssembly.Exports>) => Promise<unknown>} */
export const setApp = (exports) => (starting = exports);

/** @type {() => boolean} */
export const isDownloading = () => progress.downloads > 0;

/**
 * Remembers each key's success, and tries again after a failure.
 * @template T
 * @param {(key: string) => Promise<T>} task
 * @returns {(key: string) => Promise<T>}
 */
function once(task) {
  /** @type {Record<string, Promise<T>>} */
  const outcomes = {};
  return (key) =>
    (outcomes[key] ??= task(key).catch((error) => {
      delete outcomes[key];
      throw error;
    }));
}

function showProgress() {
  for (const bar of document.querySelectorAll("progress.download")) {
    if (progress.wanted > 0) bar.setAttribute("value", `${progress.received / progress.wanted}`);
  }
}

/** @type {(name: string) => Promise<ArrayBuffer>} */
async function download(name) {
  if (progress.downloads++ === 0) progress.ticker = window.setInterval(showProgress, 100);
  progress.wanted += CONTENTS.sizes[name] ?? 0;
  try {
    const { ok, body } = await fetch(new URL(name, import.meta.url));
    if (!ok || !body) throw new Error(`${name} could not be fetched`);
    const reader = body.getReader();
    const pieces = [];
    for (let piece; (piece = (await reader.read()).value); pieces.push(piece)) {
      progress.received += piece.length;
    }
    return await new Blob(pieces).arrayBuffer();
  } finally {
    if (--progress.downloads === 0) {
      clearInterval(progress.ticker);
      progress.wanted = progress.received = 0;
    }
  }
}

// Streaming would fail on a host that does not know the media type of wasm.
export const compile = once((name) => download(name).then(WebAssembly.compile));

const fetchAssets = once(async (name) => new Response(await download(name)).json());

/** Adds the games' styles and drawings. */
const addAssets = once(async (name) => {
  const { style, art } = await fetchAssets(name);
  document.body.append(Object.assign(document.createElement("style"), { textContent: style }));
  document.body.insertAdjacentHTML("beforeend", art);
});

/** Adds a file's code to the program, and its messages to the English ones. */
const link = once(async (name) => {
  const module = await compile(name);
  const [words] = WebAssembly.Module.customSections(module, "words");
  Object.assign(english(), JSON.parse(new TextDecoder().decode(words)));
  await WebAssembly.instantiate(module, { app: await starting });
});

/** The function with which the program asks for a part. @type {(part: string) => Function} */
export const loaderOf =
  (part) => async (/** @type {number} */ callback, /** @type {number} */ argument) => {
    const loading = Promise.all([...CONTENTS.parts[part].map(link), addAssets("later.json")]);
    const hasLoaded = await loading.then(Boolean, console.error);
    const functions = /** @type {WebAssembly.Table} */ ((await starting).__indirect_function_table);
    functions.get(callback)(argument, hasLoaded === true);
  };

/**
 * Starts on what the page at `address` will need. If that names no part, it is what all games need.
 * @param {string} address
 */
export async function fetchAhead(address) {
  const { games, parts } = CONTENTS;
  if (games.length === 0) return;
  const [, first = ""] = address.replaceAll("-", "_").split("/");
  const part = first === "join" ? "online" : first;
  const isCommon = (/** @type {string} */ name) =>
    games.every((game) => parts[game].includes(name));
  const names = Object.hasOwn(parts, part) ? parts[part] : parts[games[0]].filter(isCommon);
  // A failure is reported when the part is asked for.
  await Promise.allSettled([...names.map(compile), fetchAssets("later.json")]);
}
