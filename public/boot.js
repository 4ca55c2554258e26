// Starts the program. Then come the likeliest game and, last of all, the offline copy, which would
// compete with both for the network.
// @ts-check
import { keepOffline, savesData } from "./device.js";
import { compile, fetchAhead, isDownloading, setApp } from "./fetching.js";
import "./input.js";
import { isRead } from "./second-copy.js";

/** A first visit's offline copy waits for the page's own downloads, but for no longer than this. */
const [PAUSE_MS, PAUSES] = [500, 30];

const { homeScreen } = /** @type {{ homeScreen: { latest: () => string } }} */ (
  /** @type {unknown} */ (window)
);

const isHome = /^#?\/*$/.test(location.hash);

try {
  const { default: start } = await import(new URL("app.js", import.meta.url).href);
  const isCached = hasOfflineCopy();
  // Where bytes are free, or all of them are needed, everything is asked for at once.
  if (isCached && isHome && homeScreen.latest()) fetchAhead(homeScreen.latest());
  fetchForAddress();
  // A tile can be tapped long before the program has started.
  addEventListener("hashchange", fetchForAddress);
  const [program] = await Promise.all([compile("app_bg.wasm"), isRead]);
  await setApp(start({ module_or_path: program }));
  removeEventListener("hashchange", fetchForAddress);
  if (!isCached && isHome && !savesData()) fetchAhead(homeScreen.latest());
  for (let pause = 0; !isCached && pause < PAUSES && (pause === 0 || isDownloading()); pause++) {
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
  keepOffline();
} catch (error) {
  console.error(error);
  dispatchEvent(new Event("tell-time:crashed"));
}

function fetchForAddress() {
  if (/^#\/(?!settings|about|install)./.test(location.hash)) fetchAhead(location.hash);
}

function hasOfflineCopy() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}
