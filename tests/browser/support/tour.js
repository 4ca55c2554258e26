// Takes a page through screens in one language, and checks each at several sizes.
import { layoutFaults } from "./layout-faults.js";
import { catalogue, expect } from "./test.js";

/** A whole turn fits these without scrolling, at the usual text size. */
const ROOMY = (width, height) => width >= 360 && height >= 640;

/** Makes the page's deals the same in every run. */
export function fixChance(seed) {
  let state = Number(sessionStorage.getItem("chance") ?? seed);
  crypto.getRandomValues = (array) => {
    array.forEach((_, index) => (array[index] = (state = (state * 48271) % 0x7fffffff) >> 8));
    sessionStorage.setItem("chance", state);
    return array;
  };
}

export class Tour {
  faults = [];

  /** `views` are the sizes to check, each as its width, its height and its text size in percent. */
  constructor(page, language, views) {
    Object.assign(this, { page, language, views, words: catalogue(language) });
  }

  async speak(language = this.language) {
    await this.page.evaluate((language) => {
      const settings = JSON.parse(localStorage.getItem("tell-time:settings"));
      settings.data.language = language;
      localStorage.setItem("tell-time:settings", JSON.stringify(settings));
      dispatchEvent(new StorageEvent("storage"));
    }, language);
    await expect(this.page.locator("html")).toHaveAttribute("lang", new RegExp(`^${language}`));
  }

  /** Runs `steps`, which find controls by their English names. */
  async inEnglish(steps) {
    await this.speak("en");
    await steps();
    await this.speak();
  }

  async go(address) {
    // By way of a page that is known to be none, so that the new one can be told from the old.
    await this.page.goto("#/nowhere");
    await this.page.getByRole("heading", { name: this.words["missing.title"] }).waitFor();
    await this.page.goto(address);
    await this.page.waitForFunction(
      (title) => ![undefined, title].includes(document.querySelector(".page h1")?.textContent),
      this.words["missing.title"],
    );
  }

  /** Taps the button with the message `key`, or the first that matches a selector. */
  async tap(what) {
    const control = this.words[what]
      ? this.page.getByRole("button", { name: this.words[what].split("{")[0] })
      : this.page.locator(what);
    await expect(control.first()).toBeEnabled();
    await control.first().dispatchEvent("click");
  }

  /** Opens a sheet with `tap`, checks it and closes it. */
  async checkSheet(name, what, landmark = "dialog[open]") {
    await this.tap(what);
    await this.check(name, landmark);
    await this.tap("dialog[open] .sheet-head button");
  }

  /** Checks the screen in every view, once `landmark` shows. */
  async check(name, landmark = ".page") {
    const { page } = this;
    await page.locator(landmark).first().waitFor();
    for (const [width, height, text] of this.views) {
      await page.setViewportSize({ width, height });
      await page.evaluate(settle, text);
      const faults = await page.evaluate(layoutFaults);
      if (text === 100 && ROOMY(width, height) && (await page.evaluate(tableScrolls)))
        faults.push("the table scrolls");
      const where = `${name} ${this.language} ${width}×${height} ${text}%`;
      this.faults.push(...faults.map((fault) => `${where}: ${fault}`));
      const shots = process.env.TELL_TIME_SCREENSHOTS;
      if (shots)
        await page.screenshot({ path: `${shots}/${where.slice(0, -1)}.png`, fullPage: true });
    }
    await page.setViewportSize({ width: 360, height: 640 });
    await page.evaluate(settle, 100);
  }
}

/** Sets the text size, and waits until the board has followed. */
async function settle(text) {
  document.documentElement.style.fontSize = `${text}%`;
  await document.fonts.ready;
  const isBehind = (board) =>
    Math.abs(100 * parseFloat(board.style.getPropertyValue("--w")) - board.clientWidth) > 1 ||
    Math.abs(100 * parseFloat(board.style.getPropertyValue("--h")) - board.clientHeight) > 1;
  do await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  while ([...document.querySelectorAll(".board")].some(isBehind));
}

const tableScrolls = () =>
  document.querySelector(".page.fills") && document.documentElement.scrollHeight > innerHeight;
