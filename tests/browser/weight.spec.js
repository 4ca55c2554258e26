// What the app fetches, and when.
import { expect, test } from "./support/test.js";
import { BUDGETS, weighFirstGame } from "./support/weight.js";

test.use({ serviceWorkers: "block" });

for (const [game, budget] of Object.entries(BUDGETS)) {
  test(`a first game of ${game} fetches at most ${budget} KB`, async ({ page, host }) => {
    expect(await weighFirstGame(page, host, game)).toBeLessThanOrEqual(budget);
    const others = host.log.filter((path) => /bots-/.test(path) && !path.includes(`bots-${game}`));
    expect(others).toEqual([]);
  });
}

for (const saveData of [false, true]) {
  test(`the home screen fetches ${saveData ? "nothing ahead to save data" : "what all games share"}`, async ({
    page,
    host,
  }) => {
    await page.addInitScript((saveData) => {
      Object.defineProperty(navigator, "connection", { value: { saveData } });
      navigator.serviceWorker.register = () => new Promise(() => (window.isKeptOffline = true));
    }, saveData);
    await page.goto("./");
    // The offline copy is asked for last of all.
    await page.waitForFunction(() => window.isKeptOffline);
    expect(host.log.some((path) => /shared_/.test(path))).toBe(!saveData);
    expect(host.log.filter((path) => /split_|bots-/.test(path))).toEqual([]);
  });
}

test("a slow download shows how far it has got", async ({ page }) => {
  let arrive;
  const hasArrived = new Promise((resolve) => (arrive = resolve));
  await page.route("**/split_bluff.wasm", (route) => hasArrived.then(() => route.continue()));
  await page.goto("#/bluff", { waitUntil: "commit" });
  const bar = page.locator("main").getByRole("progressbar", { name: "Loading…" });
  await expect(bar).toHaveAttribute("value", /^0\.\d+$/);
  arrive();
  await expect(page.getByTestId("start")).toBeVisible();
});
