// Tips for a game that compiles: for its panics, and for its warnings.

/** @import { Browser, Page } from "puppeteer-core" */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertAccessible } from "./axe.js";
import {
  assertInSight,
  CHROMEBOOK,
  chooseFromMore,
  gameOf,
  idle,
  openProgram,
  photograph,
  press,
  replaceCode,
  starterOf,
  withOnePupil,
} from "./pupil-page.js";
import { IS_FIREFOX, PHONE, played, shown } from "./rig.js";

const EXERCISE = "bounce_move";
const MOVE = "self.ball_x += self.speed_x; self.ball_y += self.speed_y;";
const BRACES = 'screen.set_title("At {self.ball_x}");';
const FORMAT = 'format!("At {}", self.ball_x)';
const TEST = "#[test] fn plays() { arcade::Test::<Bounce>::new(1).step(9); }";

/** @param {Browser} browser */
export function runningTips(browser) {
  describe("tips for a game that compiles", { skip: IS_FIREFOX }, () => {
    /** @type {Page} */
    let page;
    let starter = "";
    /** @type {(inUpdate: string, inDraw?: string) => Promise<void>} */
    const typeGame = async (inUpdate, inDraw = "") => {
      const text = starter
        .replace(/fn update\(.*\{/, `$&\n${inUpdate}`)
        .replace(/fn draw\(.*\{/, `$&\n${inDraw}`);
      await replaceCode(page, text + TEST);
    };

    withOnePupil(browser, "running-tips", "Test Pupil", async (seat) => {
      page = seat.page;
      starter = await starterOf(seat.classroom, EXERCISE);
      await openProgram(page, EXERCISE);
    });

    test("a negative index gets its tip after Run, Check and Test", async () => {
      await typeGame(`${MOVE} self.speed_x = [5.0; 3][(2 - _frame.number()) as usize];`);
      const tip = "The index was -1: as usize turns that into 4294967295.";
      await page.click("#run");
      assert.match(await shown(page, "#game-words", tip), /if y >= 0 &&/);
      await page.waitForSelector("#all-values", { visible: true });
      await photograph(page, "panic-tip-after-run");
      await assertInSight(page, ".panic-tip > *, .way-to-line");
      await assertAccessible(page, "the tip of a panic");
      await page.setViewport({ width: PHONE.width, height: PHONE.height });
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
      await (await page.$("#game-words"))?.scrollIntoView();
      await photograph(page, "panic-tip-on-phone");
      await page.setViewport(CHROMEBOOK);
      await page.click("#check");
      assert.match(await shown(page, "#result", tip), /Not yet.*if y >= 0 &&/s);
      await idle(page);
      await page.waitForSelector("#all-values", { visible: true });
      await photograph(page, "panic-tip-after-check");
      await assertInSight(page, ".panic-tip > *");
      await chooseFromMore(page, "#test");
      assert.ok((await shown(page, "#result", "1 test failed.")).includes(tip));
    });

    test("a verdict with no game takes the last check's game away, and is all in sight", async () => {
      await replaceCode(
        page,
        starter.replace(/fn new\(.*\{/, "$& Vec::<i32>::new().pop().unwrap();"),
      );
      await page.click("#check");
      await shown(page, "#result", "before frame 1");
      await shown(page, "#caveat", "Press Run");
      await shown(page, "#result button", "Go to line");
      await shown(page, ".cm-activeLine", "pop().unwrap()");
      await idle(page);
      await photograph(page, "panic-in-new");
      await assertInSight(page, "#result > *");

      await typeGame("self.ball_x += 5.0; self.ball_y += 5.0;");
      await page.click("#check");
      await shown(page, "#result", "and not fixed numbers");
      await idle(page);
      await photograph(page, "changed-copy");
      await assertInSight(page, "#result > p:last-of-type");
    });

    test("a panic inside Rust's own code names none of Rust's files", async () => {
      await typeGame(
        "if _frame.pressed(arcade::Key::X) { self.ball_x = self.ball_x.clamp(9.0, 1.0); }",
      );
      await page.click("#run");
      await idle(page);
      await played(await gameOf(page));
      await press(page, "x");
      const words = await shown(page, "#game-words", "but it got 9 and then 1.");
      assert.match(words, /where: in a call of one of Rust's own functions/);
      await photograph(page, "panic-tip-for-clamp");
    });

    test("a warning's tip shows after Run, and after a Check that fails or passes", async () => {
      await typeGame("", BRACES);
      await page.click("#run");
      assert.match(await shown(page, "#result", FORMAT), /will show its braces/);
      await idle(page);
      await photograph(page, "warning-after-run");
      await page.click("#check");
      assert.ok((await shown(page, "#result", "Not yet")).includes(FORMAT));
      await idle(page);
      await typeGame(MOVE, BRACES);
      await page.click("#check");
      assert.ok((await shown(page, "#result", "Passed")).includes(FORMAT));
      await idle(page);
      await assertInSight(page, "#result .tip");
      await photograph(page, "warning-after-pass");
      await assertAccessible(page, "the tip of a warning");
    });

    test("flags in a task are a button that plays with them", async () => {
      await openProgram(page, "rain_nearest");
      await page.locator("#task button::-p-text(--scene 2)").click();
      await shown(page, "#flags-in-force", "--scene 2");
      await idle(page);
      await played(await gameOf(page));
      await photograph(page, "flags-in-a-task");
      await assertAccessible(page, "the buttons of a task");
    });
  });
}
