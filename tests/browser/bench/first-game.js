// How long a first visit takes to reach a table, on a slow phone and a slow line.
import { BUDGETS, weighFirstGame } from "../support/weight.js";
import { percentile } from "./rig.js";
import { startSlowLine } from "./slow-line.js";
import { barePage } from "./bare-page.js";

const VISITS = 5;
const GAMES = ["bluff", "take-time"];

/** Taps its way to a table, after `pause` on the home screen. It runs in the page. */
function tapToTable({ game, pause }) {
  const shown = (selector) =>
    new Promise((note) => {
      const look = () => {
        const found = document.querySelector(selector);
        if (found) note(found);
        return found;
      };
      if (look()) return;
      const changes = { childList: true, subtree: true, attributes: true };
      new MutationObserver((_, observer) => look() && observer.disconnect()).observe(
        document,
        changes,
      );
    });
  const painted = () =>
    new Promise((note) => requestAnimationFrame(() => setTimeout(() => note(performance.now()))));
  window.times = (async () => {
    const usable = await shown(".tile").then(painted);
    if (!game) return { table: usable };
    await new Promise((resume) => setTimeout(resume, pause));
    const pickedAt = performance.now();
    (await shown(`.tile[href="#/${game}"]`)).click();
    const play = await shown("[data-testid=start]");
    const playedAt = await painted();
    play.click();
    await shown("[data-testid=table]").then(painted);
    const tableAt = performance.now();
    document.querySelector("header button.tool:last-of-type").click();
    const table = await shown("dialog.sheet[open]").then(painted);
    return { table, startPage: playedAt - pickedAt, fromPlay: tableAt - playedAt };
  })();
}

async function visit(rig, site, route) {
  const line = await startSlowLine(site);
  const context = await rig.profile(undefined, line.url);
  const page = await context.newPage();
  // Chromium is busy with its own interface for a while after it opens a tab.
  await page.waitForTimeout(1000);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(tapToTable, route);
  await page.goto("./", { waitUntil: "commit" });
  await page.waitForFunction(() => window.times);
  const times = await page.evaluate(() => window.times);
  await context.close();
  line.stop();
  return times;
}

export async function first(rig, report) {
  const medians = async (site, route) => {
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(rig, site, route));
    return (key) =>
      percentile(
        visits.map((it) => it[key]),
        50,
      );
  };
  for (const game of Object.keys(BUDGETS)) {
    const context = await rig.profile(undefined, undefined, { serviceWorkers: "block" });
    const size = await weighFirstGame(await context.newPage(), rig.host, game);
    report(`All that a first game fetches: ${game}`, size, "KB", game === "take-time" ? 800 : 600);
    await context.close();
  }
  const bare = await medians(await rig.serveOther(barePage()), {});
  report("From a first visit to a bare Leptos page", bare("table"), "ms");
  for (const game of GAMES) {
    const atOnce = await medians(rig.host.url, { game, pause: 0 });
    report(
      `From a first visit to a table that answers a tap: ${game}`,
      atOnce("table"),
      "ms",
      3000,
    );
    const rested = await medians(rig.host.url, { game, pause: 2000 });
    report(
      "After two seconds on the home screen, from its tile to its Play button",
      rested("startPage"),
      "ms",
    );
    report("From the tap on Play to the table", rested("fromPlay"), "ms", 1000);
  }
}
