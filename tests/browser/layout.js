// The panes, the keys and the editor of the pupil's page. Each test carries on from the last.

/** @import { Browser, Page } from "puppeteer-core" */
/** @import { Classroom } from "./class.js" */
/** @import { Tab } from "./rig.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { assertAccessible } from "./axe.js";
import { FIRST } from "./class.js";
import {
  answer,
  assertInSight,
  boxOf,
  CHROMEBOOK,
  chooseFromMore,
  gameOf,
  idle,
  openProgram,
  photograph,
  press,
  withOnePupil,
} from "./pupil-page.js";
import { IS_FIREFOX, pausedAt, played, shown } from "./rig.js";

/** @param {import("puppeteer-core").HTTPRequest} request */
function dropPlayer(request) {
  if (request.url().endsWith("/player.html")) request.abort();
  else request.continue();
}

/** @param {Browser} browser */
export function layout(browser) {
  describe("the layout of a pupil's page", { skip: IS_FIREFOX }, () => {
    /** @type {Classroom} */
    let classroom;
    /** @type {Tab} */
    let tab;
    /** @type {Page} */
    let page;
    const saved = async (/** @type {string} */ name) => {
      await shown(page, "#saved", "Saved");
      return readFileSync(join(classroom.folder, `pupils/Ada/src/bin/${name}.rs`), "utf8");
    };

    withOnePupil(browser, "layout", "Ada", (seat) => {
      ({ classroom, tab, page } = seat);
    });

    test("layout: the task, the verdict and a hint are all in sight, as prose", async () => {
      await assertAccessible(page, "the lesson");
      await openProgram(page, "bounce_walls");
      await page.click("#check");
      await pausedAt(await gameOf(page), 101);
      await idle(page);
      const hintBefore = await boxOf(page, "#hint");
      await page.click("#hint", { count: 2 });
      await shown(page, "#hints", "Hint 1");
      await idle(page);
      assert.equal((await page.$$(".hint")).length, 1);
      assert.deepEqual(await boxOf(page, "#hint"), hintBefore);
      await shown(page, "#result dl", "ball_y is 505");
      assert.equal((await page.$$("#task li")).length, 2);
      assert.equal(await page.$("#task pre, #result pre"), null);
      for (const selector of ["#task", "#result", ".hint"]) await assertInSight(page, selector);
      await photograph(page, "layout-not-yet");
      await assertAccessible(page, "a verdict");
      await page.click("#show-lesson");
      for (const selector of ["#task", "#result", "#lesson"]) await assertInSight(page, selector);
    });

    test("layout: Run starts again, so that the answer is seen to work", async () => {
      await openProgram(page, "bounce_move");
      await page.click("#run");
      const game = await gameOf(page);
      await played(game, 60);
      await press(page, "p");
      await game.waitForFunction(() => arcade.status.paused);
      const frame = await game.evaluate(() => arcade.status.frame);
      await chooseFromMore(page, "#run-to-frame");
      await idle(page);
      await game.waitForFunction(() => document.hasFocus());
      await pausedAt(game, frame);
      await page.click("#run");
      await game.waitForFunction((before) => arcade.status.frame < before, {}, frame);
      assert.equal(await game.evaluate(() => arcade.status.paused), false);
    });

    test("layout: the editor keeps its keys, and closes brackets", async () => {
      await page.focus("#editor .cm-content");
      await page.keyboard.type("{}");
      await shown(page, ".cm-activeLine", "{}// TODO");
      await page.keyboard.type("(");
      await shown(page, ".cm-activeLine", "{}()// TODO");
      await press(page, "Control+End");
      const runsBefore = tab.requests.filter((url) => url.includes("/api/run")).length;
      await press(page, "Control+s");
      const isKeptFromBrowser = (/** @type {KeyboardEventInit} */ key) =>
        page.$eval(
          "#editor .cm-content",
          (editor, key) => {
            const how = { ...key, ctrlKey: true, bubbles: true, cancelable: true };
            return !editor.dispatchEvent(new KeyboardEvent("keydown", how));
          },
          key,
        );
      assert.ok(await isKeptFromBrowser({ key: "S", code: "KeyS" }));
      assert.ok(await isKeptFromBrowser({ key: "س", code: "KeyS" }));
      assert.ok(!(await isKeptFromBrowser({ key: "\\", code: "Minus", altKey: true })));
      assert.ok(!(await isKeptFromBrowser({ key: "ś", code: "KeyS", altKey: true })));

      await page.keyboard.type('fn all(a: &\'static str) {\nif true {\nprint!("{a}");\n}\n}\n');
      await page.keyboard.type("fn half(a: [i32; 2");
      const wanted = [
        "fn all(a: &'static str) {",
        "    if true {",
        '        print!("{a}");',
        "    }",
        "}",
        "fn half(a: [i32; 2])",
      ].join("\n");
      assert.equal((await saved("bounce_move")).slice(-wanted.length), wanted);
      assert.equal(tab.requests.filter((url) => url.includes("/api/run")).length, runsBefore);
    });

    test("layout: a dropped player comes again, and a pass does not stand beside other code", async () => {
      await openProgram(page, FIRST);
      await page.setRequestInterception(true);
      page.on("request", dropPlayer);
      await page.reload();
      await shown(page, "#tabs", FIRST);
      await idle(page);
      page.off("request", dropPlayer);
      await page.setRequestInterception(false);
      await page.focus("#editor .cm-content");
      for (const keys of ["ArrowDown", "End", "Shift+Home"]) await press(page, keys);
      await page.keyboard.sendCharacter("speed_x: 10.0,");
      await page.click("#run");
      await idle(page);
      await played(await gameOf(page));
      await page.click("#check");
      await shown(page, "#result h2", "Passed");
      await page.locator("#read-on").click();
      const lesson = await page.waitForFrame((frame) => frame.url().includes("00-start"));
      const topOf = () =>
        lesson.$eval("p::-p-text(The check plays)", (words) => words.getBoundingClientRect().top);
      assert.ok(Math.abs(await topOf()) < 150);
      await page.click("#larger-text", { count: 2 });
      assert.ok(Math.abs(await topOf()) < 150);
      await page.click("#smaller-text", { count: 2 });
      await page.type("#editor .cm-content", "x");
      await shown(page, "#result", "You have changed your code since");
      assert.equal(await page.$("#result h2"), null);
      for (const keys of ["Control+a", "Backspace", "Control+Enter"]) await press(page, keys);
      await shown(page, "#result", "Your file is empty");
      assert.equal(await page.$("#result button"), null);
    });

    test("layout: a game of many files shows each tab, and only its solution's own lines", async () => {
      await openProgram(page, "cave_land");
      assert.ok((await page.$$("#tabs button")).length >= 5);
      await assertInSight(page, "#tabs button");
      await page.click("#solution");
      await answer(page, "Show it");
      await shown(page, "#solution-text", "self.on_ground = true;");
      assert.equal(await page.$eval("#solution-text h3", (name) => name.textContent), "rabbit.rs");
      assert.ok((await page.$$("#solution-text .cm-line")).length < 30);
      await assertAccessible(page, "a solution");
      await press(page, "Escape");
    });

    test("layout: panes and text can be made larger, and stay so", async () => {
      const line = await boxOf(page, "#side-splitter");
      await page.mouse.move(line.x + 2, 300);
      await page.mouse.down();
      await page.mouse.move(400, 300, { steps: 3 });
      await page.mouse.up();
      const task = await boxOf(page, "#task-pane");
      await page.focus("#task-splitter");
      await press(page, "ArrowUp");
      const sizeOfText = () =>
        page.$eval("#editor .cm-content", (code) =>
          Number.parseFloat(getComputedStyle(code).fontSize),
        );
      const usualSize = await sizeOfText();
      await page.click("#larger-text", { count: 2 });
      await page.reload();
      await shown(page, "#tabs", "rabbit.rs");
      assert.ok(Math.abs((await boxOf(page, "#view-side")).width - 400) < 2);
      assert.ok((await boxOf(page, "#task-pane")).height < task.height - 10);
      assert.ok((await sizeOfText()) > usualSize * 1.25);
      await page.focus("#side-splitter");
      await press(page, "Enter");
      assert.ok((await boxOf(page, "#view-side")).width > 700);
      await page.click("#smaller-text", { count: 2 });
    });

    test("layout: a tablet and a phone have every pane", async () => {
      await openProgram(page, "bounce_walls");
      await page.click("#check");
      await shown(page, "#result", "Not yet");
      await idle(page);
      for (const [width, height] of /** @type {const} */ ([
        [1180, 740],
        [820, 1100],
      ])) {
        await page.setViewport({ width, height });
        for (const selector of ["#game", "#result", "#buttons", "#editor"]) {
          await assertInSight(page, selector);
        }
        await photograph(page, `layout-${width}`);
      }
      await page.setViewport({ width: 360, height: 700 });
      await page.focus("#editor .cm-content");
      await press(page, "Control+End");
      await page.setOfflineMode(true);
      await page.keyboard.sendCharacter("broken");
      await shown(page, "#saved", "Not saved yet");
      await assertInSight(page, "#saved");
      await page.setOfflineMode(false);
      await press(page, "Control+Enter");
      await shown(page, "#result", "It does not compile yet");
      await idle(page);
      await assertInSight(page, "#result h2");
      await page.click("#more");
      await photograph(page, "layout-phone");
      await assertAccessible(page, "a phone");
      await page.setViewport(CHROMEBOOK);
    });
  });
}
