// The bots' worker: answers each job in turn, with an action or with nothing.
// @ts-check

const program = import(new URL("bots.js", import.meta.url).href).then(async (bots) => {
  await bots.default();
  postMessage({});
  return bots;
});
// A rejected promise would not reach the page, as an error does.
program.catch(reportError);

addEventListener("message", ({ data: { id, job } }) => {
  program.then((bots) => postMessage({ id, action: bots.work(job) })).catch(reportError);
});
