// The service worker of a draft build. It caches nothing, and replaces any release's worker.
// @ts-check

const draft = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
draft.addEventListener("install", (event) => event.waitUntil(draft.skipWaiting()));
draft.addEventListener("message", (event) => event.source?.postMessage("broken"));
