/** Goes through the open tutorial in any language, by its hints. `check` is called at each text.
 * It stops at the result, or at the text that has `until` in it. */
export async function followLesson(page, check = async () => {}, until = undefined) {
  const [texts, result] = [page.getByTestId("aid").locator("p"), page.getByTestId("result")];
  const [next, hint] = [page.getByTestId("lesson-next"), page.getByTestId("hint")];
  const tray = page.locator(".tray .actions");
  for (let shown = 0; ; shown++) {
    await texts.first().or(result).waitFor();
    if (await result.count()) return shown;
    const text = await texts.first().textContent();
    if (until && text.includes(until)) return shown;
    if (await next.count()) {
      await check();
      await next.click();
    } else if (await hint.count()) {
      await hint.click();
      await texts.nth(1).waitFor();
      await check();
      // A wrong answer changes nothing, so each that the table offers can be tried.
      const offered = tray.locator("[data-testid=confirm]:enabled, .danger, .primary:enabled");
      const choices = (await offered.count()) ? offered : tray.locator(".narrow:enabled");
      for (const choice of await choices.all()) {
        if (await page.getByText(text).count()) await choice.click();
      }
    } else {
      await page.locator(".discussion .actions > .primary").click();
    }
    await page.getByText(text).waitFor({ state: "detached" });
  }
}

/** Solves the two puzzles with which Take Time's tutorial begins, in any language. */
export async function learnTheGoal(page) {
  for (const segment of [3, 5]) {
    await page.getByTestId("confirm").waitFor();
    await page.locator(".held").nth(1).click();
    await page
      .locator(".wedge")
      .nth(segment - 1)
      .click();
    await page.getByTestId("confirm").click();
    await page.getByTestId("lesson-next").click();
  }
  await page.locator(".player").first().waitFor();
}
