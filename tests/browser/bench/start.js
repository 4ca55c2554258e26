// How soon the home screen can be used, and a saved game be played on.
import { readFileSync } from "node:fs";
import { percentile, slowDown } from "./rig.js";
import { barePage } from "./bare-page.js";

const VISITS = 9;

/** Times are from the start of the navigation to the end of the frame that shows the thing. */
function installStopwatch(resumes) {
  const found = (find) =>
    new Promise((note) => {
      if (find()) return note(find());
      new MutationObserver((_, observer) => {
        if (!find()) return;
        observer.disconnect();
        note(find());
      }).observe(document, { childList: true, subtree: true, attributes: true });
    });
  const painted = () =>
    new Promise((note) => requestAnimationFrame(() => setTimeout(() => note(performance.now()))));
  const shown = (selector) => found(() => document.querySelector(selector));
  window.times = (async () => {
    const usable = await shown(".tile").then(painted);
    if (!resumes) return { usable };
    (await shown(".onward:not([hidden])")).click();
    await shown("[data-testid=table]").then(painted);
    (await shown(".wedge")).click();
    return { usable, resumed: await shown(".wedge[aria-pressed=true]").then(painted) };
  })();
}

const offlineCopy = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });

async function visit(context, resumes = false) {
  const page = await context.newPage();
  await slowDown(page);
  await page.addInitScript(installStopwatch, resumes);
  await page.goto("./");
  const times = await page.evaluate(() => window.times);
  await page.waitForTimeout(500);
  await page.close();
  return times;
}

/** A profile that has the site offline, a game of each kind in play, and so many campaigns. */
async function regular(rig, campaigns, url) {
  const saves = JSON.parse(readFileSync(new URL("../../fixtures/saves/v1.json", import.meta.url)));
  // There is one practice table, and it is dealt below.
  delete saves["tell-time:take-time:2"];
  for (let more = 1; more < campaigns; more++) {
    saves[`tell-time:take-time:${2 + more}`] = saves["tell-time:take-time:1"];
  }
  const context = await rig.profile(undefined, url);
  const page = await context.newPage();
  await page.goto("./");
  await offlineCopy(page);
  if (campaigns > 0) {
    await page.evaluate((saves) => Object.assign(localStorage, saves), saves);
    // The latest game is a practice table with bots.
    await page.goto("#/take-time/practice");
    await page.getByRole("button", { name: /^1-1/ }).click();
    await page.getByTestId("start").click();
    await page.getByTestId("table").waitFor();
    await page.goto("#/");
    await page.locator(".onward:not([hidden])").first().waitFor();
  }
  await page.waitForTimeout(1000);
  await page.close();
  return context;
}

export async function start(rig, report) {
  const profiles = {
    usual: await regular(rig, 3),
    long: await regular(rig, 70),
    bare: await regular(rig, 0, await rig.serveOther(barePage())),
  };
  const visits = { fresh: [], usual: [], long: [], bare: [] };
  for (let round = 0; round < VISITS; round++) {
    const fresh = await rig.profile();
    for (const [name, context] of Object.entries({ fresh, ...profiles })) {
      visits[name].push(await visit(context, !["fresh", "bare"].includes(name)));
      if (context === fresh) await fresh.close();
    }
  }
  await Promise.all(Object.values(profiles).map((it) => it.close()));
  const median = (name, key) =>
    percentile(
      visits[name].map((it) => it[key]),
      50,
    );
  const [bare, usual] = [median("bare", "usable"), median("usual", "usable")];
  report("Usable, first visit", median("fresh", "usable"), "ms");
  report("Usable on a return: a bare Leptos page", bare, "ms");
  report.ratio("Usable on a return, with 7 saved games", usual, bare, 1.5);
  report.ratio("With 74 saved games, against that", median("long", "usable"), usual, 1.05);
  report.ratio("From a return to a table that answers a tap", median("usual", "resumed"), bare, 4);
  report.ratio(
    "With 74 saved games, against that",
    median("long", "resumed"),
    median("usual", "resumed"),
    1.05,
  );
}
