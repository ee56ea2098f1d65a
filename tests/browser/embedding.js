/** @import { Browser } from "puppeteer-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { course, gameIn, pausedAt, played, ROOT, SCRATCH, shown, Tab, write } from "./rig.js";
import { SUBJECT, shareSubject } from "./subject.js";

/** @param {string} address Splits a shared page into its game, and the player without one. */
function takeApart(address) {
  const page = readFileSync(new URL(address), "utf8");
  const json = /id="contents"[^>]*>(.*)<\/script>/.exec(page)?.[1] ?? "";
  const { game, ...rest } = JSON.parse(json);
  return { game, player: page.replace(json, JSON.stringify({ ...rest, game: null })) };
}

/** @param {Browser} browser */
export function embedding(browser) {
  test("a frame opens a replay at a frame, and swaps a new build in there", async () => {
    const { game, player } = takeApart(await shareSubject());
    write("work/src/bin/edited.rs", SUBJECT.replace("self.x += speed", "assert!(self.x < 0.0)"));
    const { stderr } = await course("share", "edited", "--web");
    assert.match(stderr, /warning: This game uses threads/);
    const edited = takeApart(pathToFileURL(join(SCRATCH, "edited.html")).href);

    // A page on a disk may not import modules.
    const modules = ["common/words.js", "embed/frame-language.js", "embed/frame.js"];
    const texts = modules.map((path) => readFileSync(join(ROOT, "web", path), "utf8"));
    const script = texts.join("").replace(/^import .*$/gm, "");
    const host = `<body><script type=module>${script}
      window.frame = new GameFrame(document.body, { src: "player.html" });
      frame.addEventListener("ended", ({ detail }) => { document.title = detail.frame; });</script>`;
    write("player.html", player);
    const tab = await Tab.open(browser);
    await tab.page.goto(pathToFileURL(write("host.html", host)).href);
    /** @type {(game: unknown, opening: import("../../web/types").Opening) => Promise<void>} */
    const play = (...words) =>
      tab.page.evaluate((words) => Reflect.get(window, "frame").play(...words), words);

    await play(game, { replay: "seed 5\n9 press a\n30 press right\nend 40", pauseAt: 20 });
    const frame = await gameIn(tab.page);
    await pausedAt(frame, 20);
    await frame.click("[data-tool=period]");
    await pausedAt(frame, 21);
    await play(edited.game, { resume: true });
    await frame.waitForFunction(() => arcade.replay().startsWith("replay 2 edited\nseed 5"));
    await shown(frame, "#lines", "a at");
    await pausedAt(frame, 21);
    await frame.click("[data-tool=p]");
    await tab.page.waitForFunction(() => document.title === "30");
    await pausedAt(frame, 29);
    assert.deepEqual(tab.errors, []);
    await tab.page.close();
  });

  test("the report's gallery is playable, and a game can reach nothing of the report", async () => {
    const game = SUBJECT.replace("began with", "<script>alert(1)</script> began with");
    write(
      "class/Ana/src/bin/mine.rs",
      game.replace(/screen\.picture\(.*;/g, "").replace(/self\.level = .*;/, ""),
    );
    await course("grade", "class", "--report", "report.html");
    const tab = await Tab.open(browser);
    const address = pathToFileURL(join(SCRATCH, "report.html")).href;
    await tab.page.goto(address);
    assert.equal(await tab.page.$("iframe"), null);
    await tab.page.click(".playable .play");
    const frame = await gameIn(tab.page);
    await played(frame);
    await shown(frame, "#lines", "<script>alert(1)</script> began");
    await assert.rejects(frame.evaluate(() => parent.document.title));
    assert.notEqual(await tab.page.title(), await frame.title());
    const filesAskedFor = tab.requests.filter((request) => request.startsWith("file"));
    assert.deepEqual(filesAskedFor, [address]);
    assert.deepEqual(tab.errors, []);
    await tab.page.close();
  });
}
