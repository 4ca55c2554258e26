// A draft's service worker keeps nothing, and takes the place of a release's at the same address.
// @ts-check

const draft = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
draft.addEventListener("install", (event) => event.waitUntil(draft.skipWaiting()));
draft.addEventListener("message", (event) => event.source?.postMessage("broken"));
