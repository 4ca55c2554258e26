// A plain file server on loopback, with the site under a sub-path.
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const SUB_PATH = "/some/folder";

/** Like GitHub Pages, it lets a browser keep any file for ten minutes. */
export async function startHost(folder = DIST) {
  let files;
  const host = {
    /** The paths that have been asked for. */
    log: [],
    /** Gets each request first, and returns true if it has dealt with it. */
    meddle: () => false,
    publish: (folder) => (files = sirv(folder, { etag: true, maxAge: 600, brotli: true })),
    stop: () => server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    host.log.push(request.url);
    if (!host.meddle(request, response)) files(request, response);
  });
  host.publish(folder);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/` });
}
