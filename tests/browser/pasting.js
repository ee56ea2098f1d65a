// Code that is pasted or dropped into the pupil's page, with characters that are not Rust's.

/** @import { Browser, Page } from "puppeteer-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { oddCharacters, tableOf } from "../../web/class/odd-characters.js";
import { assertAccessible } from "./axe.js";
import { Classroom } from "./class.js";
import { assertInSight, boxOf, newPupil, photograph, press } from "./pupil-page.js";
import { ROOT, shown } from "./rig.js";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

/** @param {Browser} browser */
export function pasting(browser) {
  test("paste: the page mends the same characters as the tool", () => {
    const table = tableOf(readJson("web/class/characters.json"));
    for (const [typed, meant = typed] of readJson("tests/browser/pasted-texts.json")) {
      let text = typed;
      for (const { from, to, insert } of oddCharacters(typed, table).reverse()) {
        text = text.slice(0, from) + insert + text.slice(to);
      }
      assert.equal(text, meant);
    }
  });

  describe("pasting into the pupil's page", () => {
    /** @type {Classroom} */
    let classroom;
    /** @type {import("./rig.js").Tab} */
    let tab;
    /** @type {Page} */
    let page;
    before(async () => {
      classroom = await new Classroom("pasting").ready;
      tab = await newPupil(browser, classroom, "Ada");
      page = tab.page;
    });
    after(async () => {
      await page.browserContext().close();
      await classroom.kill();
      assert.deepEqual(tab.errors, []);
    });

    const code = () =>
      page.$$eval("#editor .cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));
    /** @param {string} text It takes the place of all the code, as if it were typed. */
    const startWith = async (text) => {
      await page.focus("#editor .cm-content");
      await press(page, "Control+KeyA");
      await press(page, "Backspace");
      if (text) await page.keyboard.sendCharacter(text);
    };
    /** @param {string} text It goes through the real clipboard. */
    const paste = async (text) => {
      await page.evaluate((text) => {
        const fill = (/** @type {ClipboardEvent} */ event) => {
          event.clipboardData?.setData("text/plain", text);
          event.preventDefault();
          event.stopPropagation();
        };
        addEventListener("copy", fill, { once: true, capture: true });
      }, text);
      await press(page, "Control+KeyC");
      await press(page, "Control+KeyV");
    };

    test("paste: code is mended and saved, and one Undo gives the text as it was pasted", async () => {
      const pasted = "let\u00a0a = f(“1 – 2”, \u0663 – 1); // – ok";
      const mended = 'let a = f("1 – 2", 3 - 1); // – ok';
      await startWith("");
      await paste(pasted);
      const names = "no-break space, curly quotation mark, Arabic digit, long dash";
      await shown(page, ".paste-note", `5 pasted characters that are wrong in Rust (${names}).`);
      assert.equal(await code(), mended);
      await shown(page, "#saved", "Saved");
      const file = join(classroom.folder, "pupils/Ada/src/bin/start_speed.rs");
      assert.equal(readFileSync(file, "utf8"), mended);
      await assertInSight(page, ".paste-note");
      await assertAccessible(page, "the note about a paste");
      await photograph(page, "paste-note");

      await press(page, "Control+KeyZ");
      assert.equal(await code(), pasted);
      assert.equal(await page.$(".paste-note"), null);
    });

    test("paste: a string, a comment, old code and the file's own names stay as they are", async () => {
      for (const [start, end] of [
        ['f(1 – 2, "', '");'],
        ["f(“", "”);"],
        ["/* ", " */"],
        ["// ", ""],
      ]) {
        await startWith(`${start}${end}`);
        for (const _ of end ?? "") await press(page, "ArrowLeft");
        await paste("a – b…");
        assert.equal(await code(), `${start}a – b…${end}`);
      }
      await startWith("let x\u0663 = 1; ");
      await paste("f(x\u0663)；");
      assert.equal(await code(), "let x\u0663 = 1; f(x\u0663);");
    });

    test("paste: dropped code is mended too, and the note's button undoes that", async () => {
      await startWith("");
      const { x, y } = await boxOf(page, "#editor .cm-line");
      const drop = (/** @type {Element} */ editor, clientX = 0, clientY = 0) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("Text", "a ≤ b");
        editor.dispatchEvent(new DragEvent("drop", { dataTransfer, clientX, clientY }));
      };
      await page.$eval("#editor .cm-content", drop, x + 5, y + 5);
      await shown(page, ".paste-note", "1 pasted character that is");
      assert.equal(await code(), "a <= b");
      await page.click(".paste-note button");
      assert.equal(await code(), "a ≤ b");
    });

    test("paste: an invisible character that was not pasted gets a box after Run", async () => {
      await startWith("fn main() { let sco\u200bre = 1; }");
      await page.click("#run");
      await shown(page, "#result", "sco□re");
      assert.ok((await boxOf(page, ".invisible-character")).width > 4);
      await photograph(page, "invisible-character");
    });
  });
}
