// A deal or a replay goes from one browser to another as a link.
import { installAutopilot } from "./support/autopilot.js";
import { deal } from "./support/bluffing.js";
import { sample } from "./support/sweep.js";
import { expectAccessible, expectToFit } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { button, expect, link, stored, test as base, watch } from "./support/test.js";

const NAME = "<i>Zoë</i> & Co";

const test = base.extend({
  friend: async ({ browser, host }, use) => {
    const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
    const errors = await watch(context, host, "instant");
    await context.addInitScript(installAutopilot);
    await use(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
});

/** Plays a game, opens the sheet that sends it, and gives its link. */
async function send(page, game) {
  await page.addInitScript(installAutopilot);
  await page.goto("./");
  await page.evaluate((game) => window.playNew(game, "Easy"), game);
  await page.getByTestId("send").click();
  await page.getByLabel("Your name").fill(NAME);
  return page.getByTestId("link").inputValue();
}

const opening = async (page, key) => {
  const { game } = JSON.parse(await stored(page, `tell-time:${key}`)).data.sitting.trail.opening;
  return game.rows ?? game.round.hands;
};
const keys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((it) => /sent/.test(it)));

for (const game of sample(["take-time", "time-bluff", "bluff", "office"], 0, 1)) {
  test(`a friend plays a deal of ${game}, and sees both results`, async ({ page, friend }) => {
    const address = await send(page, game);
    expect(address.length).toBeLessThan(1000);
    await friend.goto(`${address}).`);
    await expect(friend.getByRole("heading", { level: 1 })).toHaveText(`${NAME} challenges you`);
    expect(await keys(friend)).toEqual([]);
    await friend.getByTestId("start").click();
    await expect(friend.getByTestId("table")).toBeVisible();
    await friend.reload();
    await friend.evaluate(() => window.playOut());
    expect(await opening(friend, `${game}:sent`)).toEqual(await opening(page, `${game}:1`));
    await expect(friend.getByTestId("comparison")).toContainText(`You${NAME}`);
    await expectToFit(friend);
    await link(friend, "Compare the results").click();
    await expect(friend.getByRole("heading", { name: /did better|It’s a tie/ })).toBeVisible();
    await expectAccessible(friend);
  });
}

test("a replay opens at the chosen move, and a bad link says what is wrong", async ({
  page,
  friend,
}) => {
  await send(page, "take-time");
  await button(page, "A replay to watch").click();
  await page.getByLabel("Start the replay at").selectOption("Move 7");
  await expectAccessible(page);
  const address = await page.getByTestId("link").inputValue();
  await friend.goto(`${address}?fbclid=x`);
  await expect(friend.getByRole("slider")).toHaveValue("7");
  await expect(friend.locator(".laid .spot")).toHaveCount(7);
  await expect(friend.getByTestId("theatre")).toContainText(NAME);
  await expectToFit(friend);

  for (const [bad, cause] of [
    [address.slice(0, -9), "end of the link is missing"],
    [address.replace("watch/2", "deal/3"), "newer Tell Time"],
    [address.replace("take-time/watch", "bluff/deal"), "got changed"],
    [address.replace(/watch.*/, "clock"), "end of the link is missing"],
  ]) {
    await friend.goto(bad);
    await expect(friend.getByTestId("broken-link")).toContainText(cause);
  }
  expect(await keys(friend)).toEqual([]);
});

async function play(friend, address) {
  await friend.goto(address);
  await friend.getByTestId("start").click();
  await expect(friend.getByTestId("table")).toBeVisible();
  await friend.evaluate(() => window.playOut());
}

test("each comparison stays in the history, and a deal that is sent back has both results", async ({
  page,
  friend,
}) => {
  const verdict = (page) => page.getByRole("heading", { name: /did better|It’s a tie/ });
  const first = await send(page, "office");
  await play(friend, first);
  await friend.getByTestId("send").click();
  await friend.getByLabel("Your name").fill("Ben");
  const back = await friend.getByTestId("link").inputValue();
  await friend.goto(first);
  const result = await friend.getByRole("table").textContent();

  await play(friend, await send(page, "office"));
  await play(friend, first);
  await friend.goto(first.replace(/#.*/, "#/history"));
  await expect(link(friend, /challenges you/)).toHaveCount(2);
  await link(friend, /challenges you/)
    .last()
    .click();
  await expect(friend.getByRole("table")).toHaveText(result);

  await page.goto(back);
  await expect(verdict(page)).toBeVisible();
  await expect(page.getByRole("table")).toContainText("YouBen");
});

test("a deal to play holds nobody's name", async ({ page, friend }) => {
  await tt.startCampaign(page, 2);
  await tt.pass(page, "1-1");
  await page.getByTestId("send").click();
  await page.getByLabel("Your name").fill("");
  const address = await page.getByTestId("link").inputValue();
  await friend.goto(address.replace("/deal/", "/watch/"));
  await expect(friend.getByTestId("theatre")).toContainText("Player 2");
  await expect(friend.locator("body")).not.toContainText(/Ann|Ben/);
});

test("a game that a bot has played says so, in its replay and in its link", async ({
  page,
  friend,
}) => {
  await deal(page, "office");
  await button(page, "Menu").click();
  await button(page, /^Let a bot play for/).click();
  await expect(page.getByTestId("stage")).toContainText("A bot made moves for you.", {
    timeout: 90_000,
  });
  await page.getByTestId("replay").click();
  await expect(page.getByTestId("story")).toContainText("A bot made moves for");
  await page.getByTestId("send-replay").click();
  await expect(page.getByText("A bot played these cards")).toBeVisible();
  await play(friend, await page.getByTestId("link").inputValue());
  await expect(friend.getByTestId("comparison")).toContainText("YouA bot");
});

test("a sent daily deal waits until the friend has had their own attempt", async ({
  page,
  friend,
}) => {
  await page.addInitScript(installAutopilot);
  await page.goto("#/daily");
  await page.getByTestId("start").click();
  await page.evaluate(() => window.playOut());
  await page.getByTestId("send").click();
  await page.getByLabel("Your name").fill("Ann");
  const address = await page.getByTestId("link").inputValue();
  for (const kind of ["/watch/", "/deal/"]) {
    await friend.goto(address.replace("/deal/", kind));
    await expect(friend.getByTestId("sent-daily")).toContainText("only get one try");
  }
  await link(friend.getByTestId("sent-daily"), "Daily challenge").click();
  await friend.getByTestId("start").click();
  await friend.evaluate(() => window.playOut());
  await friend.goto(address);
  await expect(friend.getByRole("table")).toContainText("YouAnn");
});
