// Choosing bots, and the worker in which they think.
import { deal } from "./support/bluffing.js";
import { installAutopilot } from "./support/autopilot.js";
import { sample } from "./support/sweep.js";
import { expectAccessible, expectToFit } from "./support/table.js";
import { endDiscussion } from "./support/take-time.js";
import { button, expect, stored, test } from "./support/test.js";

/** Notes in `window.jobs` what the page sends to its workers. */
function watchJobs() {
  window.jobs = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.job) window.jobs.push(JSON.parse(message.job));
    post.call(this, message);
  };
}

test("each seat's bot plays at its own level, and the table is remembered", async ({ page }) => {
  await page.addInitScript(installAutopilot);
  await page.addInitScript(watchJobs);
  await page.goto("#/bluff");
  const level = (seat) => page.getByRole("group", { name: `Level in seat ${seat}` });
  await button(page, "Customise").click();
  await button(level(2), "Easy").click();
  await button(level(4), "Expert").click();
  await expect(page.locator(".character")).toHaveText(["Steady", "Bold", "Wary"]);
  await expectAccessible(page);
  await page.getByTestId("start").click();
  await page.getByTestId("table").waitFor();
  await page.evaluate(() => window.playOut());

  const jobs = await page.evaluate(() => window.jobs);
  const asked = jobs.map(({ knows, level }) => `${knows.seat} ${level} ${knows.temperament}`);
  expect([...new Set(asked)].sort()).toEqual(["1 easy Steady", "2 normal Bold", "3 expert Wary"]);
  await page.goto("#/bluff");
  await button(page, "Customise").click();
  await expect(button(level(4), "Expert")).toHaveAttribute("aria-pressed", "true");
});

const FAULTS = {
  "cannot be loaded": (route) => route.abort(),
  throws: (route) => script(route, "onmessage = () => { throw new Error('broken'); };"),
  hangs: (route) => script(route, "postMessage({}); onmessage = () => { for (;;); };"),
  "answers nonsense": (route) =>
    script(route, "onmessage = ({ data: { id } }) => postMessage({ id, action: '[[' });"),
};
const script = (route, body) => route.fulfill({ contentType: "text/javascript", body });

test.describe(() => {
  test.use({ serviceWorkers: "block", expectsErrors: true });
  for (const [fault, serve] of sample(Object.entries(FAULTS), 0, 2)) {
    test(`the table says so if the worker ${fault}, and offers weaker bots`, async ({
      page,
      context,
    }) => {
      await context.route("**/think.js", serve);
      await page.addInitScript(installAutopilot);
      await deal(page, "office", { choices: [/^Vega$/] });
      const offer = button(page.getByTestId("bot-delay"), "Use simpler bots for this game");
      await expect(offer).toBeVisible();
      await expect(page.getByTestId("claim")).not.toContainText("says");
      await expectToFit(page);
      await offer.click();
      await page.evaluate(() => window.playOut());
      expect(await stored(page, "tell-time:office:1")).toContain('"won"');
    });
  }
});

test("a daily deal waits for the bots' download, and offers no weaker ones", async ({
  page,
  context,
}) => {
  let arrive;
  const hasArrived = new Promise((resolve) => (arrive = resolve));
  await context.route("**/bots-take-time_bg.wasm", (route) =>
    hasArrived.then(() => route.continue()),
  );
  await page.goto("#/daily");
  await page.getByTestId("start").click();
  await endDiscussion(page);
  const delay = page.getByTestId("bot-delay");
  await expect(delay).toHaveText("The bots are still downloading…");
  await expect(delay.getByRole("button")).toHaveCount(0);
  arrive();
  await expect(page.getByTestId("prompt")).toHaveText(/drag a card|first card/);
  await expect(delay).toBeEmpty();
});
