// From a guest's tap to its showing on the last of eight screens, through a relay on loopback.
import { join, openTable, startRelay } from "../support/relay.js";
import { percentile } from "./rig.js";

const SCREENS = 8;
const TAPS = 60;

/** Sets `window.shown` to when the table next changes and has been painted, by the shared clock. */
function awaitChange() {
  window.shown = new Promise((note) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => note(Date.now())));
    }).observe(document.querySelector(".ring"), {
      childList: true,
      subtree: true,
      attributes: true,
    });
  });
}

/** Makes ready this page's next move, if it has one, without making it. */
async function prepare() {
  const find = (test) =>
    [...document.querySelectorAll(".dock button")].find((it) => !it.disabled && test(it));
  const ready = () =>
    find((it) => /^I believe/.test(it.textContent) || it.dataset.testid === "confirm");
  if (!ready() && document.querySelector("[data-testid=confirm]")) {
    find((it) => it.closest("[data-testid=hand]")).click();
    await new Promise(requestAnimationFrame);
  }
  return Boolean((window.move = ready()));
}

export async function online(rig, report) {
  const relay = await startRelay();
  rig.host.relays = [relay.url];
  const pages = [];
  try {
    while (pages.length < SCREENS) pages.push(await (await rig.profile("fast")).newPage());
    const link = await openTable(pages[0], "bluff");
    for (let seat = 1; seat < SCREENS; seat++) await join(pages[seat], link, `Guest ${seat}`);
    for (const name of [/^American/, "No limit"])
      await pages[0].getByRole("button", { name }).click();
    await pages[0].getByTestId("start").click();
    await Promise.all(pages.map((page) => page.getByTestId("table").waitFor()));

    const times = [];
    while (times.length < TAPS) {
      let mover = 0;
      while (!(await pages[mover].evaluate(prepare))) mover = (mover + 1) % SCREENS;
      await Promise.all(pages.map((page) => page.evaluate(awaitChange)));
      // Animations of the last move would share this machine with the next.
      await pages[0].waitForTimeout(700);
      const tapped = await pages[mover].evaluate(() => [Date.now(), window.move.click()][0]);
      await new Promise((resume) => setTimeout(resume, 400));
      const shown = await Promise.all(pages.map((page) => page.evaluate(() => window.shown)));
      if (mover > 0) times.push(Math.max(...shown) - tapped);
    }
    report("A guest's tap on all of eight screens, median", percentile(times, 50), "ms");
    report(
      "A guest's tap on all of eight screens, 95th percentile",
      percentile(times, 95),
      "ms",
      100,
    );
  } finally {
    await Promise.all(pages.map((page) => page.context().close()));
    rig.host.relays = [];
    await relay.stop();
  }
}
