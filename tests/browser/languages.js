// The pupil's page in other languages. It looks for each one's letters, and for no translation's words.

/** @import { Browser, Page } from "puppeteer-core" */
/** @import { Part } from "../../web/class/types" */
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { assertAccessible } from "./axe.js";
import { Caller, Classroom, FIRST, OwnPage, wholeBook } from "./class.js";
import {
  boxOf,
  CHROMEBOOK,
  gameOf,
  idle,
  newPupil,
  openProgram,
  photograph,
  press,
} from "./pupil-page.js";
import { IS_FIREFOX, PHONE, shown, Tab, write } from "./rig.js";

/** A letter that only this language has. */
const SCRIPTS = { vi: /[ăđơưạ-ỹ]/, ko: /\p{Script=Hangul}/u, ar: /\p{Script=Arabic}/u };
const MARKS = /[\u2066-\u2069]/;
const PADDLE = "pong1_paddle";
const WITH_BUTTONS = ["rain_nearest", "rain_hits", "rain_bumps"];

/**
 * Waits until the page is in this language, with its program open.
 * @param {Page} page
 * @param {string} code
 */
async function workingIn(page, code) {
  await page.waitForSelector(`html[data-language=${code}] #tabs button`);
  await idle(page);
}

/**
 * @param {Page} page
 * @param {string} code
 */
async function chooseLanguage(page, code) {
  await page.click("#language");
  await page.locator(`#languages [value=${code}]`).click();
  await workingIn(page, code);
}

/**
 * @param {Page} page
 * @param {string} selector
 */
function textOf(page, selector) {
  return page.$eval(selector, (element) => element.textContent);
}

/** @param {Page} page The lesson's address, and the anchor of its first heading in sight. */
async function placeInLesson(page) {
  const lesson = await (await page.waitForSelector("#lesson"))?.contentFrame();
  await lesson?.waitForFunction(() => scrollY > 0);
  return lesson?.evaluate(() => {
    const headings = [...document.querySelectorAll("main h2")];
    const inSight = headings.find((heading) => heading.getBoundingClientRect().bottom > 0);
    return `${location.pathname}#${inSight?.id}`;
  });
}

/** @param {string} folder The text of each file in it, by its path. */
function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((file) => join(file.parentPath, file.name));
  return paths.map((path) => `${path}\n${readFileSync(path, "utf8")}`).join("\n");
}

/** @param {Browser} browser */
export function languages(browser) {
  describe("languages", { skip: IS_FIREFOX }, () => {
    /** @type {Classroom} */
    let classroom;
    /** @type {Tab[]} */
    const tabs = [];

    /**
     * @param {string} name
     * @param {string} language
     */
    const joinIn = async (name, language) =>
      Object.assign(await classroom.join(name), { language });

    /** @param {string[]} wanted What its browser asks for. */
    async function newDevice(wanted = ["en-GB"]) {
      const tab = new Tab(await (await browser.createBrowserContext()).newPage());
      tabs.push(tab);
      await tab.page.setViewport(CHROMEBOOK);
      const session = await tab.page.createCDPSession();
      const userAgent = await browser.userAgent();
      await session.send("Emulation.setUserAgentOverride", {
        userAgent,
        acceptLanguage: wanted.join(),
      });
      return tab.page;
    }

    before(async () => {
      classroom = await new Classroom("languages").ready;
    });
    after(async () => {
      for (const { page } of tabs) await page.browserContext().close();
      await classroom.kill();
      assert.deepEqual(
        tabs.flatMap(({ errors }) => errors),
        [],
      );
    });

    test("languages: one mistake is the same on the board, and files are the same", async () => {
      const [english, arabic] = [await joinIn("Eve", "en"), await joinIn("Amal", "ar")];
      const stop = { name: FIRST, cause: "error", place: "" };
      /** @type {((pupil: Caller) => Promise<unknown>)[]} */
      const mistakes = [
        async (pupil) => {
          await pupil.call("open", { name: PADDLE });
          return (await pupil.call("check", { name: PADDLE })).verdict.rows;
        },
        async (pupil) => {
          await pupil.edit(FIRST, (text) => text.replace("speed_x: 5.0", "speed_x: 5"));
          return (await pupil.call("run", { name: FIRST })).problems[0]?.tip;
        },
        async (pupil) => {
          await pupil.edit(FIRST, (text) => text.replace("speed_x: 5", "speed_x: 5.0 × 2.0"));
          return (await pupil.call("run", { name: FIRST })).problems[0]?.remark;
        },
        async (pupil) => {
          // It stands for a game's error, which is in the language of its page.
          const said = (await pupil.send("hint", { name: "none" })).text;
          await pupil.call("stopped", stop, `error: ${said}`);
          return said;
        },
      ];
      for (const mistake of mistakes) {
        const [, told] = await Promise.all([mistake(english), mistake(arabic)]);
        assert.match(JSON.stringify(told), SCRIPTS.ar);
        const { pupils } = await classroom.teacher.call("teacher/board");
        const [one, other] = pupils.map(({ trouble }) => [trouble?.cause, trouble?.message]);
        assert.ok(one?.[0]);
        assert.deepEqual(other, one);
      }

      // The same text in another language is not told in the words of the last build.
      arabic.language = "ko";
      assert.match(
        (await arabic.call("run", { name: FIRST })).problems[0]?.remark ?? "",
        SCRIPTS.ko,
      );
      arabic.language = "ar";
      await arabic.call("new", { name: "mine" });
      await arabic.call("add-file", { name: "mine", file: "enemy" });
      await arabic.call("reset", { name: FIRST });
      assert.doesNotMatch(filesIn(classroom.folder), SCRIPTS.ar);
      assert.equal((await arabic.send("choose-language", { code: "../ar" })).status, 400);
    });

    test("languages: a task and its hints have the same buttons in every language", async () => {
      const pupil = await classroom.join("Reader");
      /** @type {(name: string, language: string) => Promise<Part[]>} */
      const partsOf = async (name, language) => {
        pupil.language = language;
        const { exercise } = await pupil.call("open", { name });
        return [exercise?.task ?? [], exercise?.hints ?? []].flat(2);
      };
      const actionsOf = (/** @type {Part[]} */ parts) =>
        new Set(parts.flatMap((part) => (typeof part === "string" ? [] : [part.action])));
      for (const name of WITH_BUTTONS) {
        while (!(await pupil.call("hint", { name })).isLast);
        const inEnglish = actionsOf(await partsOf(name, "en"));
        assert.ok(inEnglish.size > 0, name);
        for (const [language, script] of Object.entries(SCRIPTS)) {
          const parts = await partsOf(name, language);
          assert.match(JSON.stringify(parts), script, name);
          assert.deepEqual(actionsOf(parts), inEnglish, `${name} in ${language}`);
        }
      }
    });

    test("languages: what is hidden in English is hidden in a translation", async () => {
      const countAnswers = async () => {
        const book = await wholeBook(classroom, "/book/ar");
        assert.match(book.get("/book/ar/lessons/01-smiley-bounce.html"), SCRIPTS.ar);
        assert.doesNotMatch([...book.keys()].join(), /teacher/);
        return [...book.values()].filter((text) => text.includes('class="answer"')).length;
      };
      assert.ok((await countAnswers()) > 5);
      await classroom.teacher.call("teacher/set", { hidesSolutions: "true" });
      assert.equal(await countAnswers(), 0);
      assert.equal((await classroom.get("/book/ar/games/code/smiley_bounce.js")).status, 404);
      await classroom.teacher.call("teacher/set", { hidesSolutions: "false" });
    });

    test("languages: an offer comes once, and a choice belongs to the pupil", async () => {
      const page = await newDevice(["fr-FR", "ko-KR", "en"]);
      await page.goto(`${classroom.address}/#${classroom.code}`);
      await page.waitForSelector("#language-offer");
      assert.match(await textOf(page, "#language-offer"), SCRIPTS.ko);
      await shown(page, "#join", "Your name");
      await page.type("#name", "Min");
      await photograph(page, "language-offer");
      await page.click("#language-offer .main");
      await page.waitForSelector("html[lang=ko] #join-languages button");
      await photograph(page, "language-join");
      await assertAccessible(page, "the join form in Korean");
      await page.click("#join .main");
      await workingIn(page, "ko");
      assert.equal(await textOf(page, "#who"), "Min");
      const ownCode = await textOf(page, "#own-code");

      await page.click("#my-work");
      await page.click("#leave");
      await page.locator(".question button").click();
      await page.waitForSelector("html[data-language=en] #join-languages button");
      assert.equal(await page.$("#language-offer"), null);

      const inArabicDigits = (/** @type {string} */ code) =>
        code.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩".charAt(Number(digit)));
      await page.type("#code", inArabicDigits(classroom.code));
      await page.type("#name", "Min");
      await page.type("#own", `${inArabicDigits(ownCode)}\n`);
      await workingIn(page, "ko");
    });

    test("languages: a change keeps the text and the place, and Arabic is mirrored", async () => {
      const tab = await newPupil(browser, classroom, "Nour");
      tabs.push(tab);
      const { page } = tab;
      await openProgram(page, PADDLE);
      const lesson = await (await page.$("#lesson"))?.contentFrame();
      await lesson?.waitForFunction(
        () => location.href.includes("pong1") && document.readyState === "complete",
      );
      await lesson?.evaluate(() => document.querySelectorAll("main h2")[3]?.scrollIntoView());
      const place = await placeInLesson(page);
      await page.focus("#editor .cm-content");
      await press(page, "Control+End");
      await page.keyboard.type("// typed last");
      await chooseLanguage(page, "ar");
      assert.equal(await placeInLesson(page), place?.replace("/book/", "/book/ar/"));
      assert.match(filesIn(join(classroom.folder, "pupils/Nour/src")), /\/\/ typed last/);
      assert.equal(await textOf(page, "#tabs"), `${PADDLE}.rs`);
      for (const part of ["#menu", "#title", "#task", "#buttons"]) {
        assert.match(await textOf(page, part), SCRIPTS.ar, part);
      }

      const [view, code] = [await boxOf(page, "#view-side"), await boxOf(page, "#editor")];
      assert.ok(code.right <= view.left);
      assert.ok((await boxOf(page, "#editor .cm-gutters")).left < code.left + 5);
      await page.mouse.move(view.left - 2, 300);
      await page.mouse.down();
      await page.mouse.move(view.left + 100, 300);
      await page.mouse.up();
      const dragged = (await boxOf(page, "#view-side")).left;
      assert.ok(Math.abs(dragged - (view.left + 100)) < 5);
      await page.focus("#side-splitter");
      await page.keyboard.press("ArrowLeft");
      assert.ok((await boxOf(page, "#view-side")).left < dragged);
      await page.keyboard.press("Enter");

      assert.match(await textOf(page, "#task"), MARKS);
      await page.evaluate(() =>
        getSelection()?.selectAllChildren(document.querySelector("#task") ?? document),
      );
      await press(page, "Control+c");
      await page.click("#my-work");
      await page.focus("#new-name");
      await press(page, "Control+v");
      const pasted = await page.$eval("input#new-name", (field) => field.value);
      assert.match(pasted, SCRIPTS.ar);
      assert.doesNotMatch(pasted, MARKS);
      await page.keyboard.press("Escape");

      await page.click("#check");
      await page.waitForSelector("#result .facts");
      await gameOf(page);
      assert.match(await textOf(page, "#result .facts"), SCRIPTS.ar);
      await photograph(page, "language-check");
      await assertAccessible(page, "a failed check in Arabic");

      await page.focus("#editor .cm-content");
      await page.keyboard.type("\nframe.hel");
      assert.match(await shown(page, ".cm-completionInfo", ""), SCRIPTS.ar);
      await page.setViewport({ width: PHONE.width, height: PHONE.height });
      await photograph(page, "language-phone");
    });

    test("languages: the teacher's choice is for those who have made none", async () => {
      const [follower, chooser] = [await classroom.join("Fay"), await classroom.join("Chi")];
      await chooser.call("choose-language", { code: "en" });
      const board = await newDevice();
      await board.goto(`${classroom.address}/teacher#${classroom.teacherKey}`);
      await board.waitForSelector("#class-language:enabled");
      await board.select("#class-language", "vi");
      await shown(board, "#status", "It is saved.");
      await classroom.kill();
      classroom = await new Classroom("languages").ready;

      const languageOf = async (/** @type {Caller} */ { key }) =>
        (await new Caller(classroom, key).call("standing")).language;
      assert.equal(await languageOf(follower), "vi");
      assert.equal(await languageOf(chooser), "en");
      assert.match((await classroom.get("/")).text, /<html lang="vi"/);
      assert.match((await classroom.get("/teacher")).text, /<html lang="en-GB"/);
    });

    test("languages: alone, the page and the terminal share one choice", async () => {
      write("own-language/language.txt", "vi\n");
      const server = await new OwnPage("own-language", "0").ready;
      try {
        const page = await newDevice();
        await page.goto(server.link);
        await workingIn(page, "vi");
        assert.match(server.output, SCRIPTS.vi);
        const gameWords = join(server.folder, ".game-words");
        assert.match(readFileSync(gameWords, "utf8"), SCRIPTS.vi);

        await new Caller(server, server.key).call("choose-language", { code: "en" });
        await workingIn(page, "en");
        assert.equal(readFileSync(join(server.folder, "language.txt"), "utf8"), "en\n");
        assert.ok(!existsSync(gameWords));
      } finally {
        await server.kill();
      }
    });
  });
}
