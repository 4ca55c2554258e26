// Playwright's `test`, with the release build served under a sub-path and a watch for errors.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";

/** Gives `context` its `speed`, and a list that fills with errors and with requests to strangers. */
export async function watch(context, host, speed) {
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  context.on("request", (sent) => sent.url().startsWith(host.url) || errors.push(sent.url()));
  context.on("page", (page) =>
    page.on("websocket", (it) => host.relays.includes(it.url()) || errors.push(it.url())),
  );
  // A person moves the mouse to aim it. Playwright may click one spot twice, which is a double tap.
  await context.addInitScript(() => {
    const aim = () => new PointerEvent("pointermove", { pointerType: "mouse", clientX: -100 });
    addEventListener("click", () => window.isMouseStill || dispatchEvent(aim()));
  });
  if (speed) {
    await context.addInitScript((speed) => {
      // The table waits for every answer, so that no test races a countdown unless it means to.
      const data = { speed, sound: false, reduce_motion: false, always_waits: true };
      const settings = { version: 3, data };
      if (location.protocol !== "http:" || localStorage.getItem("tell-time:settings")) return;
      localStorage.setItem("tell-time:settings", JSON.stringify(settings));
    }, speed);
  }
  return errors;
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),

  /** The speed that the page starts with, or null for no stored settings. */
  speed: ["instant", { option: true }],
  expectsErrors: [false, { option: true }],

  context: async ({ context, host, speed, expectsErrors }, use) => {
    const errors = await watch(context, host, speed);
    await use(context);
    if (!expectsErrors) expect(errors).toEqual([]);
  },
});

export { expect };

/** A language's texts, by key. */
export const catalogue = (code) =>
  JSON.parse(readFileSync(new URL(`../../../public/lang/${code}.json`, import.meta.url), "utf8"));
export const button = (scope, name) => scope.getByRole("button", { name });
export const link = (scope, name) => scope.getByRole("link", { name });
/** From here until a reload, two clicks at one spot are a double tap. */
export const holdMouseStill = (page) => page.evaluate(() => (window.isMouseStill = true));
export const stored = (page, key) => page.evaluate((it) => localStorage.getItem(it), key);
export const store = (page, key, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
