// Starts the program, and only then the offline copy, which would compete for the network.
// @ts-check
import { keepOffline } from "./device.js";
import "./input.js";

try {
  const { default: start } = await import(new URL("app.js", import.meta.url).href);
  await start({ module_or_path: new URL("app_bg.wasm", import.meta.url) });
  keepOffline();
} catch (error) {
  console.error(error);
  dispatchEvent(new Event("tell-time:crashed"));
}
