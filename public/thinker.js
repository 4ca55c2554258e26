// The page's side of the bots' worker. Every job gets one reply, in time, whatever the worker does.
// @ts-check

/** How long a job may take, before the page makes a quick move in its place. */
const PATIENCE_MS = 3000;
/** After a failure no worker starts for this long, so that a broken one cannot slow each move. */
const REST_MS = 20_000;

/** @type {Worker | undefined} */
let worker;
let hasLoaded = false;
let isResting = false;
let latest = 0;
/** @type {Map<number, (action?: string) => void>} */
const jobs = new Map();

/** Starts the worker, ahead of its first job. */
export function prepare() {
  if (worker || isResting) return;
  try {
    worker = new Worker(new URL("think.js", import.meta.url), { type: "module" });
  } catch {
    return giveUp();
  }
  worker.onerror = (event) => {
    event.preventDefault();
    giveUp();
  };
  worker.onmessage = ({ data: { id, action } }) => {
    hasLoaded = true;
    jobs.get(id)?.(action);
  };
}

/**
 * @param {string} job
 * @param {(action?: string) => void} reply
 */
export function think(job, reply) {
  prepare();
  if (!worker) return void setTimeout(reply);
  const id = ++latest;
  // A job waits for those before it. A worker that is still downloading is left to finish.
  const patience = PATIENCE_MS * (jobs.size + 1);
  const timer = setTimeout(() => (hasLoaded ? giveUp() : jobs.get(id)?.()), patience);
  jobs.set(id, (action) => {
    jobs.delete(id);
    clearTimeout(timer);
    reply(action);
  });
  worker.postMessage({ id, job });
}

function giveUp() {
  console.warn("The bots' worker has failed. They make quick moves until it starts again.");
  worker?.terminate();
  [worker, hasLoaded, isResting] = [undefined, false, true];
  setTimeout(() => (isResting = false), REST_MS);
  for (const finish of [...jobs.values()]) finish();
}
