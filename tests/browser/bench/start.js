// How soon the home screen can be used.
import { readFileSync } from "node:fs";
import { percentile, slowDown } from "./rig.js";

const VISITS = 9;

/** Milliseconds from the start of the navigation to the end of the first frame with the games. */
async function visit(context) {
  const page = await context.newPage();
  await slowDown(page);
  await page.addInitScript(() => {
    window.usable = new Promise((note) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(".tile")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => note(performance.now())));
      }).observe(document, { childList: true, subtree: true });
    });
  });
  await page.goto("./");
  const millis = await page.evaluate(() => window.usable);
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0),
  );
  await page.getByText("Ready offline").waitFor();
  await page.close();
  return { millis, bytes };
}

/** A profile with a game of each kind in play, and so many campaigns. */
async function regular(rig, campaigns) {
  const saves = JSON.parse(readFileSync(new URL("../../fixtures/saves/v1.json", import.meta.url)));
  for (let more = 1; more < campaigns; more++) {
    saves[`tell-time:take-time:${2 + more}`] = saves["tell-time:take-time:1"];
  }
  const context = await rig.profile();
  const page = await context.newPage();
  await page.goto("./");
  await page.evaluate((saves) => Object.assign(localStorage, saves), saves);
  await page.getByText("Ready offline").waitFor();
  await page.close();
  return context;
}

const median = (visits, key) =>
  percentile(
    visits.map((it) => it[key]),
    50,
  );

export async function start(rig, report) {
  const [firsts, returns, longs] = [[], [], []];
  const [usual, long] = [await regular(rig, 3), await regular(rig, 70)];
  for (let round = 0; round < VISITS; round++) {
    const context = await rig.profile();
    firsts.push(await visit(context));
    await context.close();
    returns.push(await visit(usual));
    longs.push(await visit(long));
  }
  await Promise.all([usual.close(), long.close()]);
  report("Home screen, with headers", median(firsts, "bytes") / 1000, "KB", 300);
  report("Usable, first visit", median(firsts, "millis"), "ms", 2500);
  report("Usable on a return, with 7 saved games", median(returns, "millis"), "ms", 500);
  report("Usable on a return, with 74 saved games", median(longs, "millis"), "ms", 500);
}
