// Finished games, in IndexedDB, where they cannot crowd out a save. `src/platform/archive.rs`
// describes each function. Where the browser denies storage, nothing is kept and nothing is found.
// @ts-check

/** @typedef {{ key: string, at: number, text: string }} Summary */

const STORES = ["summaries", "records"];

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

async function open() {
  const request = indexedDB.open("tell-time", 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  const database = await answer(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/**
 * @param {IDBTransactionMode} mode
 * @returns {Promise<IDBObjectStore[]>}
 */
async function stores(mode) {
  const transaction = (await (opened ??= open())).transaction(STORES, mode);
  return STORES.map((name) => transaction.objectStore(name));
}

/** @type {(summaries: IDBObjectStore) => Promise<Summary[]>} */
const latestFirst = async (summaries) =>
  (await answer(summaries.getAll())).sort((one, other) => other.at - one.at);

/**
 * @param {string} key
 * @param {string} summary
 * @param {string} record
 * @param {number} most
 */
export function keep(key, summary, record, most) {
  stores("readwrite")
    .then(async ([summaries, records]) => {
      summaries.put({ key, at: Date.now(), text: summary }, key);
      records.put(record, key);
      const others = (await latestFirst(summaries)).filter((it) => it.key !== key);
      for (const old of others.slice(most - 1)) {
        summaries.delete(old.key);
        records.delete(old.key);
      }
    })
    .catch(() => console.warn("The browser has refused to keep the replay."));
}

/** @param {(lines?: string) => void} reply */
export function list(reply) {
  stores("readonly")
    .then(async ([summaries]) => (await latestFirst(summaries)).map((it) => it.text).join("\n"))
    .then(reply, () => reply());
}

/**
 * @param {string} key
 * @param {(record?: string) => void} reply
 */
export function read(key, reply) {
  stores("readonly")
    .then(async ([, records]) => `${(await answer(records.get(key))) ?? ""}` || undefined)
    .then(reply, () => reply());
}

export function clear() {
  stores("readwrite")
    .then((all) => all.forEach((store) => store.clear()))
    .catch(() => {});
}
