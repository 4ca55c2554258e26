// A plain file server on loopback, with the site under a sub-path.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** The site under test. TELL_TIME_SITE names another, such as a draft. */
export const DIST =
  process.env.TELL_TIME_SITE ?? fileURLToPath(new URL("../../../dist", import.meta.url));
const SUB_PATH = "/some/folder";

/** Like GitHub Pages, it lets a browser keep any file for ten minutes. */
export async function startHost(folder = DIST) {
  let files;
  const host = {
    /** The paths that have been asked for. */
    log: [],
    /** The relays that it lists, in place of the public ones that the site ships with. */
    relays: [],
    /** Gets each request first, and returns true if it has dealt with it. */
    meddle: () => false,
    publish: (folder) => (files = sirv(folder, { etag: true, maxAge: 600, brotli: true })),
    stop: () => server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    host.log.push(request.url);
    if (host.meddle(request, response)) return;
    if (request.url === "/relays.json")
      return response.end(JSON.stringify({ relays: host.relays }));
    if (request.url.split("?")[0] !== "/" || host.relays.length === 0)
      return files(request, response);
    // A relay on loopback has no TLS, which the site's own policy asks for.
    const page = readFileSync(join(folder, "index.html"), "utf8");
    response.setHeader("content-type", "text/html");
    response.end(page.replace(" wss:", " wss: ws://127.0.0.1:*"));
  });
  host.publish(folder);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/` });
}
