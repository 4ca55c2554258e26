// Starts the program, and only then the offline copy, which would compete for the network.
// @ts-check
import { keepOffline } from "./device.js";
import "./input.js";
import { isRead } from "./second-copy.js";

try {
  const { default: start } = await import(new URL("app.js", import.meta.url).href);
  const program = fetch(new URL("app_bg.wasm", import.meta.url));
  await Promise.all([program, isRead]);
  await start({ module_or_path: program });
  keepOffline();
} catch (error) {
  console.error(error);
  dispatchEvent(new Event("tell-time:crashed"));
}
