// What every game's tests do at a table.
import AxeBuilder from "@axe-core/playwright";
import { button, expect, store, stored } from "./test.js";

export const NAMES = ["Ann", "Ben", "Cal", "Dee"];
export const SIZES = [
  [320, 568],
  [360, 640],
  [640, 360],
  [1440, 900],
];

export const heldCards = (page) => page.getByTestId("hand").getByRole("button");
export const lift = (page, seat) => button(page, `I am ${NAMES[seat]}`).click();

/** Makes the open seat editor hold `count` people. */
export async function seatPeople(page, count) {
  const rows = page.getByRole("group", { name: /^Seat \d/ });
  while ((await rows.count()) > count) await button(rows.last(), /^Remove/).click();
  while ((await rows.count()) < count) await button(page, "Add a person").click();
  for (const [index, name] of NAMES.slice(0, count).entries()) {
    const bot = button(rows.nth(index), /^Bot$/);
    if (await bot.count()) await bot.click();
    await rows.nth(index).getByRole("textbox").fill(name);
  }
}

/** Opens a game's start page, or seats so many `people` on its page for one device. */
export async function openSetup(page, game, people) {
  await page.goto(people ? `#/${game}/together` : `#/${game}`);
  await expect(page.locator(people ? ".seat-row input" : ".ways").first()).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-world", game);
  if (people) await seatPeople(page, people);
}

export async function editSave(page, key, change) {
  const save = JSON.parse(await stored(page, key));
  change(save.data);
  await store(page, key, JSON.stringify(save));
  await page.reload();
}

/** From here on, the page's time passes only through `page.clock.runFor`. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Presses a control's own key, or else tabs to it and presses Enter. */
export async function press(target) {
  await expect(target).toBeEnabled();
  const key = await target.getAttribute("aria-keyshortcuts");
  if (key) return target.page().keyboard.press(key.toLowerCase());
  for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(60);
    await target.page().keyboard.press("Tab");
  }
  await target.page().keyboard.press("Enter");
}

export async function expectAccessible(page) {
  // The app has no frames, so axe needs no second page. Nor need it describe what has passed.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

/**
 * The page does not scroll, and each control is whole on screen and big enough for a thumb.
 * No text is under 12 px.
 */
export async function expectToFit(page) {
  const faults = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const found =
      scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
    for (const control of document.querySelectorAll(".page :is(button, a):not(.wedge)")) {
      if (!control.checkVisibility()) continue;
      const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
      const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      // Stacks overlap in one row, which scrolls if their strips would be under WCAG's 24 px.
      const least = control.closest(".groups")
        ? Math.min(width + 20, height)
        : Math.min(width, height);
      const scrolls = control.closest(".groups.long");
      if (!(isInside || scrolls) || least < 43.5) found.push(control.textContent);
    }
    for (const element of document.querySelectorAll(".page *")) {
      const hasText = [...element.childNodes].some((it) => it.nodeType === 3 && it.data.trim());
      const size = parseFloat(getComputedStyle(element).fontSize);
      // What is on the dial scales with it.
      if (hasText && size > 0 && size < 11.95 && !element.closest(".dial, .unseen"))
        found.push(`${size}px: ${element.textContent}`);
    }
    return found;
  });
  expect(faults).toEqual([]);
}

/** The texts among `selector` that do not fit their boxes. */
export const cutOff = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .filter(
          (it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2,
        )
        .map((it) => it.textContent),
    );
