// Players' names, as they are typed and as they are shown.
import * as shed from "./support/bluffing.js";
import { cutOff, editSave, lift, seatPeople } from "./support/table.js";
import { button, expect, stored, test } from "./support/test.js";

const name = (page, seat) => page.getByLabel(`Name in seat ${seat}`);

test("a name is counted and compared as it reads, and is stored composed", async ({ page }) => {
  await page.goto("#/bluff/together");
  await name(page, 1).fill("Zoé");
  await name(page, 2).fill("ZOE\u0301");
  await expect(page.getByRole("alert")).toHaveText("Two players are called ZOÉ.");
  await name(page, 2).fill("\u3164");
  await expect(page.getByRole("alert")).toContainText("Player 2 needs a name");
  await name(page, 2).fill("");
  await name(page, 2).pressSequentially("e\u0301".repeat(16));
  await page.getByTestId("start").click();
  expect(await stored(page, "tell-time:bluff:1")).toContain(`"${"é".repeat(16)}"`);
});

for (const saved of ["שרה", "Ann\u202e"]) {
  test(`the name ${JSON.stringify(saved)} leaves the sentence round it in order`, async ({
    page,
  }) => {
    await shed.deal(page, "bluff", { people: 3 });
    await shed.rig(page, "bluff", ["5s 6s", "7s", "*"]);
    await lift(page, 0);
    await shed.play(page, "Five");
    await editSave(page, "tell-time:bluff:1", ({ sitting }) => (sitting.lineup[0].name = saved));
    const lefts = await page.locator(".claim .small").evaluate(({ firstChild: text }) =>
      ["says", "·", "1", "in "].map((word) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(word));
        range.setEnd(text, text.data.indexOf(word) + 1);
        const { top, left } = range.getBoundingClientRect();
        return Math.round(top / 8) * 1000 + left;
      }),
    );
    expect(lefts).toEqual(lefts.toSorted((one, other) => one - other));
  });
}

test("long names with one beginning are whole at eight seats", async ({ page }) => {
  await page.goto("#/bluff/together");
  await expect(page.getByTestId("start")).toBeVisible();
  await seatPeople(page, 8);
  for (let seat = 1; seat <= 8; seat++) await name(page, seat).fill(`Maximilian Berg${seat}`);
  await page.getByTestId("start").click();
  await button(page, "Someone else wants to see their cards").click();
  expect(await cutOff(page, ".chair .name, .ask-who .label, .prompt")).toEqual([]);
});
