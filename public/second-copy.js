// The saves' second copy. Chromium writes a busy localStorage to disk about once a minute, and
// IndexedDB at once. `src/save/second_copy.rs` decides what is copied and what is recovered.
// @ts-check

import { answer, database } from "./database.js";

/** @typedef {{ key: string, stamp: number, text: string | undefined }} CopiedWrite */

const STAMP_KEY = "tell-time-stamp";
const HAS_WRITTEN = "tell-time:has-written";
/** How long the start waits for the database, in milliseconds. */
const MAX_WAIT = 3000;

const transact = database("tell-time-copy", ["writes"], (store) =>
  store.createIndex("stamp", "stamp"),
);

/** Writes that are not in the database yet, by key. @type {Map<string, CopiedWrite>} */
const waiting = new Map();
let mustClear = false;
let hasMarkedTab = false;

/** Writes that fail stay in `waiting`, to be tried again. */
async function flush() {
  if (waiting.size === 0 && !mustClear) return;
  /** @type {CopiedWrite[]} */
  let writes = [];
  try {
    await transact("readwrite", async (store) => {
      if (mustClear) store.clear();
      [mustClear, writes] = [false, [...waiting.values()]];
      writes.forEach((write) => store.put(write, write.key));
    });
    writes.forEach((write) => waiting.get(write.key) === write && waiting.delete(write.key));
  } catch {
    // The saves themselves are unharmed.
  }
}

let isFlushDue = false;

/** Flushes after the next paint, or at once on a hidden page, which has no frames. */
function flushSoon() {
  if (document.hidden) return void flush();
  if (isFlushDue) return;
  isFlushDue = true;
  requestAnimationFrame(() =>
    setTimeout(() => {
      isFlushDue = false;
      flush();
    }),
  );
}

addEventListener("visibilitychange", flush);
addEventListener("pagehide", flush);

/**
 * @param {string} key
 * @param {number} stamp
 * @param {string | undefined} text
 */
export function put(key, stamp, text) {
  waiting.set(key, { key, stamp, text });
  // No earlier copy may outlive a removal, even by a frame.
  if (text === undefined) flush();
  else flushSoon();
  if (hasMarkedTab || key === STAMP_KEY) return;
  hasMarkedTab = true;
  try {
    sessionStorage.setItem(HAS_WRITTEN, "true");
  } catch {
    // The flag only tells a reload from a new start.
  }
}

export function clear() {
  waiting.clear();
  mustClear = true;
  flushSoon();
}

/** @type {[CopiedWrite[], boolean] | undefined} */
let found;

async function find() {
  const stamp = Number(localStorage.getItem(STAMP_KEY)) || 0;
  const hasWritten = sessionStorage.getItem(HAS_WRITTEN) !== null;
  const later = IDBKeyRange.lowerBound(stamp, true);
  const all = await transact("readonly", (store) => answer(store.index("stamp").getAll(later)));
  /** @type {(write: CopiedWrite) => boolean} */
  const isWrite = ({ key, text }) => typeof key === "string" && typeof (text ?? "") === "string";
  found = [all.filter(isWrite), hasWritten];
}

// The copy is read while the program downloads.
const finding = find().catch(() => {});

/** Settles once the program may start. */
export const isRead = Promise.race([
  finding,
  new Promise((resolve) => setTimeout(resolve, MAX_WAIT)),
]);

/** @param {(writes: CopiedWrite[], hasWritten: boolean) => void} reply */
export function whenFound(reply) {
  const tell = () => found && reply(...found);
  if (found) tell();
  else finding.then(tell);
}
