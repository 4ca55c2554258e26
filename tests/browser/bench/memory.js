// What one tab holds after game upon game.
const GAMES = ["take-time", "time-bluff", "bluff", "office"];

/** Plays so many games without a reload, going round the four. */
function play(page, count) {
  return page.evaluate(
    async ([games, count]) => {
      for (let game = 0; game < count; game++) await window.playNew(games[game % games.length]);
      location.hash = "#/about";
    },
    [GAMES, count],
  );
}

async function weigh(page) {
  await page.getByRole("heading", { name: "About" }).waitFor();
  const devtools = await page.context().newCDPSession(page);
  for (let round = 0; round < 3; round++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(async () => {
    const program = await import(document.querySelector("link[href$='/app.js']").href);
    return program.initSync().memory.buffer.byteLength;
  });
  return { script: usedSize / 1000, wasm: wasm / 1000, objects: nodes + jsEventListeners };
}

export async function memory(rig, report) {
  const context = await rig.profile("instant");
  const page = await context.newPage();
  await page.goto("./");
  await play(page, 40);
  const early = await weigh(page);
  await play(page, 160);
  const late = await weigh(page);
  await context.close();
  for (const [key, what, unit] of [
    ["wasm", "Wasm memory", "KB"],
    ["script", "JavaScript heap", "KB"],
    ["objects", "Nodes and listeners", ""],
  ]) {
    report(`${what} after 40 games`, early[key], unit);
    report(`${what} after 200 games`, late[key], unit, Math.round(early[key] * 1.25));
  }
}
