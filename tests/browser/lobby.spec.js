// Opening an online table, getting a seat at it, and being turned away.
import { readFileSync } from "node:fs";
import { DIST } from "./support/host.js";
import { openOptions, say, test } from "./support/online.js";
import { idleAddress, join, nameHost, openTable } from "./support/relay.js";
import { expectAccessible, expectToFit, heldCards } from "./support/table.js";
import { button, expect, link, stored } from "./support/test.js";

const standing = (page) => page.getByTestId("standing");
const members = (page) => page.getByTestId("members").locator(".name");
const agree = (page, verb) => button(page.getByRole("dialog"), verb).click();

test("the site ships three public relays, and a policy that allows only wss: besides itself", () => {
  const { relays } = JSON.parse(readFileSync(`${DIST}/relays.json`));
  expect(relays.filter((it) => it.startsWith("wss://"))).toHaveLength(3);
  expect(readFileSync(`${DIST}/index.html`, "utf8")).toContain("connect-src 'self' wss:;");
  expect(readFileSync(`${DIST}/sw.js`, "utf8")).not.toContain("relays.json");
});

test("nothing is contacted before a table opens, and then the link names a relay that works", async ({
  host,
  relay,
  newPlayer,
}) => {
  host.relays = [await idleAddress(), relay.url];
  const [ann, tried] = [await newPlayer(), []];
  ann.on("websocket", (socket) => tried.push(socket.url()));
  await ann.goto("#/bluff");
  await expect(ann.getByTestId("open-table")).toBeVisible();
  expect([tried, host.log.includes("/relays.json")]).toEqual([[], false]);
  expect(await openTable(ann, "bluff")).toContain(`#/join/${new URL(relay.url).host}/`);
  expect(new Set(tried)).toEqual(new Set(host.relays));
  await expect(ann.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await expect(ann.getByTestId("start")).toBeDisabled();
  await expectAccessible(ann);
});

test("the host fills the table, removes a guest, and closes it", async ({ newPlayer }) => {
  const [ann, ben, cal] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const invitation = await openTable(ann, "take-time");
  await ben.goto(invitation);
  await ben.getByLabel("Your name").fill("ann");
  await ben.keyboard.press("Enter");
  await expect(ben.getByText("Someone here is already called ann.")).toBeVisible();
  await expectAccessible(ben);
  await join(ben, invitation, "Ben");
  for (let bots = 0; bots < 2; bots++) await button(ann, "Add a bot").click();
  await expect(members(ben)).toHaveText(["Ann", "Ben", "Vega", "Orion"]);
  await expectAccessible(ben);

  await join(cal, invitation, "Cal");
  await expect(standing(cal)).toContainText("You are watching.");
  await button(ann, "Remove Vega").click();
  await expect(members(cal)).toHaveText(["Ann", "Ben", "Orion", "Cal"]);
  await expect(standing(cal)).toContainText("You’re in!");
  await button(ann, "Remove Ben").click();
  await agree(ann, "Remove Ben");
  await expect(standing(ben)).toContainText("removed you");
  await ben.reload();
  await expect(standing(ben)).toContainText("removed you");
  const other = await newPlayer();
  await join(other, invitation, "Benny", "standing");
  await expect(standing(other)).toContainText("Waiting for the host to let you in.");
  await expect(ann.getByTestId("applicant")).toContainText("Benny would like to join.");
  await expectAccessible(ann);
  await button(ann, "Turn away").click();
  await expect(standing(other)).toContainText("removed you");
  await ben.goto("#/");
  await expect(link(ben, /^Take Time/)).toBeVisible();
  await expect(link(ben, /Ann’s table/)).toBeHidden();

  await button(ann, "Close the table").click();
  await agree(ann, "Close the table");
  await expect(standing(cal)).toHaveText("This table is closed.");
  await cal.reload();
  await expect(standing(cal)).toHaveText("This table is closed.");
  await expect(link(ann, /Your online table/)).toBeHidden();
});

test("a cut link, an unlisted relay and an unreachable one each say so", async ({
  relay,
  newPlayer,
}) => {
  const [ann, ben] = [await newPlayer(), await newPlayer()];
  const invitation = await openTable(ann, "office");
  await ben.goto(invitation.slice(0, -5));
  await expect(ben.getByText("Part of this link is missing")).toBeVisible();
  await ann.goto("about:blank");
  await ben.goto(invitation.replace(new URL(relay.url).host, "127.0.0.1:1"));
  await expect(standing(ben)).toContainText("doesn’t know: 127.0.0.1:1.");
  await relay.stop();
  await ben.goto(invitation);
  await expect(standing(ben)).toContainText("Can’t connect to the game server");
  await relay.start();
  await ann.goto("#/online");
  await expect(ben.getByRole("heading", { name: /Ann invites you/ })).toBeVisible();
});

test("a second tab takes over from the first, for a guest and for the host", async ({ meet }) => {
  for (const page of await meet("office", { names: ["Ann", "Ben"] })) {
    const second = await page.context().newPage();
    await second.goto(page.url());
    await expect(heldCards(second).first()).toBeVisible();
    await expect(page.getByText("now open in another tab")).toBeVisible();
  }
});

test("above six people, the set-up suggests their own phones", async ({ page }) => {
  await page.goto("#/office/together");
  for (let people = 2; people < 7; people++) {
    await expect(page.getByText("everyone can play on their own phone")).toBeHidden();
    await button(page, "Add a person").click();
  }
  await expect(page.getByText("everyone can play on their own phone")).toBeVisible();
});

test("the last hired stays the same player when the host removes another", async ({
  newPlayer,
}) => {
  const page = await newPlayer();
  await openTable(page, "office");
  for (let bots = 0; bots < 3; bots++) await button(page, "Add a bot").click();
  await openOptions(page);
  await button(page, /^Orion$/).click();
  await button(page, "Remove Vega").click();
  const hired = page.getByRole("group", { name: "Who starts?" });
  await expect(hired.getByRole("button")).toHaveCount(4);
  await expect(hired.getByRole("button", { pressed: true })).toHaveText("Orion");
});

test("a guest who has moved to another browser is given their seat back", async ({
  meet,
  newPlayer,
}) => {
  const [ann, ben] = await meet("office", { names: ["Ann", "Ben"] });
  const [hand, moved] = [await heldCards(ben).allTextContents(), await newPlayer()];
  await moved.goto(ben.url());
  await moved.getByLabel("Your name").fill("Ben");
  await moved.getByTestId("join").click();
  await expect(moved.getByText("wait for the host to give you your seat back")).toBeVisible();
  await expect(ann.getByTestId("applicant")).toBeVisible();
  await expectToFit(ann);
  await button(ann, "Give the seat").click();
  await agree(ann, "Give the seat");
  await expect(heldCards(moved)).toHaveText(hand);
  await expect(heldCards(ben)).toHaveCount(0);
});

test("a host who has gone back to the lobby, or to any other page, is led to the game", async ({
  meet,
}) => {
  const [ann] = await meet("office", { names: ["Ann", "Ben"], choices: [/^Ann$/] });
  await expect(ann.getByTestId("awaited")).toHaveCount(0);
  await ann.goto("#/online");
  await expect(ann.getByTestId("start")).toHaveText("Continue the game");
  await openOptions(ann);
  await ann.getByTestId("start-over").click();
  await agree(ann, "Cancel");
  await ann.goto("#/settings");
  await link(ann.getByTestId("awaited"), "Go to the table").click();
  await expect(heldCards(ann).first()).toBeVisible();
});

test("a table that cannot be handed over tells both why", async ({ newPlayer }) => {
  const [ann, ben] = [await newPlayer(), await newPlayer()];
  await openTable(ben, "bluff", "Ben");
  await join(ben, await openTable(ann, "office"), "Ben");
  await button(ann, "Make Ben the host").click();
  await agree(ann, "Make Ben the host");
  await expect(ann.getByTestId("declined")).toContainText("already hosting another game");
  await expect(link(ben.getByRole("dialog"), "Your online table")).toBeVisible();
});

test("friends meet from the home screen, and a waiting guest learns without losing the seat", async ({
  newPlayer,
}) => {
  const [ann, ben] = [await newPlayer(), await newPlayer()];
  await ann.goto("#/friends");
  await link(ann, "Escape Tom’s Office").click();
  const invitation = await nameHost(ann);
  await ben.goto("#/friends");
  await ben.getByLabel("Type their code, or paste their link").fill(`Come and play! ${invitation}`);
  await ben.keyboard.press("Enter");
  await ben.getByLabel("Your name").fill("Ben");
  await ben.getByTestId("join").click();

  await link(ben, "Learn to play").click();
  await link(ben, "Skip").click();
  await link(ben, "Learn to play").click();
  await ben.getByTestId("lesson-next").click();
  await ben.reload();
  await expect(ben.getByTestId("lesson-next")).toBeVisible();

  // A name that is refused leaves the host's name as it was, and no fragment.
  await openOptions(ann);
  await ann.getByLabel("Your name").selectText();
  await ann.keyboard.type("\u0412en");
  await expect(ann.getByText("Someone here is already called")).toBeVisible();
  await expect(ann.getByTestId("members").locator(".name")).toHaveText(["Ann", "Ben"]);
  await expect(ann.getByTestId("members")).not.toContainText("Offline");

  await ben.setViewportSize({ width: 1280, height: 800 });
  await ann.getByTestId("start").click();
  await expect(ben.locator(".who .name")).toHaveText(["Ann", "Ben"]);
  await expect(ben).toHaveURL(invitation);

  // The chat stands beside the table, and a new line leaves the earlier ones untouched.
  await say(ann, "one");
  const lines = ben.getByRole("log").getByRole("listitem");
  const first = await lines.elementHandle();
  await say(ann, "two");
  await expect(lines).toHaveText(["Ann one", "Ann two"]);
  expect(await first.evaluate((line) => line.isConnected && line.textContent)).toBe("Ann one");
});

test("friends join by a code, switch games, and meet again after the table has closed", async ({
  newPlayer,
}) => {
  const [ann, ben] = [await newPlayer(), await newPlayer()];
  const invitation = await openTable(ann, "office");
  const code = await ann.getByTestId("table-code").textContent();
  const type = async (text) => {
    await ben.getByLabel("Type their code").fill(text);
    await ben.keyboard.press("Enter");
  };
  await ben.goto("#/friends");
  await type(code.slice(1));
  await expect(ben.getByRole("alert")).toHaveText("A code has 9 digits, and this one has 8.");
  await type(code.replace(/\d$/, (digit) => (Number(digit) + 1) % 10));
  await expect(standing(ben)).toContainText("That code isn’t right.");
  await expectAccessible(ben);
  await link(ben, "Type the code again").click();
  await type(code);
  await ben.getByLabel("Your name").fill("Ben");
  await ben.getByTestId("join").click();
  await expect(members(ann)).toHaveText(["Ann", "Ben"]);
  await ann.getByTestId("start").click();
  await expect(heldCards(ben).first()).toBeVisible();

  await ann.goto("#/online");
  await button(ann, "Play another game").click();
  await link(ann, "Take Time").click();
  await ann.getByTestId("switch-game").click();
  await expect(
    ben.getByRole("heading", { name: "Ann invites you to play Take Time" }),
  ).toBeVisible();
  await expect(ann.getByTestId("link")).toHaveValue(invitation);
  await expect(ann.getByTestId("members")).not.toContainText("Offline");
  await ann.getByTestId("start").click();
  await Promise.all([ann, ben].map((page) => page.evaluate(() => window.playOut())));

  await ann.goto("#/online");
  await button(ann, "Close the table").click();
  await agree(ann, "Close the table");
  await expect(standing(ben)).toHaveText("This table is closed.");
  await ann.goto("#/friends");
  await link(ann, /^Open your table again/).click();
  await expect(ann.getByTestId("link")).toHaveValue(invitation);
  await ben.goto("#/friends");
  await link(ben, /^Ann’s table/).click();
  await expect(members(ann)).toHaveText(["Ann", "Ben"]);
  const room = JSON.parse(await stored(ann, "tell-time:online:room")).data;
  expect(room.entry).toBe("take-time:1");
});
