// Starts the program, and only then the offline copy, which would compete for the network.
// @ts-check
import { keepOffline } from "./device.js";

const { default: start } = await import(new URL("app.js", import.meta.url).href);
await start({ module_or_path: new URL("app_bg.wasm", import.meta.url) });
keepOffline();
