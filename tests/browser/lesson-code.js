// Inside a frame, in the lessons: a finished game with its code beside it, and on a projector.

/** @import { Browser, Page, Viewport } from "puppeteer-core" */
/** @import { Classroom } from "./class.js" */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, test } from "node:test";
import { assertAccessible } from "./axe.js";
import { CHROMEBOOK, photograph, press } from "./pupil-page.js";
import { focused, gameIn, PHONE, pausedAt, played, ROOT, shown, Tab } from "./rig.js";

const BOUNCE = "lessons/01-smiley-bounce.html";
const BOUNCE_LINES = readFileSync(join(ROOT, "src/bin/smiley_bounce.rs"), "utf8").split(/\r?\n/);
const lineOf = (/** @type {string} */ code) =>
  1 + BOUNCE_LINES.findIndex((line) => line.includes(code));
const UPDATE = lineOf("fn update");
const TURN = lineOf("self.speed_y = -self.speed_y");
const LISTING = ".code-listing:not(.code-behind)";
const row = (/** @type {number} */ line) => `${LISTING} > :nth-child(${line})`;

/**
 * Waits until the code is lit for this frame, with no warning that the lights may be wrong.
 * @param {Page} page
 * @param {number | string} frame
 */
export async function litAt(page, frame) {
  await shown(page, ".inside-when", `after frame ${frame}`);
  assert.equal(await page.$eval(".inside-warning", (warning) => warning.textContent), "");
  assert.ok(await page.$(`${LISTING} .inside-line`));
}

/**
 * @param {Page} page
 * @param {string} selector
 */
function isInSight(page, selector) {
  return page.$eval(selector, (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [top + 4, top + height - 4].every((y) =>
      element.contains(document.elementFromPoint(left + width / 2, y)),
    );
  });
}

/** @param {Page} page */
function sizeOfLetters(page) {
  return page.$eval(LISTING, (code) => Number.parseFloat(getComputedStyle(code).fontSize));
}

/** @param {Page} page */
async function openPrediction(page) {
  await page.locator(`p.playable[data-action*='"showsCode":true'] > .play`).click();
  return gameIn(page);
}

/**
 * @param {Browser} browser
 * @param {URL} site Its front page, on the disk.
 * @param {Classroom} classroom
 */
export function lessonCode(browser, site, classroom) {
  describe("a finished game's code", () => {
    /** @type {Tab} */
    let tab;
    /** @type {(address: string, viewport?: Viewport) => Promise<Page>} */
    const open = async (address, viewport = CHROMEBOOK) => {
      tab = await Tab.open(browser, viewport);
      await tab.page.goto(new URL(address, site).href);
      return tab.page;
    };
    const hideSolutions = (/** @type {boolean} */ hides) =>
      classroom.teacher.call("teacher/set", { hidesSolutions: String(hides) });
    afterEach(async () => {
      await tab.page.close();
      await hideSolutions(false);
      assert.deepEqual(tab.errors, []);
    });

    test("code: a prediction opens lit beside its game, steps, and answers why", async () => {
      const page = await open(BOUNCE);
      const game = await openPrediction(page);
      await litAt(page, 99);
      for (const part of ["iframe", row(UPDATE), row(TURN), ".inside-next", ".inside-item"]) {
        assert.ok(await isInSight(page, part), part);
      }
      assert.ok(await page.$(`${row(UPDATE)} .code-keyword`));
      assert.equal(await page.$(`${row(TURN)}.inside-line`), null);
      await page.click(`${row(TURN)} button`);
      await shown(page, ".inside-answer", "never run");

      // The keys are no longer the game's.
      await press(page, "Period");
      await pausedAt(game, 100);
      assert.match(await shown(page, row(TURN), "-5"), /;5.+-5$/);
      await press(page, "ArrowUp");
      await press(page, "Enter");
      await page.waitForSelector(`${row(TURN - 1)}.inside-current`);
      await page.click(".inside-next");
      await page.waitForSelector(`${row(TURN)}.inside-current`);
      await photograph(page, "code beside a prediction");
      await assertAccessible(page, "a prediction");

      await page.click(".playable > .stop");
      await focused(page, ".play");
      assert.equal(await page.$(".with-code, .code-view"), null);
    });

    test("code: another game loads it only when asked, and has a tab for each file", async () => {
      const page = await open("lessons/15-cave-hop.html");
      await page.locator(".playable img + .play").click();
      const game = await gameIn(page);
      await press(page, "ArrowRight");
      await played(game);
      await shown(page, ".code-toggle", "Show the code");
      assert.ok(!tab.requests.some((request) => request.includes("/code/")));

      await page.click(".code-toggle");
      await shown(page, ".code-tab[aria-pressed=true]", "main.rs");
      const tabs = await page.$$eval(".code-tab", (all) => all.map((tab) => tab.textContent));
      assert.deepEqual(tabs.sort(), readdirSync(join(ROOT, "src/bin/cave_hop")).sort());
      await page.waitForSelector(`${LISTING} .inside-ran`);
      await page.click(".inside-next");
      await page.waitForSelector(".inside-current");
      for (
        let step = 0;
        step < 40 && !(await page.$(".code-behind + .code-listing .inside-current"));
        step++
      ) {
        await press(page, "ArrowDown");
      }
      assert.notEqual(await shown(page, ".code-tab[aria-pressed=true]", ".rs"), "main.rs");
      assert.ok(await isInSight(page, `${LISTING} .inside-current`));
      await photograph(page, "code of several files");

      await page.click(".code-toggle");
      await page.waitForSelector(".code-view", { hidden: true });
    });

    for (const isRefused of [false, true]) {
      const how = isRefused ? "that the browser refuses" : "from the browser";
      test(`code: a full screen ${how} has large letters, and follows a clicker`, async () => {
        const page = await open(BOUNCE);
        if (isRefused) {
          await page.evaluate(() => {
            Element.prototype.requestFullscreen = () => Promise.reject(new TypeError());
          });
        }
        const game = await openPrediction(page);
        await litAt(page, 99);
        await page.click(".code-project");
        if (!isRefused) await page.waitForFunction(() => document.fullscreenElement !== null);
        await focused(page, ".inside-next");
        const letters = await sizeOfLetters(page);
        assert.ok(letters >= 22);
        await press(page, "PageDown");
        await shown(page, ".inside-where", "Frame 99, step 1 ");
        await page.click("iframe");
        await focused(game, "#game-area, #game-area *");
        await press(page, "PageUp");
        await pausedAt(game, 98);
        await shown(page, ".inside-where", "Frame 98, step");
        await litAt(page, 98);
        await photograph(page, `code on a full screen ${how}`);
        await page.click(".code-larger");
        assert.ok((await sizeOfLetters(page)) > letters);
        assert.ok(await isInSight(page, ".inside-current"));
        if (isRefused) await assertAccessible(page, "a full screen");

        if (isRefused) await press(page, "Escape");
        else await page.evaluate(() => document.exitFullscreen());
        await focused(page, ".playable:not(.full-screen) .code-project");
        assert.equal(await page.$("[inert]"), null);
        assert.ok(await isInSight(page, "iframe"));
      });
    }

    test("code: it fits a phone", async () => {
      const page = await open(BOUNCE, PHONE);
      await openPrediction(page);
      await litAt(page, 99);
      await page.tap(".inside-next");
      await page.waitForSelector(`${row(UPDATE)}.inside-current`);
      await photograph(page, "code on a phone");
      assert.ok(await page.$eval(LISTING, (code) => code.scrollWidth <= code.clientWidth));
    });

    test("code: hidden solutions take it from a pupil, and the game plays on", async () => {
      const page = await open(`${classroom.address}/book/index.html`);
      await page.locator(".arcade .play").click();
      await page.locator(".code-toggle").click();
      await page.waitForSelector(`${LISTING} .inside-ran`);
      const file = "/book/games/code/smiley_bounce.js";
      assert.match((await classroom.get(file)).text, /ball_y/);

      await hideSolutions(true);
      await page.waitForFunction(() => !document.querySelector(".code-view, .code-tools"));
      await page.click("iframe");
      await press(page, "p");
      await played(await gameIn(page));
      assert.equal((await classroom.get(file)).text, "document.currentScript.data = null;\n");
      const pupil = await classroom.join("Curious");
      const asked = await pupil.send("teacher/finished-code", { name: "smiley_bounce" });
      assert.equal(asked.status, 401);

      await page.goto(`${classroom.address}/book/${BOUNCE}`);
      await pausedAt(await openPrediction(page), 99);
      assert.equal(await page.$(".with-code, .code-tools"), null);
    });

    test("code: the board puts a prediction on the projector while solutions are hidden", async () => {
      await hideSolutions(true);
      const board = await open(`${classroom.address}/teacher#${classroom.teacherKey}`);
      await board.click("#choose-prediction");
      const choice = await board.waitForSelector("#predictions button::-p-text(frame 139)");
      await photograph(board, "predictions on the board");
      await assertAccessible(board, "the list of predictions");
      await choice?.click();
      await litAt(board, 139);
      await press(board, "PageDown");
      await board.click(".inside-next", { count: 2 });
      await shown(board, ".inside-where", "step 3 ");
      await photograph(board, "a prediction on the projector");
      await assertAccessible(board, "a prediction on the projector");
      await board.click(".code-project");
      await focused(board, "#choose-prediction");
      assert.equal(await board.$("iframe"), null);
    });
  });
}
