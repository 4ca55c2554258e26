// A deal that outlives its host's page.
import { test } from "./support/online.js";
import { NAMES, expectToFit, heldCards } from "./support/table.js";
import { button, expect } from "./support/test.js";

const banner = (page) => page.getByTestId("banner");
const hand = (page) => heldCards(page).allTextContents();
const verdict = (page) => page.getByTestId("result").getByTestId("prompt").textContent();

test("three people play on with the same deal when the host's page closes, and finish it", async ({
  meet,
}) => {
  test.setTimeout(300_000);
  const [ann, ...guests] = await meet("office", { names: NAMES.slice(0, 4), choices: [/^Ann$/] });
  const [ben, cal] = guests;
  await heldCards(ann).first().click();
  await ann.getByTestId("confirm").click();
  for (const page of guests) await expect(button(page, "Bluff!")).toBeVisible();
  const [before, profile] = [await Promise.all([ann, ...guests].map(hand)), ann.context()];
  await ann.close();

  await expect(banner(cal)).toContainText("Ann’s phone is offline.");
  await cal.reload();
  await expect.poll(() => hand(cal)).toEqual(before[2]);
  await expectToFit(cal);
  for (const page of guests) await expect(button(page, "Bluff!")).toBeVisible({ timeout: 60_000 });
  expect(await Promise.all(guests.map(hand))).toEqual(before.slice(1));
  expect(guests.filter((page) => page.url().endsWith("#/online/play"))).toHaveLength(1);

  const back = await profile.newPage();
  await back.goto("#/online/play");
  await expect.poll(() => hand(back)).toEqual(before[0]);
  await expect(back).toHaveURL(/#\/join\//);
  await back.close();
  const playing = Promise.all(guests.map((page) => page.evaluate(() => window.playOut())));
  await button(banner(ben), "Let a bot play").click({ timeout: 60_000 });
  await playing;
  expect(new Set(await Promise.all(guests.map(verdict))).size).toBe(1);
  for (const page of guests) await expect(banner(page)).toBeEmpty();
});
