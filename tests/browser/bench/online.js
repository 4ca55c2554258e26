// Twelve people play Office through a relay that takes 10 packets a second from each.
import { join, openTable, startRelay } from "../support/relay.js";
import { percentile } from "./rig.js";
import { startThrottle } from "./throttle.js";

const PEOPLE = 12;

/** Plays on, and notes when each move is made here and when each chair's state changes. */
function playAndNote() {
  const log = { taps: [], states: [] };
  const pause = (millis) => new Promise((resume) => setTimeout(resume, millis));
  const awaited = () => [...document.querySelectorAll(".who.awaited .name")];
  new MutationObserver(() => {
    const state = awaited().map((it) => it.textContent);
    if (`${log.states.at(-1)?.state}` !== `${state}`) log.states.push({ at: Date.now(), state });
  }).observe(document.querySelector(".ring"), { subtree: true, attributes: true, childList: true });
  return (async () => {
    while (!document.querySelector("[data-testid=result]")) {
      // All answer a claim within a second or so, which is the worst case.
      await pause(200 + 1000 * Math.random());
      const control = window.nextControl();
      const isMove =
        control?.dataset.testid === "confirm" || /^I believe/.test(control?.textContent);
      if (isMove) log.taps.push(Date.now());
      control?.click();
      // One move is one tap, however long the answer takes.
      while (isMove && control.isConnected && !control.disabled) await pause(50);
    }
    return log;
  })();
}

/** From a person's tap to when the last page no longer waits for them. */
function delays(logs, names) {
  const shownAt = (name, tappedAt) => (log) =>
    log.states.find(({ at, state }, index) => {
      const wasAwaited = log.states[index - 1]?.state.includes(name) ?? true;
      return at >= tappedAt && wasAwaited && !state.includes(name);
    })?.at;
  const delay = (name) => (tappedAt) => Math.max(...logs.map(shownAt(name, tappedAt))) - tappedAt;
  return logs.flatMap(({ taps }, seat) => taps.map(delay(names[seat]))).filter(Number.isFinite);
}

export async function online(rig, report) {
  const relay = await startRelay();
  const throttle = await startThrottle(relay.url, 10);
  rig.host.relays = [throttle.url];
  const names = Array.from({ length: PEOPLE }, (_, seat) => `P${seat + 1}`);
  const pages = [];
  try {
    // Twelve pages share two cores, so none of them animates.
    while (pages.length < PEOPLE) pages.push(await (await rig.profile("instant")).newPage());
    await Promise.all(pages.map((page) => page.emulateMedia({ reducedMotion: "reduce" })));
    const link = await openTable(pages[0], "office", names[0]);
    for (let seat = 1; seat < PEOPLE; seat++) await join(pages[seat], link, names[seat]);
    await pages[0].getByTestId("start").click();
    await Promise.all(pages.map((page) => page.getByTestId("table").waitFor()));
    const times = delays(await Promise.all(pages.map((it) => it.evaluate(playAndNote))), names);
    report("Moves, to the game's end", times.length, "");
    report("From a tap to all twelve documents, median", percentile(times, 50), "ms");
    report("At the 95th percentile", percentile(times, 95), "ms", 1000);
    report("The most packets from one page in a second", throttle.peak, "", 10);
    report("Packets dropped", throttle.dropped, "");
  } finally {
    await Promise.all(pages.map((page) => page.context().close()));
    rig.host.relays = [];
    throttle.stop();
    await relay.stop();
  }
}
