// Choosing bots, their plan at Take Time, and the worker in which they think.
import { deal } from "./support/bluffing.js";
import { installAutopilot } from "./support/autopilot.js";
import { expectAccessible, expectToFit } from "./support/table.js";
import { dismissNewSymbols, segment, startPractice } from "./support/take-time.js";
import { button, expect, stored, test } from "./support/test.js";

/** Notes in `window.jobs` what the page sends to its workers. */
function watchJobs() {
  window.jobs = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function ({ id, job }) {
    window.jobs.push(JSON.parse(job));
    post.call(this, { id, job });
  };
}

test("each seat's bot plays at its own level, and the table is remembered", async ({ page }) => {
  await page.addInitScript(installAutopilot);
  await page.addInitScript(watchJobs);
  await page.goto("#/bluff");
  const level = (seat) => page.getByRole("group", { name: `Level in seat ${seat}` });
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
  await expect(button(level(4), "Expert")).toHaveAttribute("aria-pressed", "true");
});

test("a bot proposes a plan, and is given the one that the team agrees", async ({ page }) => {
  await page.addInitScript(watchJobs);
  await startPractice(page, "5-1");
  await dismissNewSymbols(page);
  const notes = page.getByTestId("notes");
  await expect(notes).toContainText(/Vega proposes .*aim for (\d+, ){5}\d+/);
  await expect(page.locator(".wish")).toHaveCount(12);
  await expectToFit(page);
  await expectAccessible(page);

  const wished = async () => {
    const values = await page.locator(".wish[data-segment='3']").allTextContents();
    return values.reduce((sum, value) => sum + Number(value), 0);
  };
  const proposed = await wished();
  await segment(page, 3).click();
  await expect(page.getByText(`Target ${proposed}`, { exact: true })).toBeVisible();
  await button(page, "Lower the target").click();
  await expect.poll(wished).toBe(proposed - 1);
  await button(page, "Look at my cards").click();
  const sent = () => page.evaluate(() => window.jobs.at(-1)?.knows.view.plan.targets[2]);
  await expect.poll(sent).toBe(proposed - 1);
  await button(page, "Menu").click();
  await button(page, /^The plan$/).click();
  await expect(page.getByRole("dialog")).toContainText("The bots will play to your plan.");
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
  for (const [fault, serve] of Object.entries(FAULTS)) {
    test(`a game goes on to its end if the worker ${fault}`, async ({ page, context }) => {
      let isServed = false;
      await context.route("**/think.js", (route) => serve(route).then(() => (isServed = true)));
      await page.addInitScript(installAutopilot);
      await deal(page, "office");
      await page.evaluate(() => window.playOut());
      expect(isServed).toBe(true);
      expect(await stored(page, "tell-time:office:1")).toContain('"won"');
    });
  }
});
