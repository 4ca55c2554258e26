// What a browser refuses or cannot do is said, with a way round it, or is not offered.
import { button, expect, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

const refuse = () => {
  const refusal = () => Promise.reject(new DOMException("No", "NotAllowedError"));
  navigator.share = navigator.clipboard.writeText = refusal;
  window.print = () => {};
};

test("a link that can be neither shared nor copied is there to copy by hand", async ({ page }) => {
  await page.addInitScript(refuse);
  for (const name of ["Share", "Copy"]) {
    await page.goto(`./?${name}#/take-time/workshop`);
    await page.getByTestId("send").click();
    await button(page.getByRole("dialog"), name).click();
    await expect(page.getByText("The browser blocked that.")).toBeVisible();
    expect(await page.getByTestId("by-hand").inputValue()).toContain(
      await page.getByTestId("link").inputValue(),
    );
  }
});

test("progress that cannot be copied is there to copy by hand", async ({ page }) => {
  await page.addInitScript(refuse);
  await tt.startCampaign(page);
  await page.goto("#/saves");
  await page.getByTestId("copy-progress").click();
  await expect(page.getByTestId("by-hand")).toHaveValue(/^TellTimeBackup:.*:end$/);
});

test("a print that the browser ignores, and an install that it refuses, say what else to do", async ({
  page,
}) => {
  await page.addInitScript(refuse);
  await page.goto("#/bluff/rules");
  await button(page, /^Print/).click();
  await expect(button(page, /^Nothing opened\?/)).toBeVisible();

  await page.goto("#/");
  await page.evaluate(() => {
    const prompt = () => Promise.reject(new Error("No"));
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, "Install").click();
  await expect(page).toHaveURL(/#\/install$/);
});

for (const [device, options, count] of [
  ["a phone that can vibrate", { hasTouch: true }, 1],
  ["a desktop", {}, 0],
  [
    "Firefox",
    { hasTouch: true, userAgent: "Mozilla/5.0 (Android 14) Gecko/130.0 Firefox/130.0" },
    0,
  ],
]) {
  test.describe(() => {
    test.use(options);
    test(`${device} has ${count} switches for vibration`, async ({ page }) => {
      await page.goto("#/settings");
      await expect(button(page, "Instant")).toBeVisible();
      await expect(button(page, "Vibration")).toHaveCount(count);
    });
  });
}

test("with no network, a relay that keeps failing is left alone until the site answers", async ({
  page,
}) => {
  await page.goto("./");
  const tries = await page.evaluate(async () => {
    const boot = document.querySelector("script[type=module]").src;
    const { openSocket } = await import(new URL("network.js", boot).href);
    let [sockets, isOnline] = [0, false];
    window.WebSocket = class {
      constructor() {
        sockets++;
        setTimeout(() => this.onclose());
      }
    };
    window.fetch = async () => isOnline || Promise.reject(new TypeError("Offline"));
    const attempt = () => new Promise((failed) => openSocket("ws://127.0.0.1:1", failed));
    for (let count = 0; count < 10; count++) await attempt();
    const whileOffline = sockets;
    isOnline = true;
    await attempt();
    return [whileOffline, sockets];
  });
  expect(tries).toEqual([3, 4]);
});
