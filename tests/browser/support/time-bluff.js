// Sets up and plays Time Bluff by clicking.
import { deal, stack } from "./bluffing.js";
import { editSave, lift } from "./table.js";

export const pile = (page, number) => page.getByTestId("place").nth(number - 1);
export const tap = (page, name) =>
  stack(page, typeof name === "number" ? `${name} o’clock` : name).click();

/** Three people, with Ann to play. The piles show 4, 8 and 12, and `draws` tops the draw pile. */
export async function rigged(page, hands, { draws = [], choices } = {}) {
  await deal(page, "time-bluff", { people: 3, choices });
  await editSave(page, "tell-time:time-bluff:1", ({ sitting: { table } }) => {
    const { round } = table.game;
    const piled = round.piles.flatMap(({ layers }) => layers.map(([card]) => card));
    const rest = [...round.hands.flat(), ...round.draw_pile, ...piled];
    const take = (card) => rest.splice(rest.indexOf(card), 1)[0];
    round.hands = hands.map((hand) => hand.split(" ").map(take));
    round.piles = [4, 8, 12].map((hour) => ({ layers: [[take(`${hour}`), null]], hour }));
    const top = draws.map(take).reverse();
    round.draw_pile = [...rest, ...top];
    table.game.phase = { turn: 0 };
  });
  await lift(page, 0);
}
