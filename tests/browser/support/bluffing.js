// Plays the bluffing games by clicking.
import { editSave, heldCards, openSetup } from "./table.js";
import { button, expect, stored } from "./test.js";

const key = (game) => `tell-time:${game}:1`;

export const savedRound = async (page, game) =>
  JSON.parse(await stored(page, key(game))).data.sitting.table.game.round;

/** Deals for so many people, or for the default table, after pressing the `choices`. */
export async function deal(page, game, { people, choices = [] } = {}) {
  await openSetup(page, game, people);
  if (choices.length > 0) await button(page, "Customise").click();
  for (const choice of choices) await button(page, choice).click();
  await page.getByTestId("start").click();
  await expect(page.getByTestId("table")).toBeVisible();
}

/** Deals a new game for one person and bots, with so many `seats`. */
export async function dealWithBots(page, game, seats, choices = []) {
  await openSetup(page, game);
  await button(page, "Customise").click();
  const bots = page.getByRole("group", { name: /^Seat \d/ });
  await expect(bots.first()).toBeVisible();
  while ((await bots.count()) < seats - 1) await button(page, "Add a bot").click();
  for (const choice of choices) await button(page, choice).click();
  const isInPlay = await page.getByTestId("start-over").count();
  await page.getByTestId(isInPlay ? "start-over" : "start").click();
  const quit = button(page, "Quit this game");
  await expect(page.getByTestId("table").or(quit)).toBeVisible();
  if (await quit.count()) await quit.click();
  await expect(page.getByTestId("table")).toBeVisible();
}

/**
 * Starts the round again with chosen hands, and with the other cards out of the game, or with the
 * seat whose hand is "*". In Office the red cards then come in the order of the items.
 */
export async function rig(page, game, hands, { turn = 0 } = {}) {
  // With a sheet open, no bot can save over the edit.
  await button(page, "Menu").click();
  await editSave(page, key(game), ({ sitting: { table }, club }) => {
    const { round, rules } = table.game;
    const rest = [...round.hands.flat(), ...round.out, ...round.pile.flatMap((it) => it.cards)];
    const take = (card) => rest.splice(rest.indexOf(card), 1)[0];
    round.hands = hands.map((hand) => (hand === "*" ? rest : hand.split(" ").map(take)));
    Object.assign(round, { out: hands.includes("*") ? [] : rest, pile: [], passes: 0 });
    Object.assign(round, { phase: { turn }, fresh: hands.map(() => 0), showdown: null });
    if (rules.american) rules.american = 1;
    if (rules.reds)
      Object.assign(rules, { reds: rules.reds.map((_, it) => (it % 6) + 1), showing: 0 });
    table.log = [];
    club.countdown = null;
  });
  await expect(page.getByTestId("table")).toBeVisible();
}

export const stack = (page, name) => button(page.getByTestId("hand"), new RegExp(`^${name}:`));

export async function play(page, ...names) {
  for (const name of names) await stack(page, name).click();
  await page.getByTestId("confirm").click();
}

/** The names of those who have yet to answer a claim. */
export const undecided = (page) =>
  page.locator(".chair", { hasText: "Still deciding" }).locator(".name");

export async function callAs(page, name) {
  await button(page, "Bluff!").click();
  await button(page.getByRole("group", { name: "Who calls?" }), name).click();
}

/**
 * Plays the one person's part to the end: the truth where it can, and otherwise the first card.
 * `use` clicks a control, or presses it.
 */
export async function playToTheEnd(page, use) {
  const table = page.getByTestId("table");
  const [result, confirm] = [page.getByTestId("result"), page.getByTestId("confirm")];
  const believe = button(table, /^Believe$/);
  for (;;) {
    await expect(result.or(confirm).or(believe)).toBeVisible();
    if (await result.count()) return;
    if (await believe.count()) {
      await use(believe);
      continue;
    }
    const all = button(table, /^All /);
    const decline = button(table, /^(Pass|Clear pile)$/);
    if ((await all.count()) && (await all.isEnabled())) await use(all);
    else if (await decline.count()) {
      const needsConfirming = (await decline.textContent()) !== "Pass";
      await use(decline);
      if (!needsConfirming) continue;
    } else await use(heldCards(page).first());
    await use(confirm);
  }
}
