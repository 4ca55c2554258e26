// A deal or a replay goes from one browser to another as a link.
import { installAutopilot } from "./support/autopilot.js";
import { expectAccessible, expectToFit } from "./support/table.js";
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

for (const game of ["take-time", "time-bluff", "bluff", "office"]) {
  test(`a friend plays a deal of ${game}, and sees both results`, async ({ page, friend }) => {
    const address = await send(page, game);
    expect(address.length).toBeLessThan(1000);
    await friend.goto(`${address}).`);
    await expect(friend.getByRole("heading", { level: 1 })).toHaveText(`${NAME} sent you a deal`);
    expect(await keys(friend)).toEqual([]);
    await friend.getByTestId("start").click();
    await expect(friend.getByTestId("table")).toBeVisible();
    await friend.reload();
    await friend.evaluate(() => window.playOut());
    expect(await opening(friend, `${game}:sent`)).toEqual(await opening(page, `${game}:1`));
    await expect(friend.getByTestId("comparison")).toContainText(`You${NAME}`);
    await expectToFit(friend);
    await link(friend, "Compare the results").click();
    await expect(friend.getByRole("heading", { name: /did better|are level/ })).toBeVisible();
    await expectAccessible(friend);
  });
}

test("a replay opens at the chosen move, and a bad link says what is wrong", async ({
  page,
  friend,
}) => {
  await send(page, "take-time");
  await button(page, "A replay to watch").click();
  await page.getByLabel("It opens at").selectOption("Move 7");
  await expectAccessible(page);
  const address = await page.getByTestId("link").inputValue();
  await friend.goto(`${address}?fbclid=x`);
  await expect(friend.getByRole("slider")).toHaveValue("7");
  await expect(friend.locator(".laid .spot")).toHaveCount(7);
  await expect(friend.getByTestId("theatre")).toContainText(NAME);
  await expectToFit(friend);

  for (const [bad, cause] of [
    [address.slice(0, -9), "cut short"],
    [address.replace("watch/1", "deal/2"), "newer release"],
    [address.replace("take-time/watch", "bluff/deal"), "was changed"],
    [address.replace(/watch.*/, "clock"), "cut short"],
  ]) {
    await friend.goto(bad);
    await expect(friend.getByTestId("broken-link")).toContainText(cause);
  }
  expect(await keys(friend)).toEqual([]);
});
