// Safari's engine, by plain WebDriver. Playwright's own build of it cannot be had everywhere.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { idlePort } from "./relay.js";

export async function startWebKit() {
  const port = await idlePort();
  // Its own group, so that the display and the browser end with it.
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", process.env.WEBKIT_DRIVER, `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      // Its sandbox needs rights that a container seldom has, and it opens only our own site.
      env: { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1", LANG: "C.UTF-8" },
    },
  );
  let root = `http://127.0.0.1:${port}`;
  async function send(path, body, method = "POST") {
    const response = await fetch(root + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  async function stop() {
    process.kill(-driver.pid);
    await once(driver, "exit");
  }
  try {
    await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 60_000 });
    const capabilities = { alwaysMatch: { timeouts: { script: 240_000, implicit: 20_000 } } };
    root += `/session/${(await send("/session", { capabilities })).sessionId}`;
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    send,
    stop,
    goto: (url) => send("/url", { url }),
    evaluate: (work, ...args) =>
      send("/execute/sync", { script: `return (${work})(...arguments)`, args }),
    async click(value) {
      const [id] = Object.values(await send("/element", { using: "css selector", value }));
      await send(`/element/${id}/click`, {});
    },
  };
}
