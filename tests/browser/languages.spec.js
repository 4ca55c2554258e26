import { followLesson, learnTheGoal } from "./support/lesson.js";
import { sample } from "./support/sweep.js";
import { cutOff, expectToFit } from "./support/table.js";
import { button, catalogue, expect, link, test } from "./support/test.js";

const isCatalogue = (path) => /\/\w\w\.json$/.test(path);

async function expectNothingCutOff(page) {
  await expectToFit(page);
  expect(await cutOff(page, ".prompt, .dock .button:not(.tool, .held)")).toEqual([]);
}

for (const [locale, game] of sample(
  Object.entries({
    "de-AT": "take-time",
    "fr-CA": "time-bluff",
    "zh-CN": "office",
  }),
  0,
)) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });
    const words = catalogue(locale.slice(0, 2));

    test("the page is in that language, says who translated it, and fits", async ({ page }) => {
      await page.goto("./");
      await expect(page.locator("html")).toHaveAttribute("lang", words["language.tag"]);
      await expect(page.getByText(words["language.by_model"])).toBeVisible();
      await page.goto(`#/${game}/rules`);
      await expect(page.getByText(words["rules.house_help"])).toBeVisible();
      await link(page, words["lesson.start"]).click();
      if (game === "take-time") await learnTheGoal(page);
      await followLesson(page, () => expectNothingCutOff(page));
      await expect(page.getByTestId("result")).toContainText(words["lesson.done"]);
    });
  });
}

test("English loads no other language, and a chosen one is kept", async ({ page, host }) => {
  await page.goto("#/settings");
  await expect(button(page, "Deutsch")).toBeVisible();
  expect(host.log.filter(isCatalogue)).toEqual([]);
  await button(page, "Deutsch").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    catalogue("de")["settings.title"],
  );
  await page.reload();
  await button(page, catalogue("de")["language.browser"]).last().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
});

test.describe("with no network", () => {
  test.use({ expectsErrors: true });

  test("a language that cannot be fetched says so, and can be tried again", async ({
    page,
    host,
  }) => {
    await page.goto("#/settings");
    host.meddle = ({ url }, response) => isCatalogue(url) && response.writeHead(503).end();
    await button(page, "Français").click();
    await expect(page.getByText("couldn’t be downloaded")).toBeVisible();
    host.meddle = () => false;
    await button(page, "Français").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  });
});
