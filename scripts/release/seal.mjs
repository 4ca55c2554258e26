import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { edit, filesIn, hash, swap } from "./files.mjs";

/**
 * Names a release by its content, and writes the service worker that keeps it offline.
 * @param {string} site
 * @param {string} code The folder in `site` that holds the program. It gets the release's name.
 */
export function seal(site, code) {
  const worker = readFileSync(new URL("../../public/worker/sw.js", import.meta.url), "utf8");
  // The list of relays is not part of a release: a site's owner may edit it in place.
  const files = () => filesIn(site).filter((name) => !["sw.js", "relays.json"].includes(name));
  // The hash ignores a text file's line endings, as the service worker's does.
  /** @type {(name: string) => string | Buffer} */
  const content = (name) =>
    /\.js(on)?$/.test(name)
      ? readFileSync(join(site, name), "utf8").replaceAll("\r\n", "\n")
      : readFileSync(join(site, name));
  /** @type {(name: string) => [string, string]} */
  const hashed = (name) => [name, hash(content(name))];

  const whole = hash(JSON.stringify([worker, files().map(hashed)]), "hex");
  const id = `release-${whole.slice(-12)}`;
  renameSync(join(site, code), join(site, id));
  edit(join(site, "index.html"), (page) => swap(page, `"./${code}/`, `"./${id}/`));

  const others = files().filter((name) => name !== "index.html");
  const release = JSON.stringify({ id, files: Object.fromEntries(others.map(hashed)) });
  writeFileSync(join(site, "sw.js"), swap(worker, '{ id: "", files: {} }', release));
}
