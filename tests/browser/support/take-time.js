// Plays Take Time by clicking. Deals are rigged from the judged cases, so each result is known.
import { readFileSync } from "node:fs";
import { NAMES, editSave, heldCards, lift, openSetup, seatPeople } from "./table.js";
import { button, expect, link, stored } from "./test.js";

export { editSave, heldCards, lift, seatPeople };

export const CAMPAIGN = "tell-time:take-time:1";
export const CASES = readFileSync(
  new URL("../../fixtures/take-time-cases.jsonl", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export const passing = (clock, players) =>
  CASES.find((it) => it.passed && it.clock === clock && it.players === players);

export const cardName = (card) => `${card[0] === "S" ? "Solar" : "Lunar"} ${card.slice(1)}`;
export const segment = (page, number) => button(page, new RegExp(`^Segment ${number}\\.`));
export const savedGame = async (page, key = CAMPAIGN) =>
  JSON.parse(await stored(page, key)).data.sitting.table.game;

/** Starts a campaign for so many people, or with the default table. */
export async function startCampaign(page, people) {
  await openSetup(page, "take-time", people);
  await page.getByTestId("start").click();
  await expect(page.getByTestId("table")).toBeVisible();
}

export async function startPractice(page, clock) {
  await page.goto("#/take-time/practice");
  await button(page, new RegExp(`^${clock}\\b`)).click();
  await page.getByTestId("start").click();
  await expect(page.getByTestId("table")).toBeVisible();
}

/** Replaces the deal of an attempt that is still in its discussion. */
export async function rig(page, { clock, deck, players }) {
  await expect(page.getByRole("heading", { name: `Clock ${clock}`, exact: true })).toBeVisible();
  const size = 12 / players;
  await editSave(page, CAMPAIGN, ({ sitting }) => {
    const { game } = sitting.table;
    expect(game.rows).toHaveLength(players);
    game.rows = game.rows.map((_, seat) => deck.slice(seat * size, (seat + 1) * size));
    game.undealt = deck.slice(12);
  });
}

export async function dismissNewSymbols(page) {
  await expect(button(page, /^(Got it|Look at my cards|We are ready)/)).toBeVisible();
  if (await button(page, "Got it").count()) await button(page, "Got it").click();
}

/** Opens the number pad for one of a segment's outlines. */
export async function openOutline(page, number, index = 0) {
  await segment(page, number).click();
  await page.getByTestId("outline").nth(index).click();
}

/** Has an outline want one value, or the range between two. */
export async function setOutline(page, number, index, ...values) {
  await openOutline(page, number, index);
  for (const value of values)
    await button(page.getByTestId("numbers"), new RegExp(`^${value}$`)).click();
  await button(page, "Done").click();
}

export const outlines = (page, number) => page.locator(`.wish[data-segment='${number}']`);

export async function endDiscussion(page) {
  await dismissNewSymbols(page);
  await button(page, /^(Look at my cards|We are ready)/).click();
}

export async function place(page, card, number, { up = false } = {}) {
  await button(page.getByTestId("hand"), new RegExp(`^${cardName(card)}$`)).click();
  await segment(page, number).click();
  if (up) await button(page, /^Face up$/).click();
  await page.getByTestId("confirm").click();
}

/** Taps each of the buttons in turn, from inside the page, which is several times as quick. */
function tapAll(page, names) {
  return page.evaluate(async (names) => {
    // A timer would not do, since some tests stop the clock.
    const { port1, port2 } = new MessageChannel();
    const nextTask = () =>
      new Promise((resume) => {
        port1.onmessage = resume;
        port2.postMessage(0);
      });
    for (const name of names) {
      const is = (it) => !it.disabled && new RegExp(name).test(it.lastElementChild.textContent);
      const find = () => [...document.querySelectorAll("[data-testid=table] button")].find(is);
      const started = Date.now();
      do {
        if (Date.now() - started > 15_000) throw new Error(`No button matches ${name}`);
        await nextTask();
      } while (!find());
      find().click();
    }
  }, names);
}

/** Plays a case at a shared device, face down. `where` may send a card somewhere else. */
export async function playCase(page, attempt, where = (move) => move.segment) {
  await rig(page, attempt);
  await endDiscussion(page);
  const liftFor = (seat) => `^I am ${NAMES[seat]}$`;
  const waits = NAMES.slice(0, attempt.moves[0].seat).flatMap((_, it) => [liftFor(it), "^Not me$"]);
  const moves = attempt.moves.flatMap((move, turn) => [
    // The curtain stays up for someone who plays twice running.
    ...(attempt.moves[turn - 1]?.seat === move.seat ? [] : [liftFor(move.seat)]),
    `^${cardName(move.card)}$`,
    `^Segment ${where(move)}\\.`,
    `^Place ${cardName(move.card)} in`,
  ]);
  await tapAll(page, [...waits, ...moves]);
}

/** Puts so many clocks behind the campaign, all passed but the first, and leaves its table empty. */
export async function skipTo(page, length) {
  await editSave(page, CAMPAIGN, (journey) => {
    const behind = Array.from({ length }, (_, it) => ({ attempts: 1, passed: it > 0 }));
    journey.campaign.progress = { behind, attempts: 0, retrying: null };
    journey.sitting = null;
  });
}

export const openRebirth = (page) => skipTo(page, 40);

export async function pass(page, clock, players = 2) {
  await playCase(page, passing(clock, players));
  await expect(page.getByTestId("result")).toContainText(`Clock ${clock} passed`);
}

/** Fails a clock that has no draw, turn or block, by putting every card in segment 1. */
export async function fail(page, clock, players = 2) {
  await playCase(page, passing(clock, players), () => 1);
  await expect(page.getByTestId("result")).toContainText("Not this time");
}

/** The one person's turn among bots: their first card, at `number`. */
export async function playTurn(page, number) {
  await expect(page.getByTestId("prompt")).toHaveText(/drag a card|first card|choose a card/);
  await heldCards(page).first().click();
  await segment(page, number).click();
  await page.getByTestId("confirm").click();
}

export async function openMap(page) {
  await link(page, "Back").click();
  await expect(page.getByRole("heading", { name: "1 · Awakening", exact: true })).toBeVisible();
}

export const mapStop = (page, clock) => page.locator(".stop", { hasText: new RegExp(`^${clock}`) });
