// Finishes index.html: the tags that start the program, and the content security policy.
import { readFileSync } from "node:fs";
import { inScript } from "./cut.mjs";
import { hash, swap } from "./files.mjs";

/** The scripts that the home screen needs. The page preloads them, so they download in parallel. */
const MODULES = [
  "boot.js",
  "archive.js",
  "board.js",
  "database.js",
  "device.js",
  "fetching.js",
  "input.js",
  "leaving.js",
  "network.js",
  "second-copy.js",
  "thinker.js",
  "app.js",
  "parts.js",
];

/**
 * Fills each `<script data-inline="PATH">` with that file. Trunk can inline scripts too, but its
 * minifier orders their declarations differently in each build.
 * @param {string} page
 * @returns {string}
 */
export function withScripts(page) {
  const tags = /<script data-inline="?([^">]+)"?>/g;
  return page.replace(tags, (_, path) => `<script>${readFileSync(path, "utf8")}`);
}

/**
 * Adds the English catalogue to the page, and the text that the home screen shows at first.
 * @param {string} page
 * @param {Record<string, string>} english
 * @returns {string}
 */
export function withWords(page, english) {
  const catalogue = `<script type="application/json" id="words">${inScript(english)}</script>`;
  return swap(page, "<noscript>", `${catalogue}<noscript>`).replace(
    /data-text="?([\w.]+)"?[^>]*>/g,
    (tag, key) => {
      return tag + english[key].replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    },
  );
}

/**
 * Adds the tags that preload and start the program.
 * @param {string} page
 * @param {string} code The folder that holds the program.
 * @param {string[]} files The names of the files in that folder.
 * @returns {string}
 */
export function withProgram(page, code, files) {
  const present = MODULES.filter((name) => files.includes(name));
  const [boot, ...imported] = present.map((name) => `./${code}/${name}`);
  const tags = [
    `<link rel="preload" as="fetch" crossorigin href="./${code}/app_bg.wasm">`,
    ...imported.map((module) => `<link rel="modulepreload" href="${module}">`),
    `<script id="boot" type="module" src="${boot}"></script>`,
  ];
  // The service worker knows a whole page by its last tag, which the minifier leaves out.
  const closed = page.includes("</html>") ? page : `${page}</html>`;
  // The tags go after guard.js, which reports their failure, and before the long style sheets.
  return closed.replace("</script>", () => `</script>${tags.join("")}`);
}

/**
 * Adds the content security policy, with the hashes of the page's inline scripts and styles.
 * @param {string} page
 * @param {string} laterStyle The style sheet that the page adds later.
 * @param {boolean} isLocal Whether the site lists a relay on loopback, as it does for local testing.
 * @returns {string}
 */
export function withPolicy(page, laterStyle, isLocal) {
  const joined = page.replace(/<\/style>\s*<style[^>]*>/g, "");
  /** @type {(tag: string) => string} */
  const inline = (tag) =>
    [...joined.matchAll(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`, "g"))]
      .flatMap(([, content]) => (content ? [`'${hash(content)}'`] : []))
      .join(" ");
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${inline("script")}`,
    `style-src ${inline("style")} '${hash(laterStyle)}'`,
    "font-src 'self'",
    "img-src 'self' data:",
    `connect-src 'self' wss:${isLocal ? " ws://127.0.0.1:* ws://localhost:*" : ""}`,
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`;
  return swap(joined, "<title>", `${meta}<title>`);
}
