// Inside a frame: stepping, asking why, All values, and the probed copy's input. Each test carries
// on from the last.

/** @import { Browser, Frame, Page } from "puppeteer-core" */
/** @import { Tab } from "./rig.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { assertAccessible } from "./axe.js";
import { Classroom } from "./class.js";
import { clickNumber, clickRow, litLines } from "./inside-page.js";
import {
  assertInSight,
  boxOf,
  gameOf,
  newPupil,
  openProgram,
  photograph,
  press,
} from "./pupil-page.js";
import { IS_FIREFOX, pausedAt, played, ROOT, shown, write } from "./rig.js";

const GAME = readFileSync(join(ROOT, "tests/browser/many-steps.rs"), "utf8");
const CURRENT = "#editor .inside-current";

/** @param {Browser} browser */
export function insideModel(browser) {
  describe("the steps and values of a frame", { skip: IS_FIREFOX }, () => {
    /** @type {Classroom} */
    let classroom;
    /** @type {Tab} */
    let tab;
    /** @type {Page} */
    let page;
    /** @type {Frame} */
    let game;
    /** @param {number} frame */
    const litAt = async (frame) => {
      await pausedAt(game, frame);
      await shown(page, ".inside-when", `after frame ${frame}`);
    };
    /** @type {(replay: string, pauseAt: number) => Promise<void>} */
    const open = async (replay, pauseAt) => {
      await game.evaluate((opening) => arcade.play(opening), { replay, pauseAt });
      await litAt(pauseAt);
    };
    const click = (/** @type {string} */ words) =>
      page.locator(`.inside-button::-p-text(${words})`).click();
    /** @param {string} code The editor draws only the lines that are near those in sight. */
    const askAbout = async (code) => {
      const line = GAME.split(code)[0]?.split("\n").length ?? 0;
      await page.$eval(
        "#editor .cm-scroller",
        (scroller, top) => scroller.scrollTo(0, top),
        (line - 5) * 20,
      );
      await clickNumber(page, line);
    };
    /** @type {(keys: string, times?: number) => Promise<void>} */
    const hit = async (keys, times = 1) => {
      for (let time = 0; time < times; time++) await press(page, keys);
    };

    before(async () => {
      classroom = await new Classroom("inside-model").ready;
      tab = await newPupil(browser, classroom, "Ada");
      page = tab.page;
      write("inside-model/pupils/Ada/src/bin/many_steps.rs", GAME);
      await page.reload();
      await page.waitForSelector('#menu [value="many_steps"]');
      await openProgram(page, "many_steps");
      await page.click("#run");
      game = await gameOf(page);
      await played(game);
    });
    after(async () => {
      await page.browserContext().close();
      await classroom.kill();
      assert.deepEqual(tab.errors, []);
    });

    test("steps: they go into calls, round loops, and on to the next frame", async () => {
      await open("end 10", 10);
      await click("Next line");
      await shown(page, CURRENT, "fn update");
      await hit("ArrowDown", 3);
      await shown(page, CURRENT, "speed = 1");
      await shown(page, "#editor .inside-later", "let step");
      await hit("ArrowUp");
      await shown(page, ".inside-skip", "Skip the call");
      await hit("Shift+ArrowDown");
      await shown(page, CURRENT, "Key::A");

      await askAbout("self.total += 100");
      await shown(page, CURRENT, "self.total += 100;928 → 1028");
      assert.match(await litLines(page), /turn = 1.*\n.*true\n.*\nself.total \+= 1;\n/);
      await page.focus(".inside-next");
      await hit("ArrowDown", 3);
      await shown(page, CURRENT, "if turn == 1 {false");
      assert.doesNotMatch(await litLines(page), /\+= 100/);
      await photograph(page, "inside-stepping");
      await click("Skip the loop");
      await shown(page, CURRENT, "self.cells[120]");

      await page.focus(".inside-slider");
      await hit("End");
      await shown(page, CURRENT, "assert!");
      await hit("ArrowDown");
      await shown(page, ".inside-where", "Frame 11, step 1 of");
      await pausedAt(game, 11);
      assert.ok(await page.$(".inside-answer[hidden]"));
      await page.click(".inside-draw");
      await hit("ArrowUp");
      await shown(page, CURRENT, "screen.clear");
      await pausedAt(game, 10);
      await page.click(".inside-draw");
      await hit("Escape");
      await askAbout("fn add_up");
      await shown(page, CURRENT, "fn add_up");
      await click("Whole frame");
      const code = await shown(page, "#editor .cm-content", "self.total += 1;×31029 → 1030");
      assert.match(code, /if turn == 1 \{true ×1false ×2/);
      assert.match(code, /count\(\);zeros = 149closure: gives true/);
      await photograph(page, "inside-counts");
    });

    test("steps: an answer names parts, and stays here for what no frame did", async () => {
      await clickRow(page, "cells", "value");
      await shown(page, ".inside-change", "[120]: 927 → 1030");
      await clickRow(page, "clock", "value");
      await shown(page, ".inside-answer", "No frame up to 10 has changed clock.");
      await shown(page, "#editor .inside-asked", "self.clock = 1;");
      await shown(page, ".inside-where", "Frame 10");
      await photograph(page, "inside-start");
      await askAbout("number / 2");
      await shown(page, ".inside-answer", "may have run");
      await shown(page, "#editor .inside-unprobed", "may have run");
      await photograph(page, "inside-unprobed");
    });

    test("steps: a million turns are summed up", async () => {
      await open("2 press m\nend 2", 2);
      await askAbout("self.cells[120]");
      await shown(page, CURRENT, "1000203");
      await page.focus(".inside-slider");
      await hit("ArrowUp", 6);
      await shown(page, ".inside-remark", "steps before this one are left out.");
      assert.doesNotMatch(await litLines(page), /= 99\b/);
      await hit("Escape");
      await shown(page, "#editor .cm-content", "self.total += 1;×1000000");
    });

    test("steps: All values opens by keys, stays open, and marks what changed", async () => {
      await open("5 press a\nend 6", 4);
      await clickRow(page, "story", "name");
      assert.match(await shown(page, ".inside-long-text", "The end."), /^"<b>Once<\/b>/);
      await hit("ArrowLeft");
      await page.waitForSelector(".inside-long-text", { hidden: true });
      await hit("ArrowDown");
      await hit("ArrowRight");
      await page.locator(".inside-more::-p-text(50 left)").click();
      await shown(page, ".inside-tree", "[120]412was 309");
      await game.click("[data-tool=period]");
      await shown(page, ".inside-tree", "[120]515was 412");
      await clickRow(page, "cells", "name");
      await clickRow(page, "mood", "name");
      const rows = await shown(page, ".inside-tree", "since5new");
      assert.match(rows, /is_angrytruewas falsewatched/);
      assert.doesNotMatch(rows, /age.*age/);
      await photograph(page, "inside-values");
      await assertAccessible(page, "All values");
    });

    test("steps: why leads past the last minute, and back with the later input", async () => {
      await open(
        "5 press a\n6 release a\n9 press a\n10 release a\n3999 tune speed 4\nend 4000",
        4000,
      );
      await clickRow(page, "since", "value");
      await shown(page, ".inside-answer", "mood.since last changed in frame 9:");
      await litAt(9);
      await shown(page, CURRENT, "Mood::Angry");
      await photograph(page, "inside-why");
      assert.equal((await shown(page, "#game-words", "angry at 9")).match(/at 9/g)?.length, 1);
      await click("The change before");
      await litAt(5);
      await click("Back to frame 4000");
      await litAt(4000);
      await shown(page, ".inside-tree", "x8012was 8004");
    });

    test("steps: the probed copy follows live play, rewinding and Start again", async () => {
      const playAndAsk = async () => {
        await played(game);
        await hit("a");
        await played(game);
        await hit("Control+p");
        await clickRow(page, "mood", "value");
        const replay = await game.evaluate(() => arcade.replay());
        const presses = [...replay.matchAll(/^(\d+) press a/gm)].map((found) => Number(found[1]));
        assert.equal(presses.length, 1);
        const frame = presses[0] ?? 0;
        await litAt(frame);
        await shown(page, CURRENT, `since: ${frame} `);
        assert.equal(await page.$eval(".inside-warning", (words) => words.textContent), "");
        return frame;
      };
      await game.click("#restart");
      await game.waitForFunction(() => !arcade.status.paused);
      const frame = await playAndAsk();
      await game.click("[data-tool=comma]");
      await litAt(frame - 1);
      await hit("Control+p");
      await playAndAsk();
    });

    test("steps: a game that reads a clock gets a warning", async () => {
      await open("3 press c\nend 3", 3);
      await shown(page, ".inside-warning", "does not play the same way twice");
      await game.click("[data-tool=comma]");
      await litAt(2);
      await page.waitForSelector(".inside-warning:empty");
    });

    test("steps: a frame that panics is shown, and the probed copy starts again", async () => {
      await open("3 press x\nend 3", 2);
      await game.click("[data-tool=period]");
      await shown(page, ".inside-warning", "on purpose");
      await shown(page, ".inside-where", "Frame 3,");
      await clickRow(page, "age", "value");
      await shown(page, CURRENT, "self.age += 1;2 → 3");
      await clickRow(page, "mood", "value");
      await shown(page, ".inside-answer", "This is from before frame 3, which fails.");
      await clickRow(page, "age", "value");
      await click("The change before");
      await shown(page, CURRENT, "self.age += 1;1 → 2");
      await click("See frame 3 fail");
      await shown(page, CURRENT, "assert!");
      await pausedAt(game, 2);
    });

    test("steps: a panic shows the earlier turn that caused it, and no button moves", async () => {
      await open("3 press r\nend 3", 2);
      await game.click("[data-tool=period]");
      await shown(page, CURRENT, "if self.cells[index] > 0");
      assert.match(await litLines(page), /self.cells.remove\(index\);earlier/);
      await shown(page, ".inside-warning", "All values are from before this frame.");
      await photograph(page, "inside-earlier");
      const place = await boxOf(page, ".inside-previous");
      await clickRow(page, "cells", "value");
      await shown(page, ".inside-answer", "changed 2 times in frame 3, before the panic");
      await shown(page, CURRENT, "self.cells.remove(index);");
      await shown(page, "#editor .cm-content", "if self.cells[index] > 0 {true");
      await photograph(page, "inside-before-panic");
      await page.click("#larger-text");
      await page.click("#smaller-text");
      await page.focus(".inside-slider");
      await assertInSight(page, CURRENT);
      await hit("Home");
      await hit("ArrowDown");
      await hit("ArrowUp");
      await shown(page, ".inside-where", "Frame 2,");
      assert.deepEqual(await boxOf(page, ".inside-previous"), place);
    });

    test("steps: an endless loop opens at the end of a whole turn", async () => {
      await open("3 press e\nend 3", 2);
      await game.click("[data-tool=period]");
      await shown(page, CURRENT, "continue;");
      assert.match(await litLines(page), /while .*\{true.*\n.*half\(2\) \{true\n/);
      await photograph(page, "inside-endless");
      await click("Whole frame");
      await shown(page, "#editor .cm-content", "half(2) {true ×");
      await photograph(page, "inside-endless-whole");
    });
  });
}
