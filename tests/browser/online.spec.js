// Whole games across browsers, and what can go wrong in the middle of one.
import { openOptions, say, test } from "./support/online.js";
import { sample } from "./support/sweep.js";
import { expectAccessible, expectToFit, heldCards } from "./support/table.js";
import { join, nameHost, openTable } from "./support/relay.js";
import {
  CAMPAIGN,
  dismissNewSymbols,
  endDiscussion,
  openRebirth,
  outlines,
  setOutline,
  startCampaign,
} from "./support/take-time.js";
import { button, expect, stored } from "./support/test.js";

const playOut = (pages) => Promise.all(pages.map((it) => it.evaluate(() => window.playOut())));
const verdict = (page) => page.getByTestId("result").getByTestId("prompt").textContent();
const hand = (page) => heldCards(page).allTextContents();
const banner = (page) => page.getByTestId("banner");

/** An Office table at which Ann has played one card, and Ben and Cal may call. */
async function atAWindow(meet, choices = []) {
  const pages = await meet("office", { choices: [/^Ann$/, ...choices] });
  await heldCards(pages[0]).first().click();
  await pages[0].getByTestId("confirm").click();
  for (const guest of pages.slice(1)) await expect(button(guest, "Bluff!")).toBeVisible();
  return pages;
}

/** The host stores the events that everyone has seen, to show after a reload. */
async function showdowns(host) {
  const [, snapshot] = JSON.parse(await stored(host, "tell-time:online:hosted-deal")).data.screen;
  return JSON.parse(snapshot).snapshot.latest.events.flatMap(({ event }) => event.shown ?? []);
}

for (const [game, choices] of sample(
  Object.entries({
    "take-time": [],
    "time-bluff": ["One round"],
    bluff: [],
    office: [],
  }),
  0,
  3,
)) {
  test(`three browsers play ${game} to its end, and another round keeps the table`, async ({
    meet,
  }) => {
    test.setTimeout(300_000);
    const pages = await meet(game, { choices });
    await expectToFit(pages[1]);
    await expectAccessible(pages[1]);
    await playOut(pages);
    expect(new Set(await Promise.all(pages.map(verdict))).size).toBe(1);
    await pages[1].getByTestId("replay").click();
    await pages[1].getByLabel("Move", { exact: true }).fill("0");
    await expect(pages[1].locator(".held-cards li")).toHaveCount(3);

    await pages[0].getByTestId("result").locator(".primary").first().click();
    for (const page of pages) {
      await expect(page.getByTestId("result")).toBeHidden();
      await expect(page.locator(".who .name")).toHaveText(["Ann", "Ben", "Cal"]);
    }
  });
}

test("a guest who reloads during a challenge has the same hand, and can still call", async ({
  meet,
}) => {
  const [ann, ben, cal] = await atAWindow(meet);
  const before = await hand(ben);
  await button(cal, /^Believe$/).click();
  await ben.reload();
  await expect.poll(() => hand(ben)).toEqual(before);
  await button(ben, "Bluff!").click();
  await expect.poll(() => showdowns(ann)).toMatchObject([{ player: 0, caller: 1 }]);
});

test("guests wait for a host who has gone, and play on when it is back", async ({ meet }) => {
  const pages = await atAWindow(meet);
  const [ann, ben] = pages;
  const [address, before] = [ann.url(), await Promise.all(pages.map(hand))];
  await ann.goto("about:blank");
  await expect(banner(ben)).toHaveText("Ann’s phone is offline. Reconnecting…");
  await expect(button(ben, "Bluff!")).toBeHidden();
  await ann.goto(address);
  await ann.reload();
  await expect(button(ben, "Bluff!")).toBeVisible();
  await expect.poll(() => Promise.all(pages.map(hand))).toEqual(before);
  await button(ben, "Bluff!").click();
  await expect.poll(() => showdowns(ann)).toMatchObject([{ caller: 1 }]);
});

test("a table outlasts a restart of the broker", async ({ meet, relay }) => {
  const pages = await atAWindow(meet);
  await relay.stop();
  for (const page of pages)
    await expect(banner(page)).toContainText("Can’t connect to the game server");
  await relay.start();
  await button(pages[2], "Bluff!").click();
  await expect.poll(() => showdowns(pages[0])).toMatchObject([{ caller: 2 }]);
  await expect(banner(pages[1])).toBeEmpty();
});

test("the host's countdown runs for all, whatever their clocks say and sheets they open", async ({
  meet,
}) => {
  const [ann, ben, cal] = await atAWindow(meet, [/^15 s/]);
  await ben.evaluate(() => (Date.now = () => 0));
  await button(ann, "Rules").click();
  await cal.keyboard.press("b");
  await expect(cal.getByTestId("disguise")).toBeVisible();
  const isLow = (page) =>
    expect(page.locator(".countdown")).toHaveText(/^\d s/, { timeout: 30_000 });
  await Promise.all([ann, ben].map(isLow));
  await expect(ben.getByTestId("confirm")).toBeVisible({ timeout: 30_000 });
  await expect(ben).toHaveTitle(/^Your turn/);
  await expect(cal).not.toHaveTitle(/Your turn|Office/);

  // The notes stay up when the table goes from under them.
  await ann.keyboard.press("Escape");
  await button(ann, "Menu").click();
  for (let taps = 0; taps < 2; taps++) await button(ann.getByRole("dialog"), /^Quit this/).click();
  for (const page of [ben, cal]) await expect(page.getByTestId("members")).toBeAttached();
  await expect(ben.getByTestId("standing")).toContainText("Ann ended the last game early.");
  await expect(cal.getByTestId("disguise")).toBeVisible();
});

test("a bot can play the seat of a guest who is away, until they are back", async ({ meet }) => {
  const [ann, ben, cal] = await atAWindow(meet);
  const link = ben.url();
  await ben.goto("about:blank");
  await button(cal, /^Believe$/).click();
  await expect(cal.locator(".who.away")).toContainText("Ben");
  await button(banner(cal), "Let a bot play").click();
  await expect(ann.getByTestId("prompt")).not.toContainText("Waiting for Ben");
  await expect(cal.locator(".who .i-bot")).toHaveCount(1);
  await ben.goto(link);
  await expect(heldCards(ben).first()).toBeVisible();
  await expect(cal.locator(".who.away, .who .i-bot")).toHaveCount(0);
});

test("at Take Time, chat closes for whoever has looked, until the reveal", async ({ meet }) => {
  const pages = await meet("take-time");
  const [ann, ben, cal] = pages;
  for (const page of pages) await dismissNewSymbols(page);
  await say(ben, "Low cards first");
  await expect(cal.getByTestId("glimpse")).toHaveText("Ben Low cards first");
  await button(ben, "Look at my cards").click();
  await expect(heldCards(ben)).toHaveCount(4);
  await button(ben, /^Chat/).click();
  await expect(ben.getByRole("dialog")).toContainText("No talking once you have seen your cards");
  await expect(ben.getByLabel("Message")).toBeHidden();
  await say(cal, "Agreed");
  await playOut(pages);
  await say(ben, "Next time");
  expect(await stored(ann, "tell-time:take-time:1")).toContain('"Ben"');
  expect(await stored(ben, "tell-time:take-time:1")).toBeNull();
});

test("markup in a name or in chat stays text, and the broker sees neither", async ({
  meet,
  newPlayer,
  relay,
}) => {
  const spy = await newPlayer();
  await spy.evaluate(async (url) => {
    const socket = new WebSocket(url, "mqtt");
    socket.binaryType = "arraybuffer";
    window.heard = "";
    socket.onmessage = ({ data }) => (window.heard += new TextDecoder("latin1").decode(data));
    await new Promise((open) => (socket.onopen = open));
    // CONNECT, and SUBSCRIBE to "#".
    socket.send(new Uint8Array([16, 13, 0, 4, 77, 81, 84, 84, 4, 2, 0, 0, 0, 1, 115]));
    socket.send(new Uint8Array([130, 6, 0, 1, 0, 1, 35, 0]));
  }, relay.url);

  const [name, line] = ["<b>Benedict</b>", "<img src=x onerror=alert(1)> {name}"];
  const pages = await meet("office", { names: ["Annabelle", name, "Calliope"] });
  await say(pages[1], line);
  await playOut(pages);
  await button(pages[2], /^Chat/).click();
  await expect(pages[2].getByRole("log")).toHaveText(`${name} ${line}`);
  await expectAccessible(pages[2]);
  await expect(pages[0].getByTestId("wins")).toContainText(name);
  for (const page of pages) await expect(page.locator("main b, dialog b, img")).toHaveCount(0);

  const heard = await spy.evaluate(() => window.heard);
  expect(heard.length).toBeGreaterThan(20_000);
  const code = pages[1].url().split("/").at(-1);
  for (const word of [
    "Annabelle",
    "Benedict",
    "Calliope",
    "onerror",
    "office",
    "hand\\",
    "1-2-4",
    code,
  ]) {
    expect(heard).not.toContain(word);
  }
});

test("Rebirth is played online, with hints once the host allows them", async ({ newPlayer }) => {
  const [ann, ben] = [await newPlayer(), await newPlayer()];
  await startCampaign(ann);
  await openRebirth(ann);
  await ann.getByTestId("open-table").click();
  await join(ben, await nameHost(ann), "Ben");
  await button(ann, "Choose a clock and challenges").click();
  await button(ann, "Pass a card").click();
  await ann.getByTestId("reborn").click();
  for (const page of [ann, ben]) await endDiscussion(page);
  await heldCards(ann).first().click();
  await ann.getByTestId("confirm").click();
  await expect(ben.getByTestId("passed")).toHaveText("");
  await expect(ben.getByTestId("hint")).toHaveCount(0);

  await button(ann, "Menu").click();
  await button(ann, "Online table").click();
  await openOptions(ann);
  await button(ann, "Allow hints").click();
  await ben.getByTestId("hint").click();
  await expect(ben.getByTestId("aid")).toContainText("Place the card in segment");
  await playOut([ann, ben]);
  expect(await stored(ann, CAMPAIGN)).toContain('"is_hinted":true');
  await button(ben, "Review").click();
  await expect(ben.locator(".point").nth(12)).toBeVisible({ timeout: 30_000 });
  await ben.reload();
  await expect(ben.getByTestId("replay")).toBeVisible();
  await ben.goto("#/history");
  await expect(ben.getByText(/^Passed \d of 1 attempt$/)).toBeVisible();
});

test("a workshop's clock is played online, under its name", async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await host.goto("#/take-time/workshop");
  await host.getByTestId("add").click();
  await button(host.getByRole("dialog"), /closest to 12/).click();
  await host.getByLabel("Name of the clock").fill("Noon");
  await host.getByTestId("play").click();
  await host.getByTestId("open-table").click();
  await join(guest, await nameHost(host), "Ben");
  await expect(host.getByTestId("members")).toContainText("Ben");
  await host.getByTestId("start").click();
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText("Noon");
  await playOut([host, guest]);
  expect(await verdict(guest)).toBe(await verdict(host));
  await button(host, "Play again").click();
  await expect(guest.getByTestId("result")).toBeHidden();
  await expect(button(guest, /^Segment 1\..*closest to 12/)).toBeVisible();
});

test("friends make one plan together, and the chat leaves the dial in sight", async ({
  newPlayer,
}) => {
  const [ann, ben] = [await newPlayer(), await newPlayer()];
  await join(ben, await openTable(ann, "take-time", "Ann"), "Ben");
  await ann.getByTestId("start").click();
  for (const page of [ann, ben]) await dismissNewSymbols(page);
  await ben.getByTestId("own-plan").click();
  await Promise.all([setOutline(ann, 2, 0, 4, 6), setOutline(ben, 2, 1, 7)]);
  for (const page of [ann, ben]) await expect(outlines(page, 2)).toHaveText(["4–6", "7"]);
  await expect(ben.getByTestId("meter")).toContainText(/\d+%/);

  await button(ben, "Chat").click();
  const staysClear = async () => {
    const [dial, chat] = await Promise.all(
      [".dial", "dialog[open]"].map((it) => ben.locator(it).boundingBox()),
    );
    return chat.y >= dial.y + dial.height || chat.x >= dial.x + dial.width;
  };
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [640, 360],
    [768, 1024],
    [1280, 800],
  ]) {
    await ben.setViewportSize({ width, height });
    await expect.poll(staysClear, `${width}×${height}`).toBe(true);
    await expect(ben.getByRole("dialog").getByRole("textbox")).toBeInViewport();
  }
});
