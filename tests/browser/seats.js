// Joining, coming back and being removed, in the pages of `course serve`. The class is the released
// one, and its roll is lost. Each test carries on from the last.

/** @import { Browser, Page } from "puppeteer-core" */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Caller, Classroom } from "./class.js";
import { IS_FIREFOX, ROOT, SCRATCH, shown, Tab, write } from "./rig.js";

const CHROMEBOOK = { width: 1366, height: 625 };
const PROJECTOR = { width: 1280, height: 720 };
const CODE = "Rust-9б ü";
const ONE = "Test Pupil One";
const OWN_CODE = /[2-9A-Z]{4}-[2-9A-Z]{4}/;

/**
 * @param {Page} page
 * @param {string} words
 */
const answer = (page, words) => page.locator(`.question button::-p-text(${words})`).click();

/**
 * @param {Page} page
 * @param {string} name
 */
const photograph = async (page, name) => write(`screens/${name}.png`, await page.screenshot());

/** @param {Page} page */
function visibleText(page) {
  // biome-ignore lint/performance/useDomNodeTextContent: What can be seen is the point.
  return page.$eval("body", (body) => body.innerText);
}

/** @param {Browser} browser */
export function seats(browser) {
  describe("a served class's seats", { skip: IS_FIREFOX }, () => {
    /** @type {Classroom} */
    let room;
    /** @type {Page} */
    let board;
    /** @type {Page} */
    let page;
    /** @type {Tab[]} */
    const tabs = [];

    /** @param {string} path */
    async function device(path, viewport = CHROMEBOOK) {
      const tab = new Tab(await (await browser.createBrowserContext()).newPage());
      tabs.push(tab);
      await tab.page.setViewport(viewport);
      await tab.page.goto(room.address + path);
      return tab.page;
    }

    /** @param {string} name */
    async function typeName(name, button = "#join .main") {
      await page.locator("#code").fill("rust 9Б Ü");
      await page.locator("#name").fill(name);
      await page.click(button);
    }

    /** @param {string} name */
    async function clickRow(name) {
      await board.locator(`#pupils button::-p-text(${name})`).click();
      await shown(board, "#review-title", name);
    }

    before(async () => {
      cpSync(join(ROOT, "tests/release/ad3c3f9/class"), join(SCRATCH, "seats"), {
        recursive: true,
      });
      const start = { format: 1, code: CODE, teacherKey: "Ключ учителя + 9b & co" };
      write("seats/.class/roll.json", JSON.stringify(start).replace("}", ', "pupils": [{"fol'));
      room = await new Classroom("seats").ready;
      board = await device(`/teacher#${room.teacherKey}`, PROJECTOR);
    });
    after(async () => {
      await room.kill();
      for (const { page } of tabs) await page.browserContext().close();
    });

    test("seats: the board says what happened to the roll, and lets everyone back in", async () => {
      await shown(board, "#notices", `${ONE}, Test Pupil Two`);
      await photograph(board, "seats-notices");
      await board.click("#forget-notices");
      await board.waitForSelector("#notices", { hidden: true });

      page = await device(`/#${new URLSearchParams({ c: CODE }).toString().slice(2)}`);
      await page.waitForSelector("#name:focus");
      await page.keyboard.type(`${ONE}\n`);
      await shown(page, "#join-status", "ask your teacher to let you back in");
      await photograph(page, "seats-taken");
      await board.click("#let-everyone-in");
      await answer(board, "Let them in");
      await shown(board, "#coming-back", "For 10 more minutes");
      await typeName("Test Pupil On");
      await shown(page, "#join-status", "Nobody here has that name");
      await photograph(page, "seats-unknown");
      await typeName(ONE);
      await shown(page, "#welcome", `Welcome back, ${ONE}`);
      await shown(board, "#coming-back", `Not in yet: Test Pupil TwoCame in by name: ${ONE}`);
      await photograph(board, "seats-coming-back");
      await assert.rejects(room.join(ONE), /409 .*tell your teacher now/);
    });

    test("seats: the own code stays in sight until the pupil has it", async () => {
      await page.reload();
      assert.match(await shown(page, "#welcome-code", "-"), OWN_CODE);
      await page.waitForSelector("#editor .cm-content:focus");
      await photograph(page, "seats-welcome");
      await page.click("#welcome-done");
      await page.reload();
      await shown(page, "#who", ONE);
      assert.doesNotMatch(await visibleText(page), OWN_CODE);
    });

    test("seats: Remove names the pupil, and one click undoes it", async () => {
      await clickRow(ONE);
      await board.click("#remove");
      await shown(board, ".question", `Remove ${ONE}?`);
      await answer(board, "Remove");
      await shown(board, "#removed", `${ONE}They passed 1 exercise.`);
      await photograph(board, "seats-removed");
      await page.reload();
      await shown(page, "#join-status", "Ask your teacher to bring you back");
      await board.click(`[aria-label="Bring back ${ONE}"]`);
      await shown(board, "#pupils", ONE);
      await page.reload();
      await shown(page, "#menu", "test_game");
    });

    test("seats: a new pupil can join meanwhile, and a name can be corrected", async () => {
      await page.evaluate(() => localStorage.clear());
      await page.reload();
      await typeName("Ad`a <b>");
      await page.locator("#join-as-new").click();
      await shown(page, "#welcome", "You are new here, Ad`a <b>.");
      await board.click("#stop-letting-in");
      await board.locator("#forget-claims").click();
      await board.waitForSelector("#coming-back", { hidden: true });
      await assert.rejects(room.join("Test Pupil Two"), /409/);

      await clickRow("Ad");
      await board.click("#rename");
      await shown(board, ".question", "name of Ad`a <b>?");
      await board.locator(".question input").fill("Test Pupil Removed");
      await photograph(board, "seats-rename");
      await board.keyboard.press("Enter");
      await shown(board, "#pupils", "Test Pupil Removed");
      await board.waitForSelector("dialog[open]", { hidden: true });
    });

    test("seats: one whom the release removed comes back, and the projector shows no code", async () => {
      await board.click("#hide-names");
      await board.click('[aria-label="Bring back Removed pupil 1"]');
      const words = await shown(board, ".question", "Their name has a number");
      assert.doesNotMatch(await visibleText(board), OWN_CODE);
      assert.doesNotMatch(await board.content(), /Test Pupil/);
      await board.click(".question summary");
      await photograph(board, "seats-code");
      await answer(board, "Done");
      const own = words.match(OWN_CODE)?.[0] ?? "";
      const { key } = await new Caller(room, "").call("join", { code: CODE, name: "Me", own });
      const { name, id } = await new Caller(room, key).call("standing");
      assert.deepEqual([name, id], ["Test Pupil Removed (2)", "Test-Pupil-Removed"]);

      await board.evaluate(() => {
        window.print = () => {};
      });
      await board.click("#print-codes");
      await answer(board, "Print");
      await board.waitForSelector("#code-sheet");
      assert.doesNotMatch(await visibleText(board), OWN_CODE);
      await board.emulateMediaType("print");
      assert.match(
        await visibleText(board),
        new RegExp(`Removed \\(2\\)\\s+Your own code:\\s+${own}`),
      );
      await photograph(board, "seats-sheet");
      assert.deepEqual(
        tabs.flatMap((tab) => tab.errors),
        [],
      );
    });

    test("seats: a seat that a classmate takes signs its owner out, and one in use is not open", async () => {
      const owner = await room.join("Owner");
      const worker = await room.join("Worker");
      await room.teacher.call("teacher/let-everyone-in");
      await worker.call("standing");
      await assert.rejects(room.join("Worker"), /409/);
      await room.join("Owner");
      await assert.rejects(owner.call("standing"), /401 .*tell your teacher/);
      const { seating } = await room.teacher.call("teacher/board");
      assert.deepEqual(seating.comingBack.claimed, ["Owner"]);
    });
  });
}
