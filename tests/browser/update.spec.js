import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seal } from "../../scripts/release/seal.mjs";
import { DIST } from "./support/host.js";
import { sample } from "./support/sweep.js";
import { expectAccessible } from "./support/table.js";
import { button, expect, link, stored, test } from "./support/test.js";
import * as tt from "./support/take-time.js";

const [OLD, NEW] = ["Four card games to", "Next card games to"];
const releaseIn = (site) => readdirSync(site).find((name) => name.startsWith("release-"));
const cachesOf = (page) => page.evaluate(() => caches.keys());
const offer = (page) => button(page, "Update now");

test.use({ serviceWorkers: "allow" });

/** The build that follows dist/. Its page has another tagline. */
function nextBuild() {
  const site = test.info().outputPath("next");
  cpSync(DIST, site, { recursive: true });
  const page = join(site, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replaceAll(OLD, NEW));
  seal(site, releaseIn(site));
  return site;
}

/** Has the page look for an update, and gives the state that the new worker ends in. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const outcome = new Promise((settle) => {
      registration.addEventListener("updatefound", () => {
        const worker = registration.installing;
        worker.addEventListener("statechange", () => settle(worker.state));
      });
    });
    dispatchEvent(new Event("online"));
    return outcome;
  });
}

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText("Works offline")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Works offline")).toBeVisible();
});

test("a release waits until the player takes it up, and no tab mixes two", async ({
  page,
  context,
  host,
}) => {
  await tt.startCampaign(page);
  await tt.endDiscussion(page);
  const next = nextBuild();
  host.publish(next);
  expect(await lookForUpdate(page)).toBe("installed");
  await tt.playTurn(page, 1);
  await expect(page.locator(".spot")).toHaveCount(3);
  await expect(offer(page)).toHaveCount(0);
  const save = await stored(page, tt.CAMPAIGN);

  const other = await context.newPage();
  await other.goto("./");
  await expect(other.getByText(OLD)).toBeVisible();
  await expect(offer(other)).toBeVisible();
  await expectAccessible(other);
  const [oldFiles, newFiles] = [[], []];
  page.on("request", (sent) => oldFiles.push(sent.url()));
  other.on("request", (sent) => newFiles.push(sent.url()));
  await offer(other).click();
  await expect(other.getByText(NEW)).toBeVisible();
  await expect(other.getByText("Works offline")).toBeVisible();
  await expect(offer(other)).toHaveCount(0);
  await link(other, /^Continue/).click();
  await expect(other.locator(".spot")).toHaveCount(3);
  expect(await stored(other, tt.CAMPAIGN)).toBe(save);

  // The first tab plays on, and opens a game whose files the host no longer has.
  await expect(page.getByTestId("table")).toBeVisible();
  await page.goto("#/bluff");
  await expect(offer(page)).toBeVisible();
  await page.getByTestId("start").click();
  await expect(page.getByTestId("table")).toBeVisible();
  const releases = (files) => [...new Set(files.join().match(/release-\w+/g))];
  expect([oldFiles, newFiles].map(releases)).toEqual([[releaseIn(DIST)], [releaseIn(next)]]);

  await other.close();
  await page.goto("#/");
  await offer(page).click();
  await expect(page.getByText(NEW)).toBeVisible();
  await expect.poll(() => cachesOf(page)).toEqual([expect.stringContaining(releaseIn(next))]);
});

const BREAKS = {
  "is cut off": (file, response) => {
    response.writeHead(200, { "content-length": file.length });
    response.write(file.subarray(0, file.length / 2), () => response.destroy());
  },
  "is cut short without an error": (file, response) =>
    response.end(file.subarray(0, file.length / 2)),
  "is missing": (_, response) => response.writeHead(404).end(),
};

for (const [how, send] of sample(Object.entries(BREAKS), 1)) {
  for (const broken of ["split_take_time.wasm", "index.html"]) {
    test(`a release whose ${broken} ${how} is not offered until it is whole`, async ({
      page,
      host,
    }) => {
      const next = nextBuild();
      host.publish(next);
      host.meddle = ({ url }, response) => {
        if (url.endsWith(broken)) send(readFileSync(next + url), response);
        return url.endsWith(broken);
      };
      expect(await lookForUpdate(page)).toBe("redundant");
      expect(await cachesOf(page)).toHaveLength(1);
      await page.reload();
      await expect(page.getByText(OLD)).toBeVisible();
      await expect(page.getByText("Works offline")).toBeVisible();
      await expect(offer(page)).toHaveCount(0);
      await tt.startCampaign(page);

      host.meddle = () => false;
      await expect(async () => {
        await page.goto("./?again");
        await expect(offer(page)).toBeVisible({ timeout: 3000 });
      }).toPass();
      await offer(page).click();
      await expect(page.getByText(NEW)).toBeVisible();
    });
  }
}
