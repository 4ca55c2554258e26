// The page's side of the offline copy, and other device features for `src/platform`. This is
// JavaScript because the browser offers to install before the program has started.
// @ts-check

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallPrompt */

const [FETCHING, READY, UNAVAILABLE] = [0, 1, 2];
const state = {
  readiness: FETCHING,
  /** @type {ServiceWorkerRegistration | undefined} */
  registration: undefined,
  /** Another tab has moved on to a new release. */
  isReplaced: false,
  /** @type {InstallPrompt | undefined} */
  prompt: undefined,
  /** The program file that the web host has altered, if that prevents an offline copy. */
  altered: "",
  /** The service worker's id for this tab. */
  client: "",
  isPersistent: false,
  hasAskedToPersist: false,
};

/** @param {Partial<typeof state>} [change] */
function announce(change) {
  Object.assign(state, change);
  dispatchEvent(new Event("tell-time:device"));
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  announce({ prompt: /** @type {InstallPrompt} */ (event) });
});
addEventListener("appinstalled", () => announce({ prompt: undefined }));

/** Fetches the offline copy, and looks for a new release whenever the player comes back. */
export function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    let controller = workers.controller;
    workers.addEventListener("controllerchange", () => {
      announce({ isReplaced: state.isReplaced || controller !== null });
      controller = workers.controller;
    });
    workers.addEventListener("message", ({ data }) => {
      if (data.client) state.client = `${data.client}`;
      else if (data.altered) announce({ altered: `${data.altered}` });
      else announce({ readiness: data === "whole" ? READY : UNAVAILABLE });
    });
  } catch {
    return announce({ readiness: UNAVAILABLE });
  }
  checkForUpdate();
  addEventListener("online", checkForUpdate);
  addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
}

async function checkForUpdate() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    state.registration = registration;
    registration.onupdatefound = () => watchWorkers(registration);
    watchWorkers(registration);
    if (registration.active) await registration.update();
  } catch {
    // With no network, the existing offline copy still works.
    if (!state.registration?.active) announce({ readiness: UNAVAILABLE });
  }
}

/** @param {ServiceWorkerRegistration} registration */
function watchWorkers(registration) {
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting]) {
    if (worker) worker.onstatechange = () => setTimeout(watchWorkers, 0, registration);
  }
  active?.postMessage(new URL(".", import.meta.url).href);
  announce(active ? {} : { readiness: installing || waiting ? FETCHING : UNAVAILABLE });
}

/** @type {() => number} */
export const readiness = () => state.readiness;

/** @type {() => string} */
export const alteredFile = () =>
  state.registration?.waiting || state.readiness === READY ? "" : state.altered;

/** @type {() => boolean} */
export const savesData = () =>
  Boolean(/** @type {{ connection?: { saveData?: boolean } }} */ (navigator).connection?.saveData);

/** @type {() => string} */
export const serviceWorkerClient = () => state.client;

/** @type {() => boolean} */
export const hasUpdate = () =>
  state.isReplaced || Boolean(state.registration?.active && state.registration.waiting);

export function update() {
  const waiting = state.registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => {
    if (waiting.state !== "activating") location.reload();
  });
  waiting.postMessage("take-over");
}

/** @type {() => boolean} */
export const canInstall = () => state.prompt !== undefined;

export function install() {
  // If the prompt fails, show the page on installing from the browser's menu.
  (async () => state.prompt?.prompt())().catch(() => (location.hash = "#/install"));
  announce({ prompt: undefined });
}

/** @type {() => boolean} */
export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/**
 * An iPad calls itself a Macintosh.
 * @type {() => boolean}
 */
export const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

/**
 * On iOS, and with Safari's "Add to Dock", the installed app starts with empty storage of its own.
 * @type {() => boolean}
 */
export const installsApart = () =>
  isIos() || /Macintosh.*Version\/.*Safari\//.test(navigator.userAgent);

/**
 * Whether this is a browser inside another app. Android's says so. On iOS, real ones say Safari.
 * @type {() => boolean}
 */
export const isInApp = () =>
  /; wv\)|FBAN|FBAV|Instagram|Line\/|MicroMessenger|Snapchat|LinkedInApp|musical_ly|GSA\//.test(
    navigator.userAgent,
  ) ||
  (isIos() && !isInstalled() && !navigator.userAgent.includes("Safari/"));

/** @type {() => boolean} */
export const isPersistent = () => state.isPersistent;

/** @type {(isPersistent: boolean) => void} */
const notePersistence = (isPersistent) => announce({ isPersistent });

export function persist() {
  if (state.isPersistent || state.hasAskedToPersist) return;
  state.hasAskedToPersist = true;
  navigator.storage?.persist?.().then(notePersistence, () => {});
}

/**
 * @param {string} stem
 * @param {string} text
 */
export function download(stem, text) {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const link = document.createElement("a");
  link.download = `${stem}-${local.toISOString().slice(0, 10)}.json`;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
  // Safari reads the file only once the player has answered its question.
  setTimeout(URL.revokeObjectURL, 600_000, link.href);
}

/** @param {(hasOpened: boolean) => void} reply */
export function printPage(reply) {
  let hasOpened = false;
  addEventListener("beforeprint", () => (hasOpened = true), { once: true });
  setTimeout(() => reply(hasOpened), 2000);
  print();
}

/**
 * A file's text. Unlike `Blob.text`, `FileReader` heeds a byte-order mark for UTF-16.
 * @type {(file: Blob) => Promise<string>}
 */
export const decode = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = reject;
    reader.readAsText(file);
  });

/** @type {() => string} */
export const languages = () => [...navigator.languages, navigator.language].join();

/**
 * @param {string} code
 * @param {(catalogue?: string) => void} reply
 */
export function fetchCatalogue(code, reply) {
  fetch(new URL(`${code}.json`, import.meta.url), { signal: AbortSignal.timeout(15_000) })
    .then((response) => (response.ok ? response.text() : undefined))
    .then(reply, () => reply());
}

/** @type {object | undefined} */
let words;

/** The English catalogue. A release adds the games' words when their code is first loaded. */
export const english = () =>
  (words ??= JSON.parse(document.getElementById("words")?.textContent ?? ""));

navigator.storage?.persisted?.().then(notePersistence, () => {});
