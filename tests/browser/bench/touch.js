// Real play by touch, at each game's table.
import { deal, rig as rigDeal } from "../support/bluffing.js";

export const TABLES = {
  "Take Time": (page) => deal(page, "take-time"),
  "Time Bluff": (page) => deal(page, "time-bluff"),
  Office: (page) => deal(page, "office"),
  "Bluff, with a 50-card hand": async (page) => {
    await page.goto("#/bluff");
    await page.getByRole("button", { name: "Customise" }).click();
    await page.getByRole("button", { name: "Remove seat 4" }).click();
    await page.getByTestId("start").click();
    await rigDeal(page, "bluff", ["*", "1s", "2s"]);
  },
};

/** Where the autopilot would tap, or `"over"`. */
function nextSpot() {
  if (document.querySelector("[data-testid=result]")) return "over";
  const control = document.querySelector("#bare") ?? window.nextControl();
  const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
  return control && [x + width / 2, y + height / 2];
}

/** Taps until the game is over, or `most` times. Gives the number of taps. */
export async function playByTouch(page, most) {
  let count = 0;
  while (count < most) {
    // Any sooner, and the page may take it for the second half of a double tap.
    await page.waitForTimeout(550);
    const spot = await page.evaluate(nextSpot);
    if (spot === "over") break;
    if (!spot) continue;
    // A person, too, sees a control before they tap it.
    await page.waitForTimeout(250);
    await page.touchscreen.tap(...spot);
    count++;
  }
  await page.waitForTimeout(350);
  return count;
}
