// The page's side of the bots' worker. Every job gets one reply, whatever the worker does.
// @ts-check
import { compile } from "./fetching.js";

/** A worker has hung if it takes this long to load, or this long over a job. */
const [LOADING_MS, THINKING_MS] = [60_000, 20_000];
/** Time is counted in ticks, so that none passes while a phone has the page asleep. */
const TICK_MS = 250;

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {string} game
 * @property {string} text
 * @property {(answer?: string) => void} reply
 */

/** @type {Worker | undefined} */
let worker;
/** For each game, when the worker has been sent its bots. @type {Map<string, Promise<void>>} */
let sentBots = new Map();
let hasLoaded = false;
/** Doubles whenever the worker is given up as hung, since the network or device may just be slow. */
let timeoutFactor = 1;
let latestId = 0;
/** The id of the job that any later one may cut short. */
let interruptibleId = 0;
/** What the worker has been sent and has not answered, in order. @type {Job[]} */
let jobs = [];
/** How long the worker has been silent while it has jobs. */
let silenceMs = 0;
/** @type {ReturnType<typeof setInterval> | undefined} */
let ticker;

/** @type {() => boolean} */
export const isLoading = () => !hasLoaded;

/**
 * Starts the worker and sends it the game's bots, unless that has been done.
 * @param {string} game
 */
export function prepare(game) {
  if (!worker) startWorker();
  const receiver = worker;
  if (!receiver || sentBots.has(game)) return;
  hasLoaded = false;
  const sending = compile(`bots-${game}_bg.wasm`).then((module) =>
    receiver.postMessage({ game, module }),
  );
  sentBots.set(
    game,
    sending.catch(() => void (worker === receiver && giveUp())),
  );
}

/** @param {Job} job */
function send({ id, game, text }) {
  prepare(game);
  const receiver = worker;
  sentBots.get(game)?.then(() => receiver?.postMessage({ id, game, job: text }));
}

function startWorker() {
  sentBots = new Map();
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
    [hasLoaded, silenceMs] = [true, 0];
    const job = jobs.find((sent) => sent.id === id);
    jobs = jobs.filter((sent) => sent !== job);
    if (job) finish(job, action);
  };
}

/**
 * @param {string} text
 * @param {(answer?: string) => void} reply
 */
export function think(text, reply) {
  interrupt();
  const [, game = ""] = text.match(/^{"game":"([\w-]+)"/) ?? [];
  const job = { id: ++latestId, game, text, reply };
  send(job);
  if (!worker) return void setTimeout(reply);
  jobs.push(job);
  ticker ??= setInterval(tick, TICK_MS);
}

/**
 * A long job that gives way to any later one, and then gets no answer.
 * @param {string} text
 * @param {(answer?: string) => void} reply
 */
export function muse(text, reply) {
  think(text, reply);
  if (worker) interruptibleId = latestId;
}

/** Cancels the interruptible job. The only way to do that is to replace the worker. */
function interrupt() {
  const dropped = jobs.find((job) => job.id === interruptibleId);
  if (!dropped) return;
  worker?.terminate();
  [worker, hasLoaded, silenceMs] = [undefined, false, 0];
  jobs = jobs.filter((job) => job !== dropped);
  setTimeout(finish, 0, dropped);
  jobs.forEach(send);
}

/**
 * @param {Job} job
 * @param {string} [answer]
 */
function finish(job, answer) {
  if (jobs.length === 0) {
    clearInterval(ticker);
    [ticker, silenceMs] = [undefined, 0];
  }
  job.reply(answer);
}

function tick() {
  silenceMs += TICK_MS;
  if (silenceMs < timeoutFactor * (hasLoaded ? THINKING_MS : LOADING_MS)) return;
  timeoutFactor *= 2;
  giveUp();
}

function giveUp() {
  console.warn("The bots' worker has failed. The next job starts another.");
  worker?.terminate();
  const unanswered = jobs;
  [worker, hasLoaded, jobs] = [undefined, false, []];
  unanswered.forEach((job) => finish(job));
}
