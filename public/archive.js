// Finished games, in IndexedDB, where they cannot crowd out a save. `src/platform/archive.rs`
// describes each function. What the browser will not take is kept until the page closes.
// @ts-check

import { answer, database } from "./database.js";

/** @typedef {{ key: string, at: number, text: string }} Summary */

const transact = database("tell-time", ["summaries", "records"]);
/** Games that the browser has yet to take, by key. @type {Map<string, Summary & { record: string }>} */
const unsaved = new Map();
let most = Infinity;


/** @type {(summaries: Summary[]) => Summary[]} */
const latestFirst = (summaries) => summaries.sort((one, other) => other.at - one.at);

/** What is refused stays in `unsaved`, for the next time. */
async function saveUnsaved() {
  const games = [...unsaved.values()];
  if (games.length === 0) return;
  try {
    await transact("readwrite", async (summaries, records) => {
      for (const { record, ...summary } of games) {
        summaries.put(summary, summary.key);
        records.put(record, summary.key);
      }
      const all = await answer(summaries.getAll());
      const others = all.filter(({ key }) => games.every((game) => game.key !== key));
      for (const old of latestFirst(others).slice(most - games.length)) {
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
  most = limit;
  unsaved.set(key, { key, at: Date.now(), text: summary, record });
  if (unsaved.size > most) unsaved.delete([...unsaved.keys()][0]);
  saveUnsaved();
}

/** @param {(lines: string, isWhole: boolean) => void} reply */
export async function list(reply) {
  await saveUnsaved();
  /** @type {Summary[] | undefined} */
  const saved = await transact("readonly", (it) => answer(it.getAll())).catch(() => undefined);
  const all = [...unsaved.values(), ...(saved ?? []).filter((it) => !unsaved.has(it.key))];
  const lines = latestFirst(all).map((it) => it.text);
  reply(lines.join("\n"), saved !== undefined && unsaved.size === 0);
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

export function clear() {
  unsaved.clear();
  transact("readwrite", async (...all) => all.forEach((store) => store.clear())).catch(() => {});
}
