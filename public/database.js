// Transactions in IndexedDB, on a connection that is opened afresh when it fails.
// @ts-check

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Safari may never answer. @type {() => Promise<never>} */
const timeOut = () => new Promise((_, reject) => setTimeout(reject, 4000, new Error("No answer")));

/**
 * @typedef {<T>(mode: IDBTransactionMode, work: (...stores: IDBObjectStore[]) => Promise<T>) => Promise<T>} Transact
 */

/**
 * Returns a function that runs `work` on all of a database's stores, in one transaction. A write is
 * on the disk when that ends. A failure is retried once on a new connection, since iOS silently
 * closes connections in the background.
 * @param {string} name
 * @param {string[]} stores
 * @param {(store: IDBObjectStore) => void} [prepare] Called with each store as it is created.
 * @returns {Transact}
 */
export function database(name, stores, prepare = () => {}) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;
  async function open() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () =>
      stores.forEach((store) => prepare(request.result.createObjectStore(store)));
    const connection = await Promise.race([answer(request), timeOut()]);
    connection.onversionchange = () => connection.close();
    return connection;
  }
  return (mode, work) => {
    const attempt = async () => {
      const connection = (opened ??= open());
      try {
        const transaction = (await connection).transaction(stores, mode, { durability: "strict" });
        const end = new Promise((resolve, reject) => {
          transaction.oncomplete = resolve;
          transaction.onabort = () => reject(transaction.error);
        });
        const done = Promise.all([
          work(...stores.map((store) => transaction.objectStore(store))),
          end,
        ]);
        // Only reads time out, since the page is waiting for them.
        return (await (mode === "readonly" ? Promise.race([done, timeOut()]) : done))[0];
      } catch (error) {
        if (opened === connection) opened = undefined;
        connection.then((failed) => failed.close()).catch(() => {});
        throw error;
      }
    };
    return attempt().catch(attempt);
  };
}
