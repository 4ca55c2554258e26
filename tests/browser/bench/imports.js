// How long an import takes, from the picked file to the report.
import { readFileSync } from "node:fs";

const BACKUP = new URL("../../fixtures/saves/v1-backup.json", import.meta.url);

function backupOf(count) {
  const { data } = JSON.parse(readFileSync(BACKUP)).entries["take-time:1"];
  // With an attempt and its notes, the most campaigns would not fit a file.
  const entry = (number) => ({
    version: 1,
    data: {
      ...data,
      sitting: null,
      notes: [],
      campaign: { ...data.campaign, name: `Team ${number}` },
    },
  });
  const entries = Array.from({ length: count }, (_, it) => [`take-time:${it + 1}`, entry(it)]);
  return JSON.stringify({ app: "tell-time", version: 1, entries: Object.fromEntries(entries) });
}

export async function imports(rig, report) {
  for (const count of [500, 2500, 20_000]) {
    const context = await rig.profile();
    const page = await context.newPage();
    await page.goto("#/saves");
    const buffer = Buffer.from(backupOf(count));
    const input = page.getByLabel("Choose a backup file");
    await input.evaluate((it) =>
      it.addEventListener("change", () => performance.mark("picked"), true),
    );
    await input.setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
    await page.locator("#sheet .primary").dispatchEvent("click", {}, { timeout: 120_000 });
    const news = await page.getByText(/were imported/).textContent({ timeout: 120_000 });
    const millis = await page.evaluate(() => performance.measure("import", "picked").duration);
    report(`Import of ${count} campaigns, of which ${parseInt(news)} fit`, millis, "ms");
    await context.close();
  }
}
