// Replays, in IndexedDB, where they cannot crowd out a save. `src/platform/archive.rs`
// describes each function. A game that cannot be stored stays in memory until the page closes.
// @ts-check

import { answer, database } from "./database.js";

/** @typedef {{ key: string, at: number, text: string, isKept?: boolean }} Summary */

const transact = database("tell-time", ["summaries", "records"]);
/** Games that are not stored yet, by key. @type {Map<string, Summary & { record: string }>} */
const unsaved = new Map();
let maxRecent = Infinity;

/** @type {(summaries: Summary[]) => Summary[]} */
const latestFirst = (summaries) => summaries.sort((one, other) => other.at - one.at);

/** @type {(summaries: Summary[]) => Summary[]} */
const keptAmong = (summaries) => summaries.filter(({ isKept }) => isKept);

/** Games that cannot be written stay in `unsaved`, to be tried again. */
async function saveUnsaved() {
  const games = [...unsaved.values()];
  if (games.length === 0) return;
  try {
    await transact("readwrite", async (summaries, records) => {
      const all = await answer(summaries.getAll());
      const kept = keptAmong(all).map(({ key }) => key);
      for (const { record, ...summary } of games.filter(({ key }) => !kept.includes(key))) {
        summaries.put(summary, summary.key);
        records.put(record, summary.key);
      }
      const others = all.filter((old) => !old.isKept && games.every(({ key }) => key !== old.key));
      for (const old of latestFirst(others).slice(maxRecent - games.length)) {
        summaries.delete(old.key);
        records.delete(old.key);
      }
    });
    games.forEach(({ key }) => unsaved.delete(key));
  } catch {
    console.warn("The browser has refused to keep a replay, and will be asked again.");
  }
}

addEventListener("visibilitychange", saveUnsaved);

/**
 * @param {string} key
 * @param {string} summary
 * @param {string} record
 * @param {number} limit
 */
export function keep(key, summary, record, limit) {
  maxRecent = limit;
  unsaved.set(key, { key, at: Date.now(), text: summary, record });
  if (unsaved.size > maxRecent) unsaved.delete([...unsaved.keys()][0]);
  saveUnsaved();
}

/** @param {(summaries: string[], keptKeys: string[], isComplete: boolean) => void} reply */
export async function list(reply) {
  await saveUnsaved();
  /** @type {Summary[] | undefined} */
  const saved = await transact("readonly", (store) => answer(store.getAll())).catch(
    () => undefined,
  );
  const all = [
    ...unsaved.values(),
    ...(saved ?? []).filter((summary) => !unsaved.has(summary.key)),
  ];
  const texts = latestFirst(all).map(({ text }) => text);
  const keptKeys = keptAmong(all).map(({ key }) => key);
  reply(texts, keptKeys, saved !== undefined && unsaved.size === 0);
}

/**
 * @param {string} key
 * @param {(record: string | undefined, isReachable: boolean) => void} reply
 */
export function read(key, reply) {
  const find = () => transact("readonly", (_, records) => answer(records.get(key)));
  (unsaved.has(key) ? Promise.resolve(unsaved.get(key)?.record) : find()).then(
    (record) => reply(record === undefined ? undefined : `${record}`, true),
    () => reply(undefined, false),
  );
}

/** @param {(texts: string[], isReachable: boolean) => void} reply */
export function readKept(reply) {
  transact("readonly", async (summaries, records) => {
    const kept = keptAmong(await answer(summaries.getAll()));
    const read = kept.map(async ({ key, text }) => [key, text, await answer(records.get(key))]);
    return (await Promise.all(read)).flat().map(String);
  }).then(
    (texts) => reply(texts, true),
    () => reply([], false),
  );
}

/**
 * @param {string} key
 * @param {boolean} isKept
 * @param {{ at: number, text: string, record: string } | undefined} imported
 * @param {number} maxBytes
 * @returns {Promise<number>} 0 if it is done, 1 if there is no room, and 2 if the browser refuses.
 */
async function mark(key, isKept, imported, maxBytes) {
  await saveUnsaved();
  return transact("readwrite", async (summaries, records) => {
    /** @type {(Summary & { size?: number })[]} */
    const all = await answer(summaries.getAll());
    const { at, text } = imported ?? (await answer(summaries.get(key)));
    const record = imported?.record ?? `${await answer(records.get(key))}`;
    const size = text.length + record.length;
    const others = all.filter((other) => other.isKept && other.key !== key);
    if (isKept && others.reduce((sum, other) => sum + (other.size ?? 0), size) > maxBytes) return 1;
    summaries.put({ key, at, text, isKept, size }, key);
    if (imported) records.put(record, key);
    return 0;
  }).catch(() => 2);
}

/** @type {(key: string, isKept: boolean, room: number) => Promise<number>} */
export const setKept = (key, isKept, maxBytes) => mark(key, isKept, undefined, maxBytes);

/** @type {(key: string, at: number, text: string, record: string, room: number) => Promise<number>} */
export const addKept = (key, at, text, record, maxBytes) =>
  mark(key, true, { at, text, record }, maxBytes);

export function clear() {
  unsaved.clear();
  transact("readwrite", async (...all) => all.forEach((store) => store.clear())).catch(() => {});
}
