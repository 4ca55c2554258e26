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

/** @type {(title: string, url: string) => void} */
export const share = (title, url) => void navigator.share({ title, url }).catch(() => {});

/** @type {(text: string, reply: (isCopied: boolean) => void) => void} */
export const copy = (text, reply) =>
  void (async () => navigator.clipboard.writeText(text))().then(
    () => reply(true),
    () => reply(false),
  );

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  lock?.then((held) => held?.release());
  lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
