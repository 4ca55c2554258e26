// Visits every screen at a range of sizes, in each language and at 200% text. With
// TELL_TIME_SCREENSHOTS set to a folder, it leaves a picture of each there.
import { installAutopilot } from "./support/autopilot.js";
import * as bluffing from "./support/bluffing.js";
import { learnTheGoal } from "./support/lesson.js";
import { test } from "./support/online.js";
import { join, openTable } from "./support/relay.js";
import { exported, pick } from "./support/storage.js";
import { sample } from "./support/sweep.js";
import { editSave } from "./support/table.js";
import * as tt from "./support/take-time.js";
import { expect } from "./support/test.js";
import * as timeBluff from "./support/time-bluff.js";
import { Tour, fixChance } from "./support/tour.js";

const SIZES = [
  [320, 568],
  [360, 640],
  [412, 915],
  [640, 360],
  [360, 350],
  [412, 380],
  [768, 1024],
  [1024, 600],
  [1280, 800],
  [1920, 1080],
];
const VIEWS = [100, 200].flatMap((text) => SIZES.map((size) => [...size, text]));
const GAMES = ["take-time", "time-bluff", "bluff", "office"];

const TOURS = {
  async "the pages before a game"(tour) {
    await tour.page.clock.setFixedTime("2027-02-10T12:00");
    for (const name of ["", "settings", "about", "install", "saves", "history", "daily"]) {
      await tour.go(`#/${name}`);
      await tour.check(name || "home");
    }
    await tour.go("#/friends");
    await tour.tap("friends.open");
    await tour.check("friends");
    for (const game of GAMES) {
      await tour.go(`#/${game}`);
      await tour.check(`${game} start`);
      await tour.tap("start.customise");
      await tour.check(`${game} customise`);
      await tour.checkSheet(`${game} rules`, "rules.title");
      await tour.go(`#/${game}/together`);
      await tour.check(`${game} together`);
    }
    await tour.page.goto("#/bluff/deal/AAAA");
    await tour.check("broken link");
  },

  async "practice, the workshop and the real box"(tour) {
    await tour.go("#/take-time/practice");
    await tour.check("practice");
    await tour.checkSheet("disputed clock", ".stop:has-text('7-3')");
    await tour.go("#/take-time/workshop");
    await tour.check("workshop", ".rating[aria-busy=false]");
    await tour.tap(".wedge");
    await tour.tap("workshop.add");
    await tour.check("palette", "dialog[open]");
    await tour.tap("dialog .sign >> nth=2");
    await tour.check("workshop symbol", ".knobs");
    await tour.checkSheet("workshop play", "workshop.play");
    await tour.checkSheet("workshop send", "send.open");
    await tour.go("#/take-time/box");
    await tour.page.getByRole("combobox").selectOption("9");
    await tour.check("real box");
    await tour.tap("[data-testid=start]");
    await tour.check("real box map", "[data-testid=report]");
    await tour.checkSheet("report", "[data-testid=report]");
    await tour.go("#/take-time/verdict");
    for (let card = 0; card < 12; card++) {
      await tour.tap(`.wedge >> nth=${card >> 1}`);
      await tour.tap(`.key >> nth=${(5 * card) % 24}`);
    }
    await tour.check("verdict", ".judged");
  },

  async "Take Time with bots"(tour) {
    const { page } = tour;
    await tour.go("#/take-time/learn");
    await tour.check("goal lesson");
    await learnTheGoal(page);
    await tour.check("tutorial");
    await tour.go("#/take-time");
    await tour.tap("[data-testid=start]");
    await tour.check("new symbols", "[data-testid=new-symbols]");
    await tour.tap("tt.discuss.got_it");
    await expect(page.getByTestId("meter")).toContainText("%");
    await tour.check("discussion");
    await tour.checkSheet("plan", "[data-testid=open-plan]");
    await tour.tap(".wedge >> nth=5");
    await tour.check("segment's outlines", ".outline-row");
    await tour.tap("[data-testid=outline]");
    await tour.check("outline editor", ".numbers");
    await tour.tap("tt.editor.done");
    await tour.tap("tt.discuss.look");
    await tour.tap(".held");
    await tour.tap(".wedge");
    await tour.check("placing", "[data-testid=confirm]:enabled");
    await tour.tap("[data-testid=hint]");
    await expect(page.getByTestId("aid")).toHaveText(/.{15}/);
    await tour.check("hint");
    await tour.checkSheet("menu", "menu.title");
    await tour.inEnglish(() => page.evaluate(() => window.playOut()));
    await tour.check("result with bots", "[data-testid=result]");
    await tour.checkSheet("log", "log.title");
    await tour.checkSheet("review", "[data-testid=replay]", ".point >> nth=12");
    await tour.checkSheet("share", "[data-testid=send]");
    await tour.go("#/");
    await tour.check("home with a game", ".onward");
    await tour.go("#/take-time");
    await tour.check("start with a campaign");
  },

  async "Take Time round one device"(tour) {
    const { page } = tour;
    await tour.inEnglish(async () => {
      await tt.startCampaign(page, 2);
      await tt.pass(page, "1-1");
    });
    await tour.check("pass", "[data-testid=result]");
    await tour.inEnglish(async () => {
      await page.getByTestId("attempt").click();
      await tt.playCase(page, tt.passing("1-2", 2), (move) => 7 - move.segment);
    });
    await tour.check("failure", ".cause strong");
    await tour.checkSheet("review of a mistake", "[data-testid=replay]", ".better .card");
    await tour.tap("[data-testid=attempt]");
    await tour.check("retry", ".memory");
    await tour.tap("tt.plan.suggest");
    await tour.check("suggested plan", ".aim");
    await tour.tap("tt.discuss.ready");
    await tour.check("curtain", "[data-testid=curtain]");
    await tour.tap(".curtain .primary");
    await tour.check("hand of two", ".hand .reserve");
    await tt.openRebirth(page);
    await tour.go("#/take-time/1");
    await tour.check("map");
    await tour.checkSheet("rename", "tt.campaign.manage");
    await tour.checkSheet("seats", "seats.change");
    await tour.checkSheet("rebirth", "tt.rebirth.open");
    await tour.go("#/history");
    await tour.check("attempt map", "[data-testid=attempt-map]");
  },

  async "Bluff and Office"(tour) {
    const { page } = tour;
    for (const [game, most, hands] of [
      ["bluff", 8, ["*", "1s 2s 3s", "4s", "5s", "6s", "7s", "8s", "9s"]],
      ["office", 12, ["*", "1 2 3", ..."1 2 3 4 5 6 4 5 6 1".split(" ")]],
    ]) {
      await tour.go(`#/${game}/learn`);
      await tour.check(`${game} tutorial`, "[data-testid=lesson-next]");
      for (const seats of [4, most]) {
        await tour.inEnglish(async () => {
          await bluffing.dealWithBots(page, game, seats);
          await bluffing.rig(page, game, hands.slice(0, seats));
        });
        await tour.tap(".held");
        await tour.check(`${game} turn of ${seats}`, "[data-testid=confirm]:enabled");
        if (game === "bluff") await tour.tap("shed.turn.rank");
        if (game === "bluff") await tour.check(`ranks of ${seats}`, ".picker");
        await tour.inEnglish(() => page.evaluate(() => window.playUntil(".tray .danger")));
        await tour.check(`${game} claim of ${seats}`, ".tray .danger");
        await tour.inEnglish(async () => {
          // A rigged game has no replay, and a real one at a full table takes long.
          if (seats === most)
            await bluffing.rig(page, game, [hands[2], ...hands.slice(3), "*", hands[1]]);
          else await bluffing.dealWithBots(page, game, seats);
          await page.evaluate(() => window.playOut());
        });
        await tour.check(`${game} end of ${seats}`, "[data-testid=stage]");
        if (seats === most) continue;
        await tour.checkSheet(`${game} replay`, "[data-testid=replay]", "[data-testid=theatre]");
      }
    }
    await tour.go("#/history");
    await tour.tap("stats.title");
    await tour.check("statistics", ".resume");
    await tour.go("#/saves");
    let backup;
    await tour.inEnglish(async () => (backup = await exported(page)));
    await pick(page, backup, undefined, tour.words["import.pick"]);
    await tour.check("import", ".offers");
  },

  async "the rivals"(tour) {
    const { page } = tour;
    await tour.go("#/office/rivals");
    await tour.check("ladder", "[data-testid=ladder]");
    await tour.tap("[data-testid=start]");
    await tour.inEnglish(async () => {
      await page.getByTestId("table").waitFor();
      await bluffing.rig(page, "office", ["1", "*"]);
      await bluffing.play(page, "Badge");
    });
    await tour.check("rival beaten", ".beaten");
    await editSave(page, "tell-time:rivals", ({ pages: [notes] }) => {
      const tally = { done: 12, occasions: 24 };
      notes.meetings[0].seen = {
        habit: { on_cue: tally, otherwise: tally },
        lies: tally,
        calls: tally,
      };
    });
    await tour.go("#/office/rivals/1");
    await tour.tap(".discloses");
    await tour.check("notes on a rival", "[data-testid=rival-habit]");
    await tour.go("#/bluff/rivals/8");
    await tour.check("locked rival", "[data-testid=rival-notes]");
    await tour.go("#/bluff/together");
    await tour.check("seats with a rival to add", ".actions.rivals");
  },

  async "Time Bluff, and bluffing round one device"(tour) {
    const { page } = tour;
    await tour.inEnglish(() => timeBluff.rigged(page, ["5 wild 9", "10 11 12", "1 2 cuckoo"]));
    await tour.go("#/time-bluff/play");
    await tour.check("bluffing curtain", "[data-testid=curtain]");
    await tour.tap(".curtain .primary");
    await tour.tap(".held");
    await tour.tap(".held >> nth=-1");
    await tour.check("hour of a Wild", ".picker");
    await tour.tap(".picker button");
    await tour.tap("[data-testid=confirm]");
    await tour.check("shared claim", ".actions.public");
    await tour.tap(".public .danger");
    await tour.check("who calls", ".ask-who");
    for (const seats of [3, 6]) {
      await tour.inEnglish(async () => {
        await bluffing.dealWithBots(page, "time-bluff", seats, [
          seats > 3 ? "One round" : "To 100",
        ]);
        await page.evaluate(() => window.playUntil("[data-testid=confirm]:enabled"));
        await page.evaluate(() => window.playUntil(".tray .danger"));
      });
      await tour.check(`time-bluff claim of ${seats}`, ".tray .danger");
      await tour.inEnglish(() => page.evaluate(() => window.playUntil(".score-sheet")));
      await tour.check(`score sheet of ${seats}`, ".score-sheet");
    }
    await tour.tap("[data-testid=send]");
    await page.goto(await page.getByTestId("link").inputValue());
    await tour.check("sent deal", ".invited, .comparison");
  },

  async "an online table"(tour, newPlayer) {
    const { page } = tour;
    const guest = new Tour(await newPlayer(), tour.language, tour.views);
    guest.faults = tour.faults;
    let link;
    await tour.inEnglish(async () => (link = await openTable(page, "bluff", "Alexandria")));
    await tour.tap("seats.add_bot");
    await guest.page.goto(link);
    await guest.speak();
    await guest.check("invitation", "main h2");
    await guest.inEnglish(() => join(guest.page, link, "Maximilian"));
    await guest.check("guest lobby", "[data-testid=members]");
    await tour.tap("start.customise");
    await tour.check("host lobby", "[data-testid=members] li >> nth=2");
    await tour.tap("[data-testid=start]");
    await guest.tap("chat.title");
    await guest.page.getByRole("textbox").fill("Hello, everyone!");
    await guest.page.keyboard.press("Enter");
    await guest.check("chat", ".chat li");
    await tour.check("online table", "[data-testid=table]");
    const twin = await newPlayer();
    await join(twin, link, "Maximilian", "join");
    await tour.check("host notice", "[data-testid=applicant]");
  },
};

for (const [index, [name, visit]] of Object.entries(TOURS).entries()) {
  // An everyday run takes each tour in one language, and in two views that differ by tour.
  for (const language of sample(["en", "de", "fr", "zh"], [1, 0, 2, 1, 1, 3, 0, 2][index])) {
    test(`${name} can be read in ${language}`, async ({ page, newPlayer }) => {
      test.setTimeout(600_000);
      await page.addInitScript(fixChance, 1 + index);
      await page.addInitScript(installAutopilot);
      await page.goto("#/");
      const tour = new Tour(page, language, sample(VIEWS, (3 * index) % 10, 10));
      await tour.speak();
      await visit(tour, newPlayer);
      expect(tour.faults).toEqual([]);
    });
  }
}

test("on every clock, the symbols, targets and outlines keep clear of each other", async ({
  page,
}) => {
  const tour = new Tour(page, "en", sample(VIEWS, 0).slice(0, 2));
  const clocks = [...new Set(tt.CASES.map((it) => it.clock))].filter((it) => /^\d+-\d$/.test(it));
  expect(clocks).toHaveLength(40);
  for (const clock of sample(
    clocks,
    ...["3-3", "8-1", "9-1", "9-3"].map((it) => clocks.indexOf(it)),
  )) {
    await tt.startPractice(page, clock);
    await tt.dismissNewSymbols(page);
    await tour.check(`clock ${clock}`, ".outline");
  }
  expect(tour.faults).toEqual([]);
});
