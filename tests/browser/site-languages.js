// The site in other languages: its menu, its direction and its search.

/** @import { Browser, Page } from "puppeteer-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import { Tab, write } from "./rig.js";

const LESSON = "lessons/01-smiley-bounce.html";
/** A language, the step that must come first, and the ways in which people ask for it. */
const SEARCHES = [
  ["vi", "04-smiley-pop.html#step-1-a-list-of-smileys", "mượn", "muon", "MƯỢN".normalize("NFD")],
  ["vi", "01-smiley-bounce.html#step-1-draw-a-picture", "đối số", "doi so", "argument"],
  ["ko", "01-smiley-bounce.html#step-3-bounce", "상수", "상수를", "constant"],
  ["ko", "00-start.html#stop-time", "일시정지"],
  ["ar", "01-smiley-bounce.html#step-3-bounce", "ثابت", "الثابت", "ثَابِت"],
];
const EXAMPLES = new URL("../../src/values/direction-examples.txt", import.meta.url);
const DIRECTION = new URL("../../web/common/direction.js", import.meta.url);

/**
 * How far from the left each of some texts is drawn, in the first element that has them all.
 * @param {Page} page
 * @param {string} selector
 * @param {string[]} texts
 */
function placesOf(page, selector, texts) {
  return page.$$eval(
    selector,
    (elements, texts) => {
      const node = elements.find((one) => texts.every((text) => one.textContent.includes(text)));
      return texts.map((text) => {
        const range = document.createRange();
        const start = node?.textContent.indexOf(text) ?? 0;
        range.setStart(/** @type {Node} */ (node?.firstChild), start);
        range.setEnd(/** @type {Node} */ (node?.firstChild), start + text.length);
        return range.getBoundingClientRect().left;
      });
    },
    texts,
  );
}

/**
 * @param {Browser} browser
 * @param {(path: string) => Promise<Page>} open Opens a page of the site.
 * @param {(path: string) => string} addressOf
 */
export function siteLanguages(browser, open, addressOf) {
  test("site languages: the menu leads to the same lesson, and each front page warns", async () => {
    const page = await open(LESSON);
    const anchors = () => page.$$eval("main :is(h1, h2, h3)", (all) => all.map(({ id }) => id));
    const englishAnchors = await anchors();
    for (const code of ["vi", "ko", "ar"]) {
      await Promise.all([page.waitForNavigation(), page.click(`.languages [lang="${code}"]`)]);
      assert.equal(page.url(), addressOf(`${code}/${LESSON}`));
      assert.equal(await page.$eval("html", (html) => html.lang), code);
      assert.deepEqual(await anchors(), englishAnchors);
      assert.equal(await page.$("main [lang=en]"), null);
      assert.doesNotMatch(await page.$eval("main", (main) => main.textContent), /Try this/);
      assert.notEqual(await page.$eval(".listing button", (copy) => copy.textContent), "Copy");
      write(`screens/site-${code}.png`, await page.screenshot());
    }
    await assertAccessible(page, "an Arabic lesson");
    for (const code of ["vi", "ko", "ar"]) {
      await open(`${code}/index.html`);
      const warning = await page.$eval("main blockquote", (quote) => quote.innerHTML);
      assert.match(warning, new RegExp(`po/${code}\\.po[^]*docs/translating\\.html`));
    }
  });

  test("site languages: Arabic runs from the right, but numbers, code and English do not", async () => {
    const page = await open(`ar/${LESSON}`);
    const directionOf = (/** @type {string} */ selector) =>
      page.$eval(selector, (element) => getComputedStyle(element).direction);
    assert.equal(await directionOf("main h1"), "rtl");
    assert.equal(await directionOf("main pre"), "ltr");
    await page.$$eval("details", (folds) => folds.map((fold) => fold.setAttribute("open", "")));
    for (const texts of [
      ["400", "300"],
      ["-", "5"],
    ]) {
      const [first = 0, second = 0] = await placesOf(page, "main bdi", texts);
      assert.ok(first < second, texts.join());
    }
    await open("ar/lessons/14-comets.html");
    assert.equal(await directionOf("main h1"), "ltr");
  });

  test("site languages: a page marks directions as the tool does", async () => {
    const { withDirectionMarks } = await import(DIRECTION.href);
    for (const example of readFileSync(EXAMPLES, "utf8").trim().split("\n")) {
      const expected = example.replaceAll("‹", "\u2066").replaceAll("›", "\u2069");
      assert.equal(withDirectionMarks(example.replace(/[‹›]/g, "")), expected);
    }
  });

  test("site languages: a search finds each script, with or without marks", async () => {
    for (const [code, place, ...queries] of SEARCHES) {
      const page = await open(`${code}/search.html`);
      for (const query of queries) {
        await page.$eval("main input", (box) => box.select());
        await page.keyboard.sendCharacter(query);
        const first = await page.$eval("#results a", (link) => link.getAttribute("href"));
        assert.equal(first, `lessons/${place}`, query);
        assert.ok(await page.$("#results mark"), query);
      }
    }
  });

  test("site languages: the browser's language is offered once, and the page stays English", async () => {
    const { page } = await Tab.open(browser, { width: 1366, height: 768 });
    await page.evaluateOnNewDocument(() => {
      Object.defineProperty(navigator, "languages", { value: ["fr", "ko-KR", "en"] });
    });
    await page.goto(addressOf(LESSON));
    const offered = await page.$eval(".language-offer a", (link) => link.href);
    assert.equal(offered, addressOf(`ko/${LESSON}`));
    assert.equal(await page.$eval("html", (html) => html.lang), "en-GB");
    await page.reload();
    assert.equal(await page.$(".language-offer"), null);
    await page.close();
  });
}
