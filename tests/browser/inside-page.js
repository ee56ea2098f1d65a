// Inside a frame, in the pupil's page. Each test carries on from the last.

/** @import { Browser, Frame, Page } from "puppeteer-core" */
/** @import { Caller } from "./class.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { sameLines } from "../../web/class/same-lines.js";
import { assertAccessible } from "./axe.js";
import { Classroom, FIRST } from "./class.js";
import { LessonReader } from "./lesson-reader.js";
import {
  assertInSight,
  CHROMEBOOK,
  chooseFromMore,
  idle,
  openProgram,
  photograph,
  press,
} from "./pupil-page.js";
import { IS_FIREFOX, pausedAt, played, ROOT, shown, write } from "./rig.js";

const GAME = readFileSync(join(ROOT, "tests/browser/two-bugs.rs"), "utf8");
const GAME_FILE = "pupils/Ada/src/bin/two_bugs.rs";
const CURRENT = "#editor .inside-current";
const PARTS = ["#game", ".inside-stepper", ".inside-answer", "#all-values", CURRENT];

/** @param {string} code */
function lineOf(code) {
  return GAME.split("\n").findIndex((line) => line.includes(code)) + 1;
}

/**
 * The text of each lit line that the editor has drawn, with its notes.
 * @param {Page} page
 */
export function litLines(page) {
  return page.$$eval("#editor .inside-line", (lines) =>
    lines.map((line) => line.textContent.trim()).join("\n"),
  );
}

/**
 * @param {Page} page
 * @param {number} line
 */
export function clickNumber(page, line) {
  const number = `//*[@id="editor"]//*[contains(@class, "cm-gutterElement")][text()="${line}"]`;
  return page.locator(`::-p-xpath(${number})`).click();
}

/**
 * @param {Page} page
 * @param {string} name Of a row in All values.
 * @param {"name" | "value"} part The name opens it, and the value asks why.
 */
export function clickRow(page, name, part) {
  const row = `//*[@role="treeitem"][*[contains(@class, "inside-name")][.="${name}"]]`;
  return page.locator(`::-p-xpath(${row}/*[contains(@class, "inside-${part}")])`).click();
}

/**
 * @param {Caller} pupil
 * @param {string} version
 */
async function probedBuild(pupil, version = "") {
  for (;;) {
    const reply = await pupil.call("probed", { name: FIRST, version, game: "paused" });
    if (reply.state !== "waiting") return reply;
  }
}

/** @param {Browser} browser */
export function insidePage(browser) {
  test("inside: a line is followed only while it is certain which one it is", () => {
    /** @type {(before: string, after: string) => string} Each letter is a line. */
    const newPlaces = (before, after) => {
      const numbers = sameLines([...before], [...after]);
      return [...before].map((_, index) => numbers.get(index + 1) ?? "-").join("");
    };
    assert.equal(newPlaces("axbx", "naxbx"), "2345");
    assert.equal(newPlaces("axbxc", "bxc"), "--123");
    assert.equal(newPlaces("axbx", "bxax"), "----");
    assert.equal(newPlaces("abcde", "adbce"), "134-5");
    assert.equal(newPlaces("a}bc}", "ab}c}"), "1--45");
    assert.equal(newPlaces("axbxc", "ayzxwc"), "1---6");
    assert.equal(newPlaces("ab", ""), "--");
  });

  describe("inside a frame, in a pupil's page", { skip: IS_FIREFOX }, () => {
    /** @type {Classroom} */
    let classroom;
    /** @type {LessonReader} */
    let reader;
    /** @type {Page} */
    let page;
    /** @type {Frame} */
    let game;
    /** @type {string[]} */
    const probedRequests = [];
    const onDisk = () => readFileSync(join(classroom.folder, GAME_FILE), "utf8");

    before(async () => {
      classroom = await new Classroom("inside").ready;
      reader = await LessonReader.join(browser, classroom, "Ada");
      ({ page, game } = reader);
      page.on("request", (request) => {
        if (request.url().includes("/api/probed")) probedRequests.push(request.url());
      });
      write(`inside/${GAME_FILE}`, GAME);
    });
    after(async () => {
      await page.browserContext().close();
      await classroom.kill();
    });

    test("inside: the server probes the text that was run, and no other", async () => {
      const ben = await classroom.join("Ben");
      const starter = await ben.edit(FIRST, (text) => text);
      const { version } = await ben.call("run", { name: FIRST });
      await ben.edit(FIRST, (text) => `// later\n${text}`);
      const reply = await probedBuild(ben, version);
      assert.ok(reply.state === "built");
      assert.deepEqual(reply.sources, [starter]);
      assert.equal(reply.bytes.subarray(0, 4).toString(), "\0asm");

      const cy = await classroom.join("Cy");
      await cy.edit(FIRST, () => "broken");
      assert.equal((await probedBuild(cy, version)).state, "outdated");
      assert.equal((await cy.call("run", { name: FIRST })).version, undefined);
      await ben.call("run", { name: FIRST });
      assert.equal((await probedBuild(ben, version)).state, "outdated");
      const outside = { name: "../Cy", version: "0", game: "paused" };
      assert.equal((await ben.send("probed", outside)).status, 404);
    });

    test("inside: a failed check opens at the line that set the wrong value", async () => {
      await openProgram(page, "bounce_walls");
      assert.deepEqual(probedRequests, []);
      await page.click("#check");
      assert.match(await shown(page, CURRENT, "self.ball_y += self.speed_y;"), /500.* → 505/);
      await pausedAt(game, 101);
      await shown(page, ".inside-tree", "speed_y");
      for (const part of [...PARTS, "#task", "#result"]) await assertInSight(page, part);
      await photograph(page, "inside-check");
      await assertAccessible(page, "a failed check's lights");
    });

    test("inside: a pause lights the lines that ran, and the keys step through them", async () => {
      await openProgram(page, "two_bugs");
      await page.click("#run");
      await played(game, 10);
      await shown(page, ".inside-stepper", "Pause the game to see which lines ran.");
      assert.equal(await page.$eval("#finished-offer", (offer) => offer.checkVisibility()), false);
      await photograph(page, "inside-playing");
      await press(page, "Control+p");
      await shown(page, "#editor .inside-line", "fn update");
      const lit = await litLines(page);
      assert.match(lit, /is_shielded = true;false → true/);
      assert.match(lit, /if self.age < 0 \{false/);
      assert.doesNotMatch(lit, /clear|health \+=/);
      await photograph(page, "inside-paused");

      await press(page, "Shift+Tab");
      for (const keys of ["Control+.", "Control+.", "Control+.", "Control+,"]) {
        await press(page, keys);
      }
      await shown(page, CURRENT, "self.age += 1;");
      assert.equal(probedRequests.length, 2);
    });

    test("inside: it finds a value that is set and then reset in each frame", async () => {
      await clickRow(page, "is_shielded", "value");
      const answer = await shown(page, ".inside-answer", "changed 2 times");
      assert.match(answer, /= true;false → true.*= false;true → false/);
      await shown(page, CURRENT, "self.is_shielded = false;");
      await clickNumber(page, lineOf("enemies.clear()"));
      await shown(page, ".inside-answer", "has never run");
    });

    test("inside: it finds the line that changed an enemy's health, also on a phone", async () => {
      await clickRow(page, "enemies", "name");
      await clickRow(page, "[2]", "name");
      await clickRow(page, "health", "value");
      assert.match(await shown(page, CURRENT, "enemy.health += 7;"), /30 → 37/);
      await pausedAt(game, 5);
      for (const part of PARTS) await assertInSight(page, part);
      await photograph(page, "inside-health");

      await page.setViewport({ width: 390, height: 760 });
      await page.click("#show-game");
      await page.click(".inside-change");
      await page.$eval("#view", (view) => view.scrollIntoView());
      await photograph(page, "inside-phone");
      for (const part of PARTS) await assertInSight(page, part);
      await assertInSight(page, `${CURRENT} .inside-note`);
      await assertAccessible(page, "the lights on a phone");
      await page.setViewport(CHROMEBOOK);
      assert.equal(onDisk(), GAME);
    });

    test("inside: lights follow the unchanged lines, and leave the cursor alone", async () => {
      await page.locator(`${CURRENT} .inside-note`).click();
      await page.keyboard.type("\nself.age += 0;");
      await shown(page, "#inside-news", "You have changed your code");
      await shown(page, CURRENT, "enemy.health += 7;");
      assert.doesNotMatch(await litLines(page), /\+= 0/);
      await press(page, "Alt+Enter");
      await shown(page, "#inside-news", "is new or changed");
      const moved = lineOf("is_shielded = false") + 1;
      await press(page, "Control+.");
      await page.keyboard.type(" // here");
      await clickNumber(page, moved - 3);
      await shown(page, ".inside-answer", `Line ${moved - 3} last ran in frame 5.`);
      await shown(page, CURRENT, "if self.age < 0");

      await page.locator("#editor .cm-line::-p-text(health += 7)").click();
      await press(page, "End");
      for (const key of ["Backspace", "Backspace", "1", ";"]) await press(page, key);
      assert.doesNotMatch(await litLines(page), /health \+=/);
      await photograph(page, "inside-edited");
      await page.click("#run-changed-code");
      await shown(page, "#editor .cm-content", "enemy.health += 1;30 → 31");
      await pausedAt(game, 5);
      assert.equal(
        onDisk(),
        GAME.replace("+= 7;", "+= 1;\n                self.age += 0; // here"),
      );
    });

    test("inside: the lights go in play, and a panic opens at its line", async () => {
      await press(page, "Control+p");
      await played(game);
      assert.equal(await litLines(page), "");
      await press(page, "Space");
      await shown(page, CURRENT, "assert!");
      await shown(page, ".inside-warning", "<b>on purpose</b>");
      await photograph(page, "inside-panic");
    });

    test("inside: a shake opens at the line where the game breaks", async () => {
      await chooseFromMore(page, "#shake");
      await shown(page, "#result", "found a bug");
      await idle(page);
      await shown(page, CURRENT, "assert!");
      await assertInSight(page, "#result h2");
      await photograph(page, "inside-shake");
    });

    test("inside: a finished game shows its own code, unless the solutions are hidden", async () => {
      const own = onDisk();
      const playFinished = async () => {
        await reader.read("lessons/15-cave-hop.html");
        await reader.press(await reader.lesson.$('button[data-action*="cave-hop-late"]'));
        await pausedAt(game, 66);
      };
      await playFinished();
      await shown(page, "#finished-editor .inside-line", "fn update");
      await shown(page, "#finished-tabs", "rabbit.rs");
      assert.ok((await page.$$("#finished-tabs .has-lights")).length > 1);
      assert.equal(await litLines(page), "");
      await page.focus(".inside-slider");
      const shownTab = () =>
        page.$eval('#finished-tabs [aria-pressed="true"]', (tab) => tab.textContent);
      for (let step = 0; step < 60 && (await shownTab()) !== "rabbit.rs"; step++) {
        await press(page, "ArrowDown");
      }
      assert.equal(await shownTab(), "rabbit.rs");
      await assertInSight(page, "#finished-editor .inside-current");
      await page.locator("#finished-tabs button::-p-text(main.rs)").click();
      await page.locator("#finished-tabs button::-p-text(rabbit.rs)").click();
      await photograph(page, "inside-tab");
      await assertInSight(page, "#finished-editor .inside-current");
      await page.type("#finished-editor .cm-content", "MARKER");
      assert.equal(await page.$("::-p-text(MARKER)"), null);
      await photograph(page, "inside-finished");
      await assertAccessible(page, "a finished game's code");
      await page.click("#back-to-my-code");
      await assertInSight(page, "#editor");
      assert.equal(onDisk(), own);

      await classroom.teacher.call("teacher/set", { hidesSolutions: "true" });
      await playFinished();
      await assertInSight(page, "#editor");
      assert.equal(await page.$("#finished-tabs button"), null);
      assert.deepEqual(reader.errors, []);
    });
  });
}
