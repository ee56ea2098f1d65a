// A lesson's game in the language of its page.

/** @import { Browser, Frame, Page } from "puppeteer-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { course, gameIn, pausedAt, run, SCRATCH, shown, Tab, toolsDrawn, write } from "./rig.js";

const LESSON = "lessons/01-smiley-bounce.html";
const ARABIC = /\p{Script=Arabic}/u;
/** A letter of Unicode's newest Chinese, which no usual font has. */
const LETTER_OF_NO_FONT = "\u{323af}";

/** @param {Page} page Opens the lesson's prediction, which is paused and has its code beside it. */
async function openPrediction(page) {
  await page.locator(`p.playable[data-action*='"--pause-at","99"'] > .play`).click();
  const game = await gameIn(page);
  await pausedAt(game, 99);
  await page.waitForSelector(".with-code .code-listing");
  return game;
}

/** @param {Frame} game Gives the pixels of its help. The inspector is shut, since it shows times. */
async function helpOf(game) {
  await game.click("#inspector");
  await game.waitForFunction(() => !arcade.status.inspector);
  await toolsDrawn(game);
  const pixels = () => game.$eval("canvas", (canvas) => canvas.toDataURL());
  const before = await pixels();
  await game.click("[data-tool=h]");
  const hasChanged = (/** @type {string} */ before) =>
    document.querySelector("canvas")?.toDataURL() !== before;
  await game.waitForFunction(hasChanged, {}, before);
  return pixels();
}

/** @param {Frame} game */
const helpButtonName = (game) => game.$eval("[data-tool=h]", (button) => button.ariaLabel ?? "");

/** @param {Browser} browser */
export function gameLanguages(browser) {
  describe("a game in another language", () => {
    /** @type {Tab} */
    let tab;
    /** @type {URL} */
    let top;
    const open = async (/** @type {string} */ path) => {
      await tab?.page.close();
      tab = await Tab.open(browser, { width: 1366, height: 625 });
      await tab.page.goto(new URL(path, top).href);
      return tab.page;
    };
    before(async () => {
      top = pathToFileURL((await course("site")).stdout.trim());
    });
    afterEach(() => assert.deepEqual(tab?.errors ?? [], []));

    test("game languages: the front page's games have its titles, pages and pictures", async () => {
      const page = await open("vi/index.html");
      await page.waitForSelector(".arcade .play");
      const { title, address, picture } = await page.$eval(".arcade figure", (figure) => ({
        title: figure.querySelector("a")?.textContent,
        address: figure.querySelector("a")?.href,
        picture: figure.querySelector("img")?.src,
      }));
      assert.equal(address, new URL(`vi/${LESSON}`, top).href);
      assert.ok(picture?.startsWith(new URL("vi/lessons/pictures/", top).href));
      assert.equal(title, await page.$eval(`.contents [href$="${LESSON}"]`, (a) => a.textContent));
    });

    test("game languages: the player follows an Arabic page, or is English with no font", async () => {
      let page = await open(`ar/${LESSON}`);
      // The test must not depend on this machine's fonts, so the game's words need none of them.
      const withWords = (/** @type {string} */ words) =>
        page.evaluate((words) => {
          Reflect.get(window, "courseLanguage").ofGames = `ar\x1f\x1equit\x1f${words}`;
        }, words);
      await withWords("stop");
      let game = await openPrediction(page);
      assert.match(await helpButtonName(game), ARABIC);
      const leftOf = (/** @type {string} */ selector) =>
        game.$eval(selector, (element) => element.getBoundingClientRect().left);
      assert.ok((await leftOf("[data-tool=comma]")) < (await leftOf("[data-tool=period]")));
      const [left = -1, right = -1] = await page.$eval(".with-code", (box) => {
        const { left, right } = box.getBoundingClientRect();
        return [left, document.documentElement.clientWidth - right];
      });
      assert.ok(left >= 0 && Math.abs(left - right) <= 1, `margins of ${left} and ${right}`);
      const translatedHelp = await helpOf(game);
      await game.evaluate(() => arcade.play({ flags: ["--seeed"] }));
      assert.match(await shown(game, "#report[dir=rtl]", "--seeed"), ARABIC);

      page = await open(`ar/${LESSON}`);
      await withWords(LETTER_OF_NO_FONT);
      game = await openPrediction(page);
      assert.equal(await helpButtonName(game), "Help (H)");
      const helpWithNoFont = await helpOf(game);
      assert.ok(helpWithNoFont !== translatedHelp);

      page = await open(`ar/${LESSON}`);
      await withWords("quit");
      assert.ok(helpWithNoFont === (await helpOf(await openPrediction(page))));
      await page.close();
    });

    test("game languages: a shared page is the same whoever makes it", async () => {
      const pageBy = async (/** @type {string} */ code) => {
        write(`${code}/language.txt`, code);
        await run("course", ["--work", code, "share", "smiley_bounce", "--web"]);
        return readFileSync(join(SCRATCH, "smiley_bounce.html"), "utf8");
      };
      assert.ok((await pageBy("ko")) === (await pageBy("en")));
    });
  });
}
