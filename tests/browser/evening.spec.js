// An online table among real phones: relays die, the host goes elsewhere, and people come and go.
import { openOptions, say, test } from "./support/online.js";
import { join, openTable, startRelay } from "./support/relay.js";
import { expectAccessible, expectToFit, heldCards } from "./support/table.js";
import { dismissNewSymbols } from "./support/take-time.js";
import { button, expect, link, stored } from "./support/test.js";

const banner = (page) => page.getByTestId("banner");
const standing = (page) => page.getByTestId("standing");
const members = (page) => page.getByTestId("members").locator(".name");
const agree = (page, verb) => button(page.getByRole("dialog"), verb).click();

async function playCard(page) {
  await heldCards(page).first().click();
  await page.getByTestId("confirm").click();
}

async function openLobby(page) {
  await button(page, "Menu").click();
  await button(page, "Online table").click();
}

/** Like WebKit, it grants the wake lock only during a tap. It notes what is asked of it. */
function fakeDevice() {
  window.notices = [];
  window.Notification = class {
    static permission = "default";
    static requestPermission = async () => (this.permission = "granted");
    constructor(title) {
      window.notices.push(title);
    }
    close = () => window.notices.pop();
  };
  navigator.wakeLock.request = async () => {
    if (window.event?.type !== "click") throw new Error("Not allowed");
    window.isAwake = true;
    return Object.assign(new EventTarget(), { release: () => (window.isAwake = false) });
  };
  window.hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
}

test("a game goes on when its link's relay dies, and the link opens as messengers pass it on", async ({
  host,
  relay,
  meet,
  newPlayer,
}) => {
  const second = await startRelay();
  host.relays.push(second.url);
  try {
    const [ann, ben] = await meet("office", { names: ["Ann", "Ben"], choices: [/^Ann$/] });
    const [site, fragment] = ben.url().split("#");
    await (fragment.includes(new URL(relay.url).host) ? relay : second).stop();
    await playCard(ann);
    await expect(button(ben, "Bluff!")).toBeVisible();
    await ben.goto("about:blank");
    await ben.goto(`${site}#${fragment}).%20?fbclid=1`);
    await expect(button(ben, "Bluff!")).toBeVisible();

    const cal = await newPlayer();
    await join(cal, `${site}?fbclid=1#${encodeURIComponent(fragment)}`, "Cal", "table");
    await expect(banner(cal)).toContainText("will join the next game");
    await expect(heldCards(cal)).toHaveCount(0);
    await expectToFit(cal);
  } finally {
    await second.stop();
  }
});

test("a guest waits in comfort while the host is in another app, and no line of chat is lost", async ({
  newPlayer,
}) => {
  const [ann, ben] = [await newPlayer(), await newPlayer()];
  await ben.addInitScript(fakeDevice);
  const invitation = await openTable(ann, "office");
  await expect(ann.getByTestId("stay")).toContainText("Come back to this page");
  await ann.goto("about:blank");
  await ben.goto(invitation);
  await expect(standing(ben)).toContainText("still sending out the link");
  expect(await ben.evaluate(() => window.isAwake)).toBeUndefined();
  await ben.getByLabel("Your name").fill("Ben");
  await ben.getByTestId("join").click();
  await expect(standing(ben)).toContainText("Thanks, Ben!");
  expect(await ben.evaluate(() => window.isAwake)).toBe(true);
  await ann.goto("#/online");
  await expect(members(ben)).toHaveText(["Ann", "Ben"]);

  await ann.goto("about:blank");
  await button(ben, /^Chat/).click();
  await ben.getByLabel("Message").fill("Ready?");
  await ben.keyboard.press("Enter");
  await expect(ben.getByRole("log").getByText("Not sent yet")).toBeVisible();
  await ben.reload();
  await ann.goto("#/online");
  await button(ann, /^Chat/).click();
  await expect(ann.getByRole("log")).toHaveText("Ben Ready?");
  await agree(ann, "Close");

  await say(ann, "Dealing");
  await button(ben, /^Chat/).click();
  await ben.getByLabel("Message").pressSequentially("Wait ");
  await ann.getByTestId("start").click();
  await expect(ben.getByTestId("table")).toBeAttached();
  await ben.keyboard.type("for me\n");
  await expect(ben.getByRole("log")).toHaveText("Ben Ready?Ann DealingBen Wait for me");
  await agree(ben, "Close");
  await expect(ben.getByTestId("glimpse")).toBeEmpty();
});

test("the table goes on while its host is on another page, even after a reload there", async ({
  meet,
}) => {
  const [ann, ben, cal] = await meet("office", { choices: [/^Ben$/] });
  await ann.goto("#/settings");
  await ann.reload();
  await playCard(ben);
  await expect(button(cal, "Bluff!")).toBeVisible();
  await openLobby(cal);
  await button(cal, "Leave the table").click();
  await agree(cal, "Leave the table");
  await expect(ben.locator(".who .i-bot")).toHaveCount(1);
  await ann.goto("#/online");
  await expect(members(ann)).toHaveText(["Ann", "Ben"]);
});

test("a campaign is handed over, and carried on when that host has gone", async ({ meet }) => {
  const [ann, ben, cal] = await meet("take-time");
  await Promise.all([ann, ben, cal].map((it) => it.evaluate(() => window.playOut())));
  await say(cal, "Again");
  await openLobby(ann);
  await button(ann, "Make Ben the host").click();
  await agree(ann, "Make Ben the host");
  await expect(ben).toHaveURL(/#\/online\/play$/);
  await expect(ann).toHaveURL(/#\/join\//);
  await expect(ann.getByTestId("result")).toBeVisible();
  await openLobby(ann);
  await button(ann, "Keep a copy of this campaign").click();
  await expect(ann.getByText("Saved with your campaigns")).toBeVisible();
  await agree(ann, "Close");
  await ben.goto("#/online");
  await expect(ben.getByTestId("members")).not.toContainText("Offline");
  await expectAccessible(ben);

  await cal.clock.install();
  await cal.reload();
  await ben.getByTestId("start").click();
  await expect(cal.getByTestId("table")).toBeVisible();
  await expect(cal.getByTestId("result")).toBeHidden();
  // Cal alone is no majority.
  const invitation = ann.url();
  for (const page of [ann, ben]) await page.goto("about:blank");
  // Time goes in steps, so that the relay can answer each ping.
  await expect(async () => {
    await cal.clock.runFor(1500);
    expect(await cal.getByTestId("carry-on").count()).toBe(1);
  }).toPass({ intervals: [20] });
  await expectToFit(cal);
  await cal.getByTestId("carry-on").click();
  await ann.goto(invitation);
  await expect(standing(ann)).toContainText("Cal is the host now.");
  await ben.goto("#/online");
  await expect(standing(ben)).toContainText("Cal is the host now.");
  await expect(members(cal)).toHaveText(["Ann", "Ben", "Cal"]);
  await expect(cal.getByTestId("members")).not.toContainText("Offline");
  await button(ben, /^Chat/).click();
  await expect(ben.getByRole("log")).toHaveText("Cal Again");

  const progress = async (page) =>
    JSON.parse(await stored(page, "tell-time:take-time:1")).data.campaign;
  expect((await progress(cal)).id).toBe((await progress(ann)).id);
  expect(await progress(cal)).toEqual(await progress(ben));
  await cal.getByTestId("start").click();
  for (const page of [ann, cal]) await dismissNewSymbols(page);
  await expect(ann.locator(".who .name")).toHaveText(["Ann", "Ben", "Cal"]);
});

test("a screen with no seat shows the table, turns are timed, and a hidden page gives notice", async ({
  newPlayer,
}) => {
  const [screen, ben, cal] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await screen.setViewportSize({ width: 1280, height: 800 });
  await cal.addInitScript(fakeDevice);
  const invitation = await openTable(screen, "office", "TV");
  await openOptions(screen);
  await button(screen, "Use this device as a shared screen").click();
  await button(screen, /^30 s/).click();
  await join(ben, invitation, "Ben");
  await join(cal, invitation, "Cal");
  await button(cal, "Notify me when it’s my turn").click();
  await button(screen, /^Ben$/).click();
  await screen.getByTestId("start").click();
  await expect(screen.locator(".who .name")).toHaveText(["Ben", "Cal"]);
  await expect(screen.getByTestId("hand")).toHaveCount(0);
  for (const page of [screen, ben]) await expect(page.getByRole("timer")).toHaveText(/^\d+ s$/);
  await expectToFit(screen);

  await playCard(ben);
  await expect(button(cal, /^Believe$/)).toBeVisible();
  await cal.evaluate(() => [window.hide(true), window.nextControl().click()]);
  await expect.poll(() => cal.evaluate(() => window.notices)).toEqual(["It’s your turn"]);
  await cal.evaluate(() => window.hide(false));
  await expect.poll(() => cal.evaluate(() => window.notices)).toEqual([]);
});

test("a table that is closed offline tells its guests later, and leaves no empty campaign", async ({
  relay,
  newPlayer,
}) => {
  const [ann, ben] = [await newPlayer(), await newPlayer()];
  await join(ben, await openTable(ann, "take-time"), "Ben");
  await relay.stop();
  await button(ann, "Close the table").click();
  await agree(ann, "Close the table");
  await expect(link(ann, /^Take Time/)).toBeVisible();
  expect(await stored(ann, "tell-time:take-time:1")).toBeNull();
  await ann.reload();
  await relay.start();
  await expect(standing(ben)).toHaveText("This table is closed.");
});

test("a host on another page is notified of their turn", async ({ newPlayer }) => {
  const [ann, ben] = [await newPlayer(), await newPlayer()];
  await ann.addInitScript(fakeDevice);
  await join(ben, await openTable(ann, "office"), "Ben");
  await openOptions(ann);
  await button(ann, "Notify me when it’s my turn").click();
  await expect(ann.getByText("On a phone, this only works")).toBeVisible();
  await button(ann, /^Ann$/).click();
  await ann.getByTestId("start").click();
  await ann.goto("#/settings");
  await expect(ann.getByTestId("awaited")).toBeVisible();
  await ann.evaluate(() => window.hide(true));
  await expect.poll(() => ann.evaluate(() => window.notices)).toEqual(["It’s your turn"]);
});
