/** @import { Browser } from "puppeteer-core" */
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { litAt } from "./lesson-code.js";
import { course, gameIn, pausedAt, played, ROOT, shown, TARGET, Tab } from "./rig.js";

/** @param {string[]} words A command that prints the path of a page. */
async function addressFrom(...words) {
  return pathToFileURL((await course(...words)).stdout.trim());
}

/** Serves the site in a folder `course`, with its own page for a wrong address, as GitHub does. */
async function hostSite() {
  const site = join(TARGET, "site");
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname.replace(/\/$/, "/index.html");
    const file = join(site, path.slice("/course/".length));
    const isFound = path.startsWith("/course/") && existsSync(file);
    response.statusCode = isFound ? 200 : 404;
    response.end(readFileSync(isFound ? file : join(site, "404.html")));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(0)));
  return server;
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

      await page.click("p.playable > .play::-p-text(at frame 89)");
      const frame = await gameIn(page);
      await pausedAt(frame, 89);
      await page.keyboard.press("Period");
      await pausedAt(frame, 90);
      await litAt(page, 90);
      assert.deepEqual(tab.errors, []);
      await page.close();
    });
  }

  test("the front page is an arcade, and every lesson opens with its game", async () => {
    const front = await addressFrom("read", "index");
    const { page } = await Tab.open(browser);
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
        document.querySelectorAll("p.playable[data-action*='--replay']").length,
      ]);
      assert.equal(buttons, commands, name);
    }
    await page.close();
  });

  test("on a host, the site is searched by its address, keeps its colours, and leads home", async () => {
    await course("site");
    const host = await hostSite();
    const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
    const top = `http://127.0.0.1:${port}/course/`;
    const { page, errors } = await Tab.open(browser);
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    try {
      await page.goto(`${top}lessons/no/such.html`);
      await page.waitForSelector(`#front-page[href="${top}index.html"]`);

      await page.goto(top);
      await page.waitForSelector(".arcade");
      const light = await paper();
      await page.click(".tools button");
      const dark = await paper();
      assert.notEqual(dark, light);

      await page.goto(`${top}lessons/00-start.html?search=VecDeque`);
      await page.waitForSelector('#results a[href^="lessons/08-snake.html#"]');
      await shown(page, "#status", "places were found");
      assert.equal(await paper(), dark);
      assert.deepEqual(errors, []);
    } finally {
      await page.close();
      host.close();
    }
  });
}
