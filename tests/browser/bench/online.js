// Twelve people play Office through a relay that takes 10 packets a second from each.
import { join, openTable, startRelay } from "../support/relay.js";
import { heldCards } from "../support/table.js";
import { percentile } from "./rig.js";
import { startThrottle } from "./throttle.js";

const PEOPLE = 12;

/** Plays on. It notes each move that is made here, and each change in who is asked for what. */
function playAndNote(name) {
  const log = { taps: [], states: [] };
  const pause = (millis) => new Promise((resume) => setTimeout(resume, millis));
  const isOver = () => document.querySelector("[data-testid=result]");
  const names = (mark) =>
    [...document.querySelectorAll(".chair")]
      .filter((it) => it.querySelector(mark))
      .map((it) => it.querySelector(".name").textContent);
  const note = () => {
    const deciding = names(".i-thinking").map((it) => `${it} answers`);
    const asked = deciding.length > 0 ? deciding : names(".awaited").map((it) => `${it} plays`);
    if (`${log.states.at(-1)?.asked}` !== `${asked}`) log.states.push({ at: Date.now(), asked });
  };
  const changes = { subtree: true, attributes: true, childList: true };
  new MutationObserver(note).observe(document.querySelector(".ring"), changes);
  note();
  return (async () => {
    while (!isOver()) {
      // All answer a claim within a second or so, which is the worst case.
      await pause(200 + 1000 * Math.random());
      const control = window.nextControl();
      const isAnswer = /^Believe$/.test(control?.textContent);
      // A discard is not timed, since the turn stays where it is.
      const isMatch = control?.dataset.testid === "confirm" && !/^Throw/.test(control.textContent);
      const isPlay = isMatch || control?.textContent === "Pass";
      const question = `${name} ${isAnswer ? "answers" : "plays"}`;
      if (isAnswer || isPlay) log.taps.push({ at: Date.now(), question });
      const seen = log.states.length - 1;
      control?.click();
      const isOpen = () =>
        log.states.slice(seen).every((it) => it.asked.includes(question)) && !isOver();
      while ((isAnswer || isPlay) && isOpen()) await pause(50);
    }
    return log;
  })();
}

/** From each tap to when the last page has stopped asking its question. */
function delays(logs) {
  const settledAt = ({ states }, { at, question }) =>
    states.find(
      (it, index) =>
        it.at >= at && states[index - 1]?.asked.includes(question) && !it.asked.includes(question),
    )?.at;
  const delay = (tap) => Math.max(...logs.map((log) => settledAt(log, tap))) - tap.at;
  return logs.flatMap((log) => log.taps.map(delay)).filter(Number.isFinite);
}

/** From the host's page closing until the three other players can all answer the same claim again. */
async function failover(rig) {
  const pages = [];
  try {
    while (pages.length < 4) pages.push(await (await rig.profile("instant")).newPage());
    const [host, ...guests] = pages;
    const link = await openTable(host, "office");
    for (const [index, page] of guests.entries()) await join(page, link, `P${index + 2}`);
    await host.getByRole("button", { name: "Customise" }).click();
    await host.getByRole("button", { name: /^Ann$/ }).click();
    await host.getByTestId("start").click();
    await heldCards(host).first().click();
    await host.getByTestId("confirm").click();
    const allAre = (state) =>
      Promise.all(
        guests.map((page) =>
          page.getByRole("button", { name: "Bluff!" }).waitFor({ state, timeout: 60_000 }),
        ),
      );
    await allAre("visible");
    const closedAt = Date.now();
    await host.close();
    await allAre("hidden");
    await allAre("visible");
    return (Date.now() - closedAt) / 1000;
  } finally {
    await Promise.all(pages.map((page) => page.context().close()));
  }
}

export async function online(rig, report) {
  const relay = await startRelay();
  const throttle = await startThrottle(relay.url, 10);
  rig.host.relays = [throttle.url];
  const names = Array.from({ length: PEOPLE }, (_, seat) => `P${seat + 1}`);
  const pages = [];
  try {
    report("From the host's page closing until three people play on", await failover(rig), "s", 30);
    // Twelve pages share two cores, so none of them animates.
    while (pages.length < PEOPLE) pages.push(await (await rig.profile("instant")).newPage());
    await Promise.all(pages.map((page) => page.emulateMedia({ reducedMotion: "reduce" })));
    const link = await openTable(pages[0], "office", names[0]);
    for (let seat = 1; seat < PEOPLE; seat++) await join(pages[seat], link, names[seat]);
    await pages[0].getByTestId("start").click();
    await Promise.all(pages.map((page) => page.getByTestId("table").waitFor()));
    const logs = pages.map((page, seat) => page.evaluate(playAndNote, names[seat]));
    const times = delays(await Promise.all(logs));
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
