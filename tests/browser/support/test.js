// Playwright's `test`, with the release build served under a sub-path and a watch for errors.
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

const SUB_PATH = "/some/folder";

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const files = sirv(fileURLToPath(new URL("../../../dist", import.meta.url)));
      const server = createServer((request, response) => {
        if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
        request.url = request.url.slice(SUB_PATH.length);
        files(request, response);
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      await use(`http://127.0.0.1:${server.address().port}${SUB_PATH}/`);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),

  /** The speed that the page starts with, or null for no stored settings. */
  speed: ["instant", { option: true }],
  expectsErrors: [false, { option: true }],

  context: async ({ context, site, speed, expectsErrors }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    context.on("request", (sent) => sent.url().startsWith(site) || errors.push(sent.url()));
    if (speed) {
      await context.addInitScript((speed) => {
        const settings = { version: 1, data: { speed, sound: false, reduce_motion: false } };
        if (location.protocol !== "http:" || localStorage.getItem("tell-time:settings")) return;
        localStorage.setItem("tell-time:settings", JSON.stringify(settings));
      }, speed);
    }
    await use(context);
    if (!expectsErrors) expect(errors).toEqual([]);
  },
});

export { expect };

export const button = (scope, name) => scope.getByRole("button", { name });
export const link = (scope, name) => scope.getByRole("link", { name });
export const stored = (page, key) => page.evaluate((it) => localStorage.getItem(it), key);
export const store = (page, key, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
