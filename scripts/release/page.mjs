// Finishes index.html: its words, the tags that start the program, and the content security policy.
import { readFileSync } from "node:fs";
import { expect, hash, swap } from "./files.mjs";

/**
 * Fills each `<script data-inline="PATH">` with that file. Trunk can inline scripts too, but its
 * minifier orders their declarations differently in each build.
 * @param {string} page
 * @returns {string}
 */
export function withScripts(page) {
  const tags = /<script data-inline="?([^">]+)"?>/g;
  expect(page.match(tags), "scripts to inline");
  return page.replace(tags, (_, path) => `<script>${readFileSync(path, "utf8")}`);
}

/**
 * Writes in the text that the home screen shows at first, and adds the `words` that the page starts with.
 * @param {string} page
 * @param {Record<string, string>} english
 * @param {Record<string, unknown>} words
 * @returns {string}
 */
export function withWords(page, english, words) {
  const json = JSON.stringify(words).replaceAll("<", "\\u003c");
  const labelled = page.replace(/data-text="?([\w.]+)"?[^>]*>/g, (tag, key) => {
    const text = expect(english[key], `the message ${key}`);
    return tag + text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  });
  return swap(
    labelled,
    "<noscript>",
    `<script type="application/json" id="words">${json}</script><noscript>`,
  );
}

/**
 * Adds the tags that start the program, and that fetch all of its first files together.
 * @param {string} page
 * @param {string} code The folder that holds the program.
 * @param {string[]} modules The scripts that `boot.js` imports, directly or not.
 * @returns {string}
 */
export function withProgram(page, code, modules) {
  const tags = [
    `<link rel="preload" as="fetch" crossorigin href="./${code}/app_bg.wasm">`,
    ...modules.map((name) => `<link rel="modulepreload" href="./${code}/${name}">`),
    `<script id="boot" type="module" src="./${code}/boot.js"></script>`,
  ];
  // The service worker knows a whole page by its last tag, which the minifier leaves out.
  const closed = page.includes("</html>") ? page : `${page}</html>`;
  // The tags go after guard.js, which reports their failure, and before the long style sheets.
  const [guard] = expect(closed.match(/<script>[^]*?<\/script>/), "a first script");
  return swap(closed, guard, guard + tags.join(""));
}

/**
 * Takes out the styles and drawings that the home screen has no use for.
 * @param {string} page
 * @returns {{ page: string, style: string, art: string }}
 */
export function withoutLater(page) {
  const [section, content] = expect(
    page.match(/<section[^>]*id="?later[^>]*>([^]*?)<\/section>/),
    "a section called later",
  );
  const sheets = /<style[^>]*>([^]*?)<\/style>/g;
  const style = [...content.matchAll(sheets)].map(([, css]) => css).join("");
  const art = content.replace(sheets, "").trim();
  expect(style && /^<svg[^]*<\/svg>$/.test(art), "style sheets and then a drawing in that section");
  return { page: swap(page, section, ""), style, art };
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
