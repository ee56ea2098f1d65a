// A new pupil follows lessons 0 and 1 to the letter, in the served page. Each test carries on from the last.

/** @import { Browser } from "puppeteer-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { assertAccessible } from "./axe.js";
import { Caller, Classroom, FIRST } from "./class.js";
import { fateOfGame, LessonReader } from "./lesson-reader.js";
import { openProgram, photograph, press } from "./pupil-page.js";
import { IS_FIREFOX, pausedAt, played, ROOT, shown } from "./rig.js";

const EXERCISES = [FIRST, "bounce_draw", "bounce_move", "bounce_walls", "bounce_sound"];
/** A starter from the release whose comments had a command. */
const OLD_FILE = "tests/release/ad3c3f9/class/pupils/Test-Pupil-One/src/bin/bounce_move.rs";

/** Presses a lesson's buttons in their order, and leaves none out. */
class Follower {
  #pressed = 0;

  /** @param {LessonReader} reader */
  constructor(reader) {
    this.reader = reader;
    this.page = reader.page;
  }

  /** @param {string} words The lesson's next button must start with them. */
  async pressNext(words) {
    const button = (await this.reader.lesson.$$("main button.action"))[this.#pressed++];
    assert.ok(button, words);
    const found = await button.evaluate((button) => button.textContent);
    assert.ok(found.startsWith(words), `The next button is "${found}", and not "${words}".`);
    await this.reader.press(button);
  }

  /** @param {string} words */
  async play(words) {
    await this.pressNext(words);
    assert.equal(await fateOfGame(this.page), "drawn");
    await this.reader.game.waitForFunction(() => document.hasFocus());
  }

  async pass() {
    await this.pressNext("Check my code");
    const { heading, result } = await this.reader.look();
    assert.equal(heading, "Passed", result);
  }

  /** @param {string} title Of the next lesson. */
  async goOnTo(title) {
    const { lesson } = this.reader;
    assert.equal((await lesson.$$("main button.action")).length, this.#pressed);
    this.#pressed = 0;
    await this.reader.showLesson();
    await lesson.locator(`main p a::-p-text(${title})`).click();
    await shown(lesson, "h1", title);
    await lesson.waitForSelector("#my-place");
  }

  /** @param {string} text */
  async goToEndOfLine(text) {
    // Beside a finished game that is paused, the code is that game's.
    await this.reader.showLesson();
    const line = await this.page.waitForSelector(`#editor .cm-line ::-p-text(${text})`);
    await line?.evaluate((line) => line.scrollIntoView({ block: "center" }));
    await line?.click();
    await press(this.page, "End");
  }

  /**
   * @param {string} text In the line above.
   * @param {string} code The editor indents it.
   */
  async typeBelow(text, code) {
    await this.goToEndOfLine(text);
    await this.page.keyboard.type(`\n${code.trim().replace(/^ +/gm, "")}`);
  }

  /**
   * @param {string} text In the line above the field.
   * @param {number} linesDown
   * @param {string} line
   */
  async retypeField(text, linesDown, line) {
    await this.goToEndOfLine(text);
    for (let step = 0; step < linesDown; step++) await press(this.page, "ArrowDown");
    for (const keys of ["End", "Shift+Home"]) await press(this.page, keys);
    await this.page.keyboard.type(line);
  }

  /** @param {number} index Opens that answer of the lesson, and gives its code. */
  async answer(index) {
    await this.reader.showLesson();
    const fold = (await this.reader.lesson.$$("details.answer"))[index];
    assert.ok(fold);
    await (await fold.$("summary"))?.click();
    return fold.$eval("pre", (listing) => (listing.checkVisibility() ? listing.textContent : ""));
  }
}

/** @param {Browser} browser */
export function firstLessons(browser) {
  describe("lessons 0 and 1, to the letter", { skip: IS_FIREFOX }, () => {
    /** @type {Classroom} */
    let classroom;
    /** @type {Follower} */
    let pupil;
    before(async () => {
      classroom = await new Classroom("first-lessons").ready;
      pupil = new Follower(await LessonReader.join(browser, classroom, "Ada"));
    });
    after(async () => {
      await classroom.kill();
      await pupil?.page.browserContext().close();
    });

    test("serve: lesson 0, with its mistake on purpose", async () => {
      const { page, lesson, game } = pupil.reader;
      await shown(lesson, "main", "Press Lesson, at");
      await photograph(page, "lesson-0");
      await pupil.pressNext("Open the exercise: Change one number");
      await pupil.play("Run my code");
      await pupil.retypeField("TODO", 1, "speed_x: 10.0,");
      await pupil.play("Run my code");
      await pupil.pass();

      await pupil.play("Run my code");
      await played(game);
      for (const key of ["p", "Tab"]) await press(page, key);
      await game.waitForFunction(() => arcade.status.paused && arcade.status.inspector);
      const frame = await game.evaluate(() => arcade.status.frame);
      await press(page, "Period");
      await pausedAt(game, frame + 1);
      await press(page, "Comma");
      await pausedAt(game, frame);
      await pupil.play("Open the finished game at frame 60");
      await pausedAt(game, 60);

      await pupil.retypeField("TODO", 2, "speed_y: 5,");
      await pupil.pressNext("Run my code");
      const quoted = await lesson.$eval("code.language-text", (code) => code.textContent);
      const parts = ["error[E0308]: mismatched types", "-->", "expected `f64`, found integer"];
      for (const part of [...parts, "This needs a decimal number.", "Try this:"]) {
        assert.ok(quoted.includes(part), part);
        await shown(page, "#result", part);
      }
      await photograph(page, "lesson-0-error");
      await pupil.retypeField("TODO", 2, "speed_y: 5.0,");
      await pupil.pass();
      await pupil.goOnTo("1. The bouncing smiley");
    });

    test("serve: lesson 1, to its last pass", async () => {
      const { page, game } = pupil.reader;
      const runAndPass = async () => {
        await pupil.play("Run my code");
        await pupil.pass();
      };
      await pupil.play("Play the finished");

      await pupil.pressNext("Open the exercise: Draw the smiley");
      await pupil.typeBelow("TODO 1", (await pupil.answer(0)).split("\n")[1] ?? "");
      await pupil.retypeField("TODO 2", 1, "ball_x: 350.0,");
      await pupil.retypeField("TODO 2", 2, "ball_y: 250.0,");
      await runAndPass();

      await pupil.pressNext("Open the exercise: Move the smiley");
      await pupil.typeBelow("TODO", await pupil.answer(1));
      await runAndPass();

      await pupil.pressNext("Open the exercise: Bounce off the walls");
      await pupil.typeBelow("TODO", await pupil.answer(2));
      await runAndPass();

      await pupil.play("Open the finished game at frame 99");
      await pausedAt(game, 99);
      for (const frame of [100, 101]) {
        await press(page, "Period");
        await pausedAt(game, frame);
      }
      await pupil.play("Run my code");
      await pausedAt(game, 100);

      await pupil.pressNext("Open the exercise: A sound at each wall");
      for (const linesDown of [2, 6]) {
        await pupil.goToEndOfLine("TODO");
        for (let step = 0; step < linesDown; step++) await press(page, "ArrowDown");
        await press(page, "End");
        await page.keyboard.type('\nframe.play("bounce");');
      }
      await runAndPass();
      await photograph(page, "lesson-1-passed");

      await pupil.pressNext("Make my_bounce, a copy of smiley_bounce");
      await pupil.play("Run my_bounce");
      await pupil.goOnTo("2. Pong");
      const { pupils } = await classroom.teacher.call("teacher/board");
      assert.deepEqual(pupils[0]?.passed, EXERCISES);
      assert.deepEqual(pupil.reader.errors, []);
    });

    test("serve: the editor folds the comment that repeats the task, in an old file too", async () => {
      const { page } = pupil;
      const key = await page.evaluate(() => localStorage.getItem("pupil's key") ?? "");
      const old = readFileSync(join(ROOT, OLD_FILE), "utf8");
      assert.match(old, /\.\/course check/);
      const code = () => page.$eval("#editor", (editor) => editor.textContent);
      const goToTop = async () => {
        await page.focus("#editor .cm-content");
        await press(page, "Control+Home");
      };
      await goToTop();
      await shown(page, "#editor", "//! A smiley bounces around the window.");

      await new Caller(classroom, key).edit("bounce_move", () => old);
      await openProgram(page, "bounce_move");
      await goToTop();
      await shown(page, "#editor", "//! Move the smiley (lesson 1)Show this comment");
      assert.doesNotMatch(await code(), /course|stands still/);
      await photograph(page, "folded-task");
      await assertAccessible(page, "the folded comment");
      await page.click(".cm-unfold");
      await shown(page, "#editor", "The smiley stands still.");

      await openProgram(page, "bounce_walls");
      await goToTop();
      assert.doesNotMatch(await code(), /flies out/);
      for (const keys of ["End", "ArrowLeft"]) await press(page, keys);
      await shown(page, "#editor", "The smiley flies out of the window.");
    });

    test("serve: a check that misses a field shows the lines to put back, as code", async () => {
      const { page } = pupil;
      const key = await page.evaluate(() => localStorage.getItem("pupil's key") ?? "");
      const renamed = (/** @type {string} */ text) => text.replaceAll("speed_x", "step_x");
      await new Caller(classroom, key).edit("bounce_sound", renamed);
      await openProgram(page, "bounce_sound");
      await page.click("#check");
      await shown(page, ".facts", "Keep speed_x: f64, in struct Bounce");
      await photograph(page, "lines-to-put-back");
      await assertAccessible(page, "the lines to put back");
    });
  });
}
