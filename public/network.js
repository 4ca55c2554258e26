// What online tables ask of the browser. `src/platform/network.rs` describes each.
// @ts-check
import { decode } from "./device.js";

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

/**
 * @param {string} url
 * @param {(bytes?: Uint8Array) => void} hear
 * @returns {{ send(bytes: Uint8Array): void, close(): void }}
 */
export function openSocket(url, hear) {
  /** @type {WebSocket} */
  let socket;
  try {
    socket = new WebSocket(url, "mqtt");
  } catch {
    const failure = setTimeout(() => hear());
    return { send() {}, close: () => clearTimeout(failure) };
  }
  /** @type {Uint8Array[]} */
  const early = [];
  socket.binaryType = "arraybuffer";
  socket.onopen = () => early.forEach((bytes) => socket.send(bytes));
  socket.onmessage = ({ data }) => data instanceof ArrayBuffer && hear(new Uint8Array(data));
  socket.onclose = () => hear();
  return {
    send(bytes) {
      if (socket.readyState === WebSocket.CONNECTING) early.push(bytes.slice());
      if (socket.readyState === WebSocket.OPEN) socket.send(bytes);
    },
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/** @type {() => number} */
export const elapsed = () => performance.now();

/** @type {() => boolean} */
export const canShare = () => "share" in navigator;

/** @type {(title: string, text: string | undefined, url: string) => void} */
export const share = (title, text, url) =>
  void navigator.share({ title, text, url }).catch(() => {});

/** @type {(text: string, reply: (isCopied: boolean) => void) => void} */
export const copy = (text, reply) =>
  void (async () => navigator.clipboard.writeText(text))().then(
    () => reply(true),
    () => reply(false),
  );

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let holders = 0;

// A browser lets go whenever the page is hidden, and WebKit grants the lock only during a tap.
function renewLock() {
  if (lock || holders === 0 || document.hidden || !navigator.wakeLock) return;
  const forget = () => void (lock = lock === asked ? undefined : lock);
  const asked = navigator.wakeLock.request("screen").catch(forget);
  asked.then((held) => held?.addEventListener("release", forget));
  lock = asked;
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
  void Notification.requestPermission().then((answer) => reply(answer === "granted"));

/** @type {Promise<Notification[]>} */
let notices = Promise.resolve([]);

/** @type {(title: string, body: string) => void} */
export function notify(title, body) {
  if (!mayNotify()) return;
  const options = { body, tag: "turn", icon: "icons/apple.png", data: location.href };
  const show = async () => {
    // Phones show one only through the service worker.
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
  notices = notices.then((shown) => shown.flatMap((it) => it.close() ?? []));
}
