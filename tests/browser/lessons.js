/** @import { Browser } from "puppeteer-core" */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { course, gameIn, pausedAt, played, ROOT, Tab } from "./rig.js";

/** @param {string[]} words A command that prints the path of a page. */
async function addressFrom(...words) {
  return pathToFileURL((await course(...words)).stdout.trim());
}

/** @param {Browser} browser */
export function lessons(browser) {
  // The site comes first: `read` uses the games that it has built.
  for (const command of ["site", "read"]) {
    test(`${command}: a lesson's game loads on a click, and a prediction opens at its frame`, async () => {
      const some = await addressFrom(...(command === "site" ? ["site"] : ["read", "index"]));
      const tab = await Tab.open(browser);
      const { page } = tab;
      await page.goto(new URL("lessons/02-smiley-pong1.html", some).href);
      await page.waitForSelector(".playable img + .play");
      await page.evaluate(() => addEventListener("scrollend", () => (document.title = "still")));
      await page.keyboard.press("PageDown");
      await page.waitForFunction(() => scrollY > 0 && document.title === "still");
      assert.ok(!tab.requests.some((request) => /player|pong1\.js/.test(request)));

      await page.click(".playable img + .play");
      await played(await gameIn(page));
      const top = await page.evaluate(() => scrollY);
      await page.keyboard.press("Space");
      await page.keyboard.press("Escape");
      await page.waitForSelector(".play:focus");
      assert.ok(Math.abs((await page.evaluate(() => scrollY)) - top) < 300);

      await page.click("p.playable > .play");
      const frame = await gameIn(page);
      await pausedAt(frame, 89);
      await page.keyboard.press("Period");
      await pausedAt(frame, 90);
      assert.deepEqual(tab.errors, []);
      await page.close();
    });
  }

  test("the front page is an arcade, and every lesson opens with its game", async () => {
    const [front, { page }] = [await addressFrom("read", "index"), await Tab.open(browser)];
    await page.goto(front.href);
    await (await page.waitForSelector(".arcade figure:last-child .play"))?.click();
    assert.notEqual(await (await gameIn(page)).title(), "Smiley Arcade");
    assert.ok((await page.$$(".arcade .play")).length >= 12);
    for (const name of readdirSync(join(ROOT, "lessons")).filter((name) => /^\d/.test(name))) {
      await page.goto(new URL(`lessons/${name.replace(/md$/, "html")}`, front).href);
      await page
        .waitForSelector("h1 + p .play", { timeout: 20_000 })
        .catch(() => assert.fail(name));
      const [commands, buttons] = await page.evaluate(() => [
        document.body.textContent.match(/--replay lessons\S+ --pause-at/g)?.length ?? 0,
        document.querySelectorAll("p.playable").length,
      ]);
      assert.equal(buttons, commands, name);
    }
    await page.close();
  });
}
