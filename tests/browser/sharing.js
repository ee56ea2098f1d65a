/** @import { Browser } from "puppeteer-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { course, gameIn, played, SCRATCH, share, shown, Tab, write } from "./rig.js";
import { shareSubject } from "./subject.js";

/** @param {Browser} browser */
export function sharing(browser) {
  test("Pong is one small file that holds its licences and asks for nothing", async () => {
    const address = await share("smiley_pong2");
    const tab = await Tab.open(browser);
    assert.ok(readFileSync(new URL(address)).length < 1_000_000);
    await tab.page.goto(address);
    await played(tab.page, 30);
    assert.equal(await tab.page.title(), "Smiley Pong");
    const unnamed = await tab.page.$$eval("button", (buttons) =>
      buttons.filter((button) => !button.title && !button.textContent).map(({ id }) => id),
    );
    assert.deepEqual(unnamed, []);
    await tab.page.click("#about");
    assert.match(await shown(tab.page, "#licences", "Bitstream Vera"), /anyhow.*MIT/s);
    const otherRequests = tab.requests.filter((request) => request !== address);
    assert.deepEqual(otherRequests, []);
    assert.deepEqual(tab.errors, []);
    await tab.page.close();
  });

  test("it plays from a host, in a frame with no storage, and takes no keys unasked", async () => {
    const game = readFileSync(new URL(await shareSubject()));
    const around = `<link rel=icon href=data:,><input autofocus><br>
      <iframe sandbox=allow-scripts src=game width=600 height=500></iframe>`;
    const server = createServer((request, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(request.url === "/game" ? game : around);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(0)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    const tab = await Tab.open(browser);
    try {
      await tab.page.goto(`http://127.0.0.1:${port}/`);
      const frame = await gameIn(tab.page);
      await tab.page.keyboard.type("a b");
      assert.equal(await tab.page.$eval("input", (input) => input.value), "a b");
      assert.equal(await frame.evaluate(() => arcade.status.frame), 0);
      await frame.click("#game-area");
      await tab.page.keyboard.press("Space");
      await shown(frame, "#lines", "will not store");
      await frame.click("#restart");
      await shown(frame, "#lines", "began with 1 coins");
      assert.equal(tab.requests.length, 2);
      assert.deepEqual(tab.errors, []);
    } finally {
      await tab.page.close();
      server.close();
    }
  });

  test("what cannot be a page is refused in plain words, and no file is lost", async () => {
    await assert.rejects(course("share", "bare_sdl", "--web"), /a browser has no SDL/);
    write("work/src/bin/mine.rs", "fn main() { let x: i32 = 1.5; }");
    await assert.rejects(course("share", "mine", "--web"), /cannot be shared yet.*mine\.rs:1/s);
    write("mine.html", "my homework");
    await assert.rejects(course("share", "mine", "--web"), /left alone/);
    assert.equal(readFileSync(join(SCRATCH, "mine.html"), "utf8"), "my homework");
  });
}
