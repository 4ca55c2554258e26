// The bots' worker: answers each job in turn, with an action or with nothing.
// @ts-check

/** Each game's bots, which the page sends before that game's first job. */
const programs = new Map();

/** @type {(game: string, module: WebAssembly.Module) => Promise<unknown>} */
async function start(game, module) {
  const bots = await import(new URL(`bots-${game}.js`, import.meta.url).href);
  await bots.default({ module_or_path: module });
  postMessage({});
  return bots;
}

/** @type {(data: { id?: number, game: string, job?: string, module?: WebAssembly.Module }) => Promise<void>} */
async function receive({ id, game, job, module }) {
  if (module) programs.set(game, start(game, module));
  const bots = await programs.get(game);
  if (job) postMessage({ id, action: bots.work(job) });
}

// A rejected promise would not reach the page, as an error does.
addEventListener("message", ({ data }) => receive(data).catch(reportError));
