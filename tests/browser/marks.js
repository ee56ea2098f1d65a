// The board, its download and `grade` tell the same about a class.

/** @import { Browser } from "puppeteer-core" */
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Classroom, FIRST, solved } from "./class.js";
import { IS_FIREFOX, run, SCRATCH, shown, Tab, write } from "./rig.js";

const SCREEN = { width: 1366, height: 625 };

/** @param {Browser} browser */
export function marks(browser) {
  describe("a served class's marks", { skip: IS_FIREFOX }, () => {
    /** @type {Classroom} */
    let room;

    before(async () => {
      room = await new Classroom("marked-class").ready;
    });
    after(() => room.kill());

    test("marks: the board, its download and grade agree, or say why not", async () => {
      await room.teacher.call("teacher/set", { today: FIRST });
      const ada = await room.join("Ada");
      await ada.edit(FIRST, solved);
      await ada.call("check", { name: FIRST });
      await ada.call("reset", { name: FIRST });
      const opener = await room.join("Ada_1_assignsubmission_file");
      await opener.call("open", { name: FIRST });
      const quiet = await room.join("__MACOSX");
      await quiet.edit(FIRST, solved);

      const downloadPath = join(SCRATCH, "marks-downloads");
      const context = await browser.createBrowserContext({
        downloadBehavior: { policy: "allow", downloadPath },
      });
      const { page, errors } = new Tab(await context.newPage());
      try {
        await page.setViewport(SCREEN);
        await page.goto(`${room.address}/teacher#${room.teacherKey}`);
        await shown(page, "#pupils", "__MACOSX");
        const withPass = await page.$$eval("#pupils tr", (rows) =>
          rows
            .filter((row) => row.textContent?.includes("1 of 1"))
            .map((row) => row.querySelector("button")?.textContent),
        );
        assert.deepEqual(withPass, ["Ada"]);

        await page.locator("#pupil-1 button").click();
        await shown(page, "#result", "The pass counts. This is their newest text.");
        write("screens/passed-and-reset.png", await page.screenshot());
        await page.click("#other-text");
        await shown(page, "#editor .cm-activeLine", "speed_x: 10.0");
        await shown(page, "#result .good", "Passed");
        await page.keyboard.press("Escape");
        await page.click("#marks-csv");
        await shown(page, "#marks-notes", `__MACOSX: The marks count ${FIRST}, but the board`);
        await room.teacher.call("teacher/let-everyone-in");
        await page.click("#hide-solutions");
        await shown(page, "#coming-back", "Not in yet");
        await shown(page, "#not-hidden", "These cannot be hidden");
        write("screens/marks-notes.png", await page.screenshot());
        const top = await page.$eval("#pupils", (rows) => rows.getBoundingClientRect().top);
        assert.ok(top < SCREEN.height * 0.6, `The class starts at ${top}.`);
        const file = join(downloadPath, "marks.csv");
        for (let tries = 0; tries < 300 && !existsSync(file); tries++) await sleep(100);
        const csv = readFileSync(file, "utf8");
        assert.match(csv, /\n__MACOSX,1,1,0,passed,.*no Check has passed it/);
        assert.match(csv, /\nAda,1,1,0,passed,/);
        assert.match(csv, /\nAda_1_assignsubmission_file,0,1,0,not started,/);
        assert.equal((await run("course", ["grade", room.folder])).stdout, csv);

        await page.click("#hide-names");
        await shown(page, "#marks-notes", "The notes have names in them.");
        await page.click("#close-marks-notes");
        await page.waitForSelector("#marks-notes", { hidden: true });
        assert.deepEqual(errors, []);
      } finally {
        await context.close();
      }
    });
  });
}
