// Backups, and storage that is full.
import { readFileSync } from "node:fs";
import { button, expect } from "./test.js";

export const row = (page, name) => page.getByRole("listitem").filter({ hasText: name });

export async function exported(page) {
  const download = page.waitForEvent("download");
  await button(page, "Export a backup").click();
  expect((await download).suggestedFilename()).toMatch(/^tell-time-backup-[\d-]{10}\.json$/);
  return readFileSync(await (await download).path());
}

export function pick(page, content, name = "backup.json", label = "Choose a backup file") {
  const file = { name, mimeType: "application/json", buffer: Buffer.from(content) };
  return page.getByLabel(label).setInputFiles(file);
}

/** Takes up all the room that is left, as another site under the same origin might. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    Object.keys(localStorage).forEach((key) => /:spare:/.test(key) && localStorage.removeItem(key));
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`another site ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

export const freeStorage = (page) => page.evaluate(() => localStorage.removeItem("another site 0"));
