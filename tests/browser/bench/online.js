// From a guest's tap to its showing on the last of eight screens, through a relay on loopback.
import { join, openTable, startRelay } from "../support/relay.js";
import { percentile } from "./rig.js";

const SCREENS = 8;
const TAPS = 60;

/** Sets `window.shown` to when the table next changes, and when that has been painted. */
function awaitChange() {
  window.shown = new Promise((note) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      const changed = Date.now();
      requestAnimationFrame(() => setTimeout(() => note({ changed, painted: Date.now() })));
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
      const delays = (key) => shown.map((it) => it[key] - tapped);
      const [first, changed] = [
        Math.min(...delays("changed").slice(1)),
        Math.max(...delays("changed")),
      ];
      if (mover > 0) times.push({ first, changed, painted: Math.max(...delays("painted")) });
    }
    for (const [key, what, most] of [
      ["first", "in the first guest's document"],
      ["changed", "in all eight documents"],
      ["painted", "painted on all eight screens", 100],
    ]) {
      const figures = times.map((it) => it[key]);
      report(`A guest's tap ${what}, median`, percentile(figures, 50), "ms");
      report(`A guest's tap ${what}, 95th percentile`, percentile(figures, 95), "ms", most);
    }
  } finally {
    await Promise.all(pages.map((page) => page.context().close()));
    rig.host.relays = [];
    await relay.stop();
  }
}
