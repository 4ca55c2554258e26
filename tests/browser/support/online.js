// Playwright's `test`, with a relay and a browser profile for each player.
import { installAutopilot } from "./autopilot.js";
import { join, openTable, startRelay } from "./relay.js";
import { NAMES } from "./table.js";
import { button, expect, test as base, watch } from "./test.js";

export const test = base.extend({
  relay: async ({ host }, use) => {
    const relay = await startRelay();
    host.relays = [relay.url];
    await use(relay);
    await relay.stop();
  },

  /** Opens a page in a new profile. */
  newPlayer: async ({ browser, host, relay }, use) => {
    const watched = [];
    await use(async () => {
      const context = await browser.newContext({ baseURL: host.url });
      watched.push({ context, errors: await watch(context, host, "instant") });
      await context.addInitScript(installAutopilot);
      return context.newPage();
    });
    await Promise.all(watched.map((it) => it.context.close()));
    // A browser logs each failure to connect, which some tests bring about.
    const isExpected = (error) => /^WebSocket connection to 'ws:\/\/127/.test(error);
    const errors = watched.flatMap((it) => it.errors).filter((it) => !isExpected(it));
    expect(errors, `at ${relay.url}`).toEqual([]);
  },

  /** Seats Ann as the host, then Ben and Cal, and deals after pressing the `choices`. */
  meet: async ({ newPlayer }, use) => {
    await use(async (game, { names = NAMES.slice(0, 3), choices = [] } = {}) => {
      const pages = [];
      while (pages.length < names.length) pages.push(await newPlayer());
      const link = await openTable(pages[0], game, names[0]);
      for (let seat = 1; seat < names.length; seat++) await join(pages[seat], link, names[seat]);
      if (choices.length > 0) await openOptions(pages[0]);
      for (const choice of choices) await button(pages[0], choice).click();
      await pages[0].getByTestId("start").click();
      for (const page of pages) await expect(page.getByTestId("table")).toBeVisible();
      return pages;
    });
  },
});

export async function say(page, text) {
  await button(page, /^Chat/).click();
  await page.getByLabel("Message").fill(text);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText(text);
  await button(page.getByRole("dialog"), "Close").click();
}

/** Opens all that a host's lobby keeps out of the way. */
export async function openOptions(page) {
  await button(page, "Customise").click();
}
