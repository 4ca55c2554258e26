// The page's side of the bots' worker. Every job gets one reply, whatever the worker does.
// @ts-check

/** How long a table waits for a bot, before the page makes a quick move in its place. */
const MOVE_MS = 3000;
/** A worker has failed if it takes this long to load, or then over a job that has no stand-in. */
const [LOADING_MS, THINKING_MS] = [60_000, 20_000];
/** After a failure no move starts a worker for this long, so that a broken one cannot slow each. */
const REST_MS = 20_000;
/** Time is counted in ticks, so that none passes while a phone has the page asleep. */
const TICK_MS = 250;

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {string} text
 * @property {boolean} isMove
 * @property {number} waited
 * @property {(answer?: string) => void} [reply]
 */

/** @type {Worker | undefined} */
let worker;
let hasLoaded = false;
let isResting = false;
let latest = 0;
/** The id of the job that any later one may cut short. */
let musing = 0;
/** What the worker has been sent and has not answered, in order. @type {Job[]} */
let jobs = [];
/** For how long the worker has owed a word. */
let silence = 0;
/** @type {ReturnType<typeof setInterval> | undefined} */
let ticker;

/** Starts the worker, ahead of its first job. */
export function prepare() {
  if (!isResting) start();
}

function start() {
  if (worker) return;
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
    [hasLoaded, silence] = [true, 0];
    const job = jobs.find((it) => it.id === id);
    jobs = jobs.filter((it) => it !== job);
    if (job) finish(job, action);
  };
}

/**
 * @param {string} text
 * @param {boolean} isMove
 * @param {(answer?: string) => void} reply
 */
export function think(text, isMove, reply) {
  stopMusing();
  if (!isMove || !isResting) start();
  if (!worker) return void setTimeout(reply);
  jobs.push({ id: ++latest, text, isMove, waited: 0, reply });
  worker.postMessage({ id: latest, job: text });
  ticker ??= setInterval(tick, TICK_MS);
}

/**
 * A long job that gives way to any later one, and then gets no answer.
 * @param {string} text
 * @param {(answer?: string) => void} reply
 */
export function muse(text, reply) {
  think(text, false, reply);
  if (worker) musing = latest;
}

/** Only a new worker cuts a job short. */
function stopMusing() {
  const dropped = jobs.find((job) => job.id === musing);
  if (!dropped) return;
  worker?.terminate();
  [worker, hasLoaded, silence] = [undefined, false, 0];
  jobs = jobs.filter((job) => job !== dropped);
  setTimeout(finish, 0, dropped);
  start();
  jobs.forEach(({ id, text }) => worker?.postMessage({ id, job: text }));
}

/**
 * @param {Job} job
 * @param {string} [answer]
 */
function finish(job, answer) {
  const { reply } = job;
  job.reply = undefined;
  if (jobs.length === 0) {
    clearInterval(ticker);
    [ticker, silence] = [undefined, 0];
  }
  reply?.(answer);
}

function tick() {
  silence += TICK_MS;
  // A worker that is stuck on a move is given more time only for the sake of a hint behind it.
  const patience = jobs.every((job) => job.isMove) ? MOVE_MS : THINKING_MS;
  if (silence >= (hasLoaded ? patience : LOADING_MS)) return giveUp();
  for (const job of jobs.filter((it) => it.isMove)) {
    if ((job.waited += TICK_MS) >= MOVE_MS) finish(job);
  }
}

function giveUp() {
  console.warn("The bots' worker has failed. They make quick moves until it starts again.");
  worker?.terminate();
  const unanswered = jobs;
  [worker, hasLoaded, isResting, jobs] = [undefined, false, true, []];
  setTimeout(() => (isResting = false), REST_MS);
  unanswered.forEach((job) => finish(job));
}
