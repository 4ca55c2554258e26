// Sockets, sharing, wake locks and notifications. `src/platform/network.rs` describes each export.
// @ts-check
import { decode, isInstalled, isIos, serviceWorkerClient } from "./device.js";

/**
 * @param {string} file
 * @param {(text?: string) => void} reply
 */
export function fetchFresh(file, reply) {
  /** @type {(cache: RequestCache) => Promise<string>} */
  const get = async (cache) => {
    const response = await fetch(file, { cache, signal: AbortSignal.timeout(8000) });
    if (!response.ok) throw new Error(response.statusText);
    return decode(await response.blob());
  };
  get("no-cache")
    .catch(() => get("force-cache"))
    .then(reply, () => reply());
}

/** After this many failures in a row, a relay is tried only this often while the site is out of reach. */
const [FREE_TRIES, RETRY_MS] = [3, 15_000];
/** By address: the tries in a row that have failed, and when the last began. @type {Map<string, [number, number]>} */
const tries = new Map();

/**
 * Firefox delays a socket 1.5 times longer after each failure, up to a minute, and so would wait
 * long after the network is back. A failed fetch has no such cost, so one tests the network first.
 * @param {string} url
 * @returns {Promise<boolean>}
 */
async function isWorthTrying(url) {
  const [count, triedAt] = tries.get(url) ?? [0, 0];
  if (count < FREE_TRIES || performance.now() > triedAt + RETRY_MS) return true;
  const signal = AbortSignal.timeout(3000);
  return fetch("relays.json", { method: "HEAD", cache: "no-store", signal }).then(
    () => true,
    () => false,
  );
}

/**
 * @param {string} url
 * @param {(bytes?: Uint8Array) => void} onFrame
 * @returns {{ send(bytes: Uint8Array): void, close(): void }}
 */
export function openSocket(url, onFrame) {
  /** @type {WebSocket | undefined} */
  let socket;
  let isClosed = false;
  /** @type {Uint8Array[]} */
  const queued = [];

  function connect() {
    tries.set(url, [(tries.get(url)?.[0] ?? 0) + 1, performance.now()]);
    const opened = (socket = new WebSocket(url, "mqtt"));
    opened.binaryType = "arraybuffer";
    opened.onopen = () => {
      tries.delete(url);
      queued.forEach((bytes) => opened.send(bytes));
    };
    opened.onmessage = ({ data }) => data instanceof ArrayBuffer && onFrame(new Uint8Array(data));
    opened.onclose = () => onFrame();
  }

  const fail = () => isClosed || onFrame();
  isWorthTrying(url)
    .then((isWorthIt) => (isWorthIt && !isClosed ? connect() : fail()))
    .catch(fail);
  return {
    send(bytes) {
      if (!socket || socket.readyState === WebSocket.CONNECTING) queued.push(bytes.slice());
      else if (socket.readyState === WebSocket.OPEN) socket.send(bytes);
    },
    close() {
      isClosed = true;
      if (socket) socket.onmessage = socket.onclose = null;
      socket?.close();
    },
  };
}

/** @type {() => number} */
export const elapsed = () => performance.now();

/** @type {() => boolean} */
export const canShare = () => "share" in navigator;

/** @type {(title: string, text: string | undefined, url: string, reply: (isAllowed: boolean) => void) => void} */
export const share = (title, text, url, reply) =>
  void (async () => navigator.share({ title, text, url }))().then(
    () => reply(true),
    // The player has closed the share sheet.
    (error) => reply(error?.name === "AbortError"),
  );

/** @type {(text: string, reply: (isCopied: boolean) => void) => void} */
export const copy = (text, reply) =>
  void (async () => navigator.clipboard.writeText(text))().then(
    () => reply(true),
    () => reply(false),
  );

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let holders = 0;

// A browser releases the wake lock when the page is hidden, and WebKit grants it only during a tap.
function renewLock() {
  if (lock || holders === 0 || document.hidden || !navigator.wakeLock) return;
  const forget = () => void (lock = lock === asked ? undefined : lock);
  const asked = navigator.wakeLock.request("screen").catch(forget);
  asked.then((held) => held?.addEventListener("release", forget));
  lock = asked;
}

/**
 * Until iOS 18.4, an installed app is granted the lock and its screen goes off all the same.
 * @returns {boolean}
 */
export function canKeepAwake() {
  const [, major, minor] = /(?:Version\/|OS )(1[6-8])[._](\d+)/.exec(navigator.userAgent) ?? [];
  const isOldIos = isIos() && Number(major) * 100 + Number(minor) < 1804;
  return "wakeLock" in navigator && !(isOldIos && isInstalled());
}

/** @param {number} moreHolders */
export function keepAwake(moreHolders) {
  holders += moreHolders;
  for (const name of ["click", "visibilitychange"]) addEventListener(name, renewLock, true);
  if (holders > 0) return renewLock();
  lock?.then((held) => held?.release());
  lock = undefined;
}

/** @type {() => boolean} */
export const hasNotifications = () => "Notification" in window;

/** @type {() => boolean} */
export const mayNotify = () => hasNotifications() && Notification.permission === "granted";

/** @type {(reply: (isAllowed: boolean) => void) => void} */
export const askToNotify = (reply) =>
  void (async () => Notification.requestPermission())().then(
    (answer) => reply(answer === "granted"),
    () => reply(false),
  );

/** @type {Promise<Notification[]>} */
let notices = Promise.resolve([]);

/** @type {(title: string, body: string) => void} */
export function notify(title, body) {
  if (!mayNotify()) return;
  const data = { address: location.href, client: serviceWorkerClient() };
  const options = { body, tag: "turn", icon: "icons/apple.png", data };
  const show = async () => {
    // Phones show a notification only through the service worker.
    const worker = await navigator.serviceWorker?.getRegistration();
    if (!worker?.active) {
      return [Object.assign(new Notification(title, options), { onclick: () => focus() })];
    }
    await worker.showNotification(title, options);
    return worker.getNotifications(options);
  };
  notices = notices.then(show).catch(() => []);
}

/** @type {() => void} */
export function withdrawNotice() {
  notices = notices.then((shown) => shown.flatMap((notice) => notice.close() ?? []));
}
