// The book as a site: its search, and its use by keyboard and on a phone.

/** @import { Browser, Page } from "puppeteer-core" */
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible } from "./axe.js";
import { course, gameIn, PHONE, Tab, write } from "./rig.js";
import { siteLanguages } from "./site-languages.js";

/** A query, and the lesson and step that must come first. */
const TAUGHT = [
  ["Vec", "04-smiley-pop.html#step-1-a-list-of-smileys"],
  ["Vec<Smiley>", "04-smiley-pop.html#step-1-a-list-of-smileys"],
  ["Vec2", "14-comets.html#what-changed"],
  ["Option", "04-smiley-pop.html#when-there-may-be-nothing"],
  ["Some(x)", "04-smiley-pop.html#when-there-may-be-nothing"],
  ["match", "05-keep.html#step-2-walk"],
  ["if", "01-smiley-bounce.html#step-3-bounce"],
  ["if let", "04-smiley-pop.html#when-there-may-be-nothing"],
  ["else", "03-smiley-pong2.html#step-1-game-over"],
  ["for", "04-smiley-pop.html#step-1-a-list-of-smileys"],
  ["as", "04-smiley-pop.html#step-2-make-them-with-the-mouse"],
  ["enum", "06-snake-basic.html#step-1-move"],
  ["Self", "01-smiley-bounce.html#the-beginning"],
  ["?", "07-bare-sdl.html#things-that-can-fail"],
  ["what does ? do", "07-bare-sdl.html#things-that-can-fail"],
  ["&mut", "01-smiley-bounce.html#step-2-move-it"],
  ["&&", "02-smiley-pong1.html#step-3-hit-the-ball"],
  ["||", "01-smiley-bounce.html#step-3-bounce"],
  ["=>", "05-keep.html#step-2-walk"],
  ["..=", "15-cave-hop.html#step-7-tune-the-jump"],
  ["%", "08-snake.html#go-further-wrap-around"],
  ["format!", "02-smiley-pong1.html#step-4-show-the-score"],
  ["#[derive(Clone)]", "06-snake-basic.html#what-changed"],
  [".push(40);", "04-smiley-pop.html#step-1-a-list-of-smileys"],
  ["what is a slice?", "06-snake-basic.html#step-4-hit-a-wall-or-yourself"],
  ["frame.held", "02-smiley-pong1.html#go-further-the-keyboard"],
  ["screen.picture", "01-smiley-bounce.html#step-1-draw-a-picture"],
  ["frame.play()", "01-smiley-bounce.html#go-further-a-sound"],
  ["frame.random", "04-smiley-pop.html#step-2-make-them-with-the-mouse"],
  ["new", "01-smiley-bounce.html#the-beginning"],
  ["overlaps", "05-keep.html#step-3-stop-at-walls"],
  ["Key::Left", "02-smiley-pong1.html#go-further-the-keyboard"],
  ["screen.polygon", "reference.html#shapes"],
];
const ONE_OF_EACH_KIND = ["index.html", "lessons/03-smiley-pong2.html", "search.html?q=Vec"];

/** @param {Page} page The first words of each table that has a part out of sight. */
function tablesOutOfSight(page) {
  return page.evaluate(async () => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const tables = [...document.querySelectorAll("main table")];
    const isCut = (/** @type {Element} */ table) =>
      table.getBoundingClientRect().width > (table.parentElement?.clientWidth ?? 0) + 1;
    return tables.filter(isCut).map((table) => table.textContent.slice(0, 40));
  });
}

/** @param {Browser} browser */
export function site(browser) {
  describe("the site", () => {
    /** @type {Tab} */
    let tab;
    /** @type {URL} */
    let top;
    const open = async (/** @type {string} */ path) => {
      await tab.page.goto(new URL(path, top).href);
      return tab.page;
    };
    before(async () => {
      top = pathToFileURL((await course("site")).stdout.trim());
      tab = await Tab.open(browser, { width: 1366, height: 625 });
    });
    after(() => tab.page.close());

    test("site: a search leads first to where the thing is taught", async () => {
      const page = await open("search.html");
      const found = [];
      for (const [query = ""] of TAUGHT) {
        await page.$eval("main input", (box) => box.select());
        await page.keyboard.sendCharacter(query);
        const first = await page.$eval("#results a", (link) => link.getAttribute("href"));
        found.push([query, first?.replace("lessons/", "")]);
      }
      assert.deepEqual(found, TAUGHT);
    });

    test("site: the first presses of Tab offer the text and the contents, with a ring", async () => {
      for (const [presses, part] of /** @type {const} */ ([
        [1, "main"],
        [2, ".contents"],
      ])) {
        const page = await open("lessons/02-smiley-pong1.html");
        for (let count = 0; count < presses; count++) await page.keyboard.press("Tab");
        assert.ok(await page.$eval(".skip:focus", (link) => link.getBoundingClientRect().top >= 0));
        await page.keyboard.press("Enter");
        await page.keyboard.press("Tab");
        const ring = await page.$eval(`${part} :focus`, (it) => getComputedStyle(it).outlineWidth);
        assert.equal(ring, "3px");
        await page.goto("about:blank");
      }
    });

    siteLanguages(browser, open, (path) => new URL(path, top).href);

    test("site: on a phone, every column is in sight, and nothing lies across a game", async () => {
      await tab.page.setViewport(PHONE);
      for (const path of ["lessons/15-cave-hop.html", "lessons/reference.html"]) {
        assert.deepEqual(await tablesOutOfSight(await open(path)), [], path);
      }
      const page = await open("lessons/02-smiley-pong1.html");
      await page.locator(".playable img + .play").click();
      await gameIn(page);
      write("screens/site-phone-game.png", await page.screenshot());
      const isUncovered = await page.$eval("iframe", (game) => {
        const { top, bottom, left } = game.getBoundingClientRect();
        return [top + 9, bottom - 9].every((y) => document.elementFromPoint(left + 20, y) === game);
      });
      assert.ok(isUncovered);
    });

    test("site: axe-core finds nothing serious", async () => {
      for (const path of ONE_OF_EACH_KIND) await assertAccessible(await open(path), path);
      assert.deepEqual(tab.errors, []);
    });
  });
}
