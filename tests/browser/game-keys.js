// Who has the keys, while a game is open in a lesson or in a page of its own.

/** @import { Browser, Page } from "puppeteer-core" */
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible } from "./axe.js";
import { press } from "./pupil-page.js";
import {
  course,
  focused,
  gameIn,
  IS_FIREFOX,
  launch,
  opened,
  PHONE,
  played,
  share,
  shown,
  Tab,
  write,
} from "./rig.js";
import { shareSubject } from "./subject.js";

/** When the frame got the focus too early, about one game in three here took no keys. */
const OPENS = 20;
const PLAY = ".playable img + .play";

/** Chrome gives a sandboxed frame a process of its own. Puppeteer turns that off, and hides the fault. */
async function launchWithFramesApart() {
  process.env.PUPPETEER_TEST_EXPERIMENTAL_CHROME_FEATURES = "true";
  try {
    return await launch();
  } finally {
    delete process.env.PUPPETEER_TEST_EXPERIMENTAL_CHROME_FEATURES;
  }
}

/** @param {Browser} browser */
export function gameKeys(browser) {
  describe("a game in a lesson", () => {
    /** @type {Tab} */
    let tab;
    /** @type {Page} */
    let page;
    let front = "";
    /** @param {string} lesson */
    const openGameOf = async (lesson) => {
      await page.goto(new URL(`lessons/${lesson}.html`, front).href);
      await page.locator(PLAY).click();
      const game = await gameIn(page);
      await played(game);
      return game;
    };

    before(async () => {
      front = pathToFileURL((await course("site")).stdout.trim()).href;
      tab = await Tab.open(browser);
      page = tab.page;
    });
    after(async () => {
      await page.close();
      assert.deepEqual(tab.errors, []);
    });

    test("takes the keys every time that it opens", async () => {
      const ownBrowser = await launchWithFramesApart();
      try {
        const { page } = await Tab.open(ownBrowser);
        await page.goto(new URL("lessons/01-smiley-bounce.html", front).href);
        await page.evaluate(() => {
          addEventListener("message", ({ data }) => {
            if (data.type === "opened") document.querySelector("iframe")?.classList.add("opened");
          });
        });
        await page.waitForSelector(PLAY);
        for (let opens = 0; opens < OPENS; opens++) {
          if (opens % 2 === 0) await page.click(PLAY);
          else await press(page, "Enter");
          await page.waitForSelector("iframe.opened");
          // Only a game that has the keys can be closed with one.
          await press(page, "Escape");
          // On a busy machine, a first key can be lost. A game that has no focus loses this one too.
          await page
            .waitForSelector("iframe", { hidden: true, timeout: 5000 })
            .catch(() => press(page, "Escape"));
          await focused(page, PLAY);
        }
      } finally {
        await ownBrowser.close();
      }
    });

    test("is no trap for Tab, in either direction", async () => {
      const game = await openGameOf("01-smiley-bounce");
      // With no stop before the game, the focus would go to the browser's own bar.
      await page.$eval("h1", (heading) => heading.setAttribute("tabindex", "0"));
      await shown(game, "#key-hint", "Shift+Tab leaves the game");
      write("screens/game in a lesson.png", await page.screenshot());
      await press(page, "Shift+Tab");
      await focused(game, "#enter-game");
      await shown(game, "#enter-game", "Tab goes on");
      write("screens/game left.png", await page.screenshot());
      await press(page, "Shift+Tab");
      await focused(page, "h1");
      await press(page, "Tab");
      await focused(game, "#enter-game");
      const stops = await game.$$eval(
        "nav :is(button, input)",
        (all) => all.filter((each) => each.checkVisibility()).length,
      );
      for (let stop = 0; stop <= stops; stop++) await press(page, "Tab");
      await focused(page, ".code-toggle");
      await press(page, "Tab");
      await focused(page, ".stop");
      assert.equal(await game.evaluate(() => arcade.status.inspector), false);

      await game.focus("#enter-game");
      await focused(game, "#enter-game");
      for (const keys of ["Enter", "Tab"]) await press(page, keys);
      await game.waitForSelector("#inspector[aria-pressed=true]");
    });

    test("stays open after Esc in Help, and leaves its tuned values when it closes", async () => {
      const game = await openGameOf("15-cave-hop");
      for (const keys of ["h", "Escape", "Space"]) await press(page, keys);
      await played(game);
      await press(page, "Tab");
      await game.waitForFunction(() => arcade.status.inspector);
      const area = await (await game.$("#game-area"))?.boundingBox();
      assert.ok(area);
      // The last slider lies above the panel's switches.
      await page.mouse.click(area.x + area.width - 50, area.y + area.height - 50, { delay: 40 });
      await shown(page, ".tuned", "frame.tune(");
      write("screens/tuned in a lesson.png", await page.screenshot());
      await press(page, "Escape");
      await focused(page, PLAY);
      await shown(page, ".tuned", "frame.tune(");
    });
  });

  test("no key sticks after Cmd, and AltGr works no tool", { skip: IS_FIREFOX }, async () => {
    const { page } = await Tab.open(browser);
    await page.goto(await shareSubject());
    await opened(page);
    await page.keyboard.down("ArrowRight");
    await played(page);
    // A Mac would never report the arrow's release.
    await press(page, "Meta");
    await page.waitForFunction(() => arcade.replay().includes("release right"));
    await page.keyboard.up("ArrowRight");

    const client = await page.createCDPSession();
    const CTRL_AND_ALT = 3;
    for (const type of /** @type {const} */ (["keyDown", "keyUp"])) {
      const key = { key: "\\", code: "Period", modifiers: CTRL_AND_ALT };
      await client.send("Input.dispatchKeyEvent", { type, ...key });
    }
    await played(page, 10);
    assert.equal(await page.evaluate(() => arcade.status.paused), false);

    await press(page, "Digit1");
    await shown(page, "#report", "on purpose");
    await assertAccessible(page, "the player");
    await page.close();
  });

  test("a phone is told to drag in Pong, and of no key", async () => {
    const { page } = await Tab.open(browser, PHONE);
    await page.goto(await share("smiley_pong2"));
    await opened(page);
    const isSeen = (/** @type {Element} */ hint) =>
      hint.checkVisibility({ visibilityProperty: true });
    assert.equal(await page.$eval("#touch-hint", isSeen), true);
    assert.equal(await page.$eval("#key-hint", isSeen), false);
    write("screens/Pong on a phone.png", await page.screenshot());
    await page.close();
  });
}
