// Serves one release from a cache that holds the whole of it. A new release has a new worker,
// which waits until the player accepts the update or every tab has closed.
// @ts-check

/**
 * The release's folder, and each file's address with its hash. The build fills this in.
 * @type {{ id: string, files: Record<string, string> }}
 */
const RELEASE = { id: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// Sites under one origin share their caches.
const CACHE_PREFIX = `tell-time ${ROOT} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const ADDRESSES = [ROOT, ...Object.keys(RELEASE.files).map((file) => ROOT + file)];

worker.addEventListener("install", (event) => event.waitUntil(fillCache().catch(reportAndFail)));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && address.startsWith(ROOT)) {
    event.respondWith(serve(address, event.request));
  }
});

// A tab sends "take-over", or else the folder that it runs from, to ask whether the copy is whole.
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") return event.waitUntil(worker.skipWaiting());
  if (event.source && "id" in event.source) event.source.postMessage({ client: event.source.id });
  const outcome = fillCache()
    .catch(reportAndFail)
    .then(
      () => "whole",
      () => "broken",
    );
  const replied = outcome.then((word) => event.source?.postMessage(word));
  event.waitUntil(event.data === `${ROOT}${RELEASE.id}/` ? replied.then(dropOldReleases) : replied);
});

// A turn notification leads back to the tab that showed it. The tab is found by its id, since a
// client's address ignores any later change of its hash.
worker.addEventListener("notificationclick", (event) => {
  const { address = ROOT, client } = event.notification.data;
  event.notification.close();
  const goBack = async () => {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const tab =
      tabs.find(({ id }) => id === client) ?? tabs.find(({ url }) => url.startsWith(ROOT));
    return tab ? tab.focus() : worker.clients.openWindow(address);
  };
  event.waitUntil(goBack());
});

/**
 * @param {string} address
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function serve(address, request) {
  // A tab that still runs an earlier release finds its own folder in that release's cache.
  const find = () =>
    ADDRESSES.includes(address)
      ? caches.match(address, { cacheName: CACHE })
      : caches.match(address);
  return (await find().catch(() => undefined)) ?? fetch(request);
}

/** A program file has downloaded completely, but differs from the one that was built. */
class Altered extends Error {}

/**
 * Tells every tab which file the web host has changed, if that is why there is no copy.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function reportAndFail(error) {
  if (error instanceof Altered) {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    tabs.forEach((tab) => tab.postMessage({ altered: error.message }));
  }
  throw error;
}

/** Fetches what the cache lacks, and stores none of it unless all of it has come. */
async function fillCache() {
  const held = await Promise.all(
    ADDRESSES.map((address) => caches.match(address, { cacheName: CACHE })),
  );
  const missing = ADDRESSES.filter((_, index) => !held[index]);
  const responses = await Promise.all(missing.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(
    responses.map((response, index) => response && cache.put(missing[index], response)),
  );
}

/**
 * A file's hash, as the build writes it. Line endings make no difference to a text.
 * @param {string} name
 * @param {Blob} body
 * @returns {Promise<string>}
 */
async function hash(name, body) {
  const bytes = /\.js(on)?$/.test(name)
    ? new TextEncoder().encode((await body.text()).replaceAll("\r\n", "\n"))
    : await body.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * Only the page and the program have to be as they were built. A web host may recompress a picture,
 * or leave one out, and then there is nothing to store.
 * @param {string} address
 * @returns {Promise<Response | undefined>}
 */
async function download(address) {
  // Every static host serves index.html by name, and not every one serves a folder.
  const name = address.slice(ROOT.length) || "index.html";
  const [isPage, isProgram] = [address === ROOT, name.startsWith(`${RELEASE.id}/`)];
  const response = await fetch(ROOT + name, { cache: "no-cache" });
  const body = await response.blob();
  if (response.status === 404 && !isPage && !isProgram) return undefined;
  // Web hosts add to pages, so the page is checked by its content and not by a hash.
  const page = isPage ? await body.text() : "";
  if (!response.ok || (isPage && !(page.includes(RELEASE.id) && page.includes("</html>")))) {
    throw new Error(`${address} is not the one of release ${RELEASE.id}`);
  }
  if (isProgram && (await hash(name, body)) !== RELEASE.files[name]) throw new Altered(name);
  // A browser refuses to show a stored redirect, and the body is no longer compressed.
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return new Response(body, { headers });
}

/** Drops the other releases, if the tab that runs this one is alone and no other is on its way. */
async function dropOldReleases() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const names = await caches.keys();
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.length > 1) return;
  const others = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}
