// Draws public/icons from public/icon.svg. Usage: node tests/browser/tools/icons.js
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";

/** A maskable icon keeps to the middle 80%, and Apple's may have no transparent part. */
const ICONS = [
  { name: "192", size: 192, margin: 0, ground: "none" },
  { name: "512", size: 512, margin: 0, ground: "none" },
  { name: "maskable", size: 512, margin: 15, ground: "#0a1029" },
  { name: "apple", size: 180, margin: 10, ground: "#0a1029" },
];

const browser = await chromium.launch(config.use.launchOptions);
const drawing = readFileSync("public/icon.svg", "utf8");
for (const { name, size, margin, ground } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: ${margin}vw; background: ${ground}">${drawing}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
