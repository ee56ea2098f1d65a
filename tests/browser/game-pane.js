// The game in the pupil's page: its room, its controls and its words. Each test carries on from the last.

/** @import { Browser, Frame, Page } from "puppeteer-core" */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertAccessible } from "./axe.js";
import {
  gameOf,
  idle,
  openProgram,
  photograph,
  press,
  replaceCode,
  starterOf,
  withOnePupil,
} from "./pupil-page.js";
import { focused, IS_FIREFOX, PHONE, pausedAt, played, shown } from "./rig.js";

const EXERCISE = "bounce_walls";
const GAME_COLOUR = [0, 90, 0];
/** That of the inspector's marked row. */
const MARK_COLOUR = [255, 150, 150];
const BANNER_COLOUR = [255, 196, 61];
const TURNS = `
  if self.ball_x <= 0.0 || self.ball_x >= 700.0 { self.speed_x = -self.speed_x; }
  if self.ball_y <= 0.0 || self.ball_y >= 500.0 { self.speed_y = -self.speed_y; }`;

/**
 * The starter, but green, talkative, and with too many values to show at once. Space makes it panic.
 * @param {string} starter
 */
function crowded(starter) {
  const talk = `println!("<b>at</b> {}", self.ball_x);
    assert!(!_frame.pressed(arcade::Key::Space), "<i>on purpose</i>");`;
  return starter
    .replace("self.ball_x += self.speed_x;", `$& ${talk}`)
    .replace("screen.picture(", `screen.clear(arcade::Color::rgb(${GAME_COLOUR})); $&`)
    .replace('watch.value("ball_x"', 'for n in 0..40 { watch.value("other", n); } $&');
}

/**
 * Waits until the picture has this colour across so many of the page's pixels.
 * @param {Frame} game
 * @param {number[]} colour
 * @param {number} least
 */
async function spans(game, colour, least) {
  const isWide = (/** @type {number[]} */ colour, /** @type {number} */ least) => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const { width, height } = canvas;
    const parts = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
    const columns = [];
    for (let at = 0; at < parts.length; at += 4) {
      if (colour.every((part, index) => parts[at + index] === part)) columns[(at / 4) % width] = 1;
    }
    const span = columns.lastIndexOf(1) - columns.indexOf(1) + 1;
    return (span * canvas.getBoundingClientRect().width) / width >= least;
  };
  await game.waitForFunction(isWide, { polling: 50 }, colour, least);
}

/** @param {Browser} browser */
export function gamePane(browser) {
  describe("the game in a pupil's page", { skip: IS_FIREFOX }, () => {
    /** @type {Page} */
    let page;
    /** @type {Frame} */
    let game;
    let source = "";

    withOnePupil(browser, "game-pane", "Test Pupil", async (seat) => {
      page = seat.page;
      source = crowded(await starterOf(seat.classroom, EXERCISE));
      await openProgram(page, EXERCISE);
    });

    test("a failed check leaves the game 480 pixels, and marks the value among many", async () => {
      await replaceCode(page, source);
      await page.click("#check");
      await idle(page);
      game = await gameOf(page);
      await pausedAt(game, 101);
      await shown(page, "#game-words", "<b>at</b> 500");
      await spans(game, MARK_COLOUR, 150);
      await spans(game, GAME_COLOUR, 480);
      await photograph(page, "game-after-check");
      await assertAccessible(page, "the game's words");
    });

    test("on a phone too, the marked value is in sight below the game", async () => {
      const viewport = page.viewport();
      await page.setViewport({ width: PHONE.width, height: PHONE.height });
      await (await page.$("#game"))?.scrollIntoView();
      await spans(game, MARK_COLOUR, 300);
      await spans(game, GAME_COLOUR, 240);
      await photograph(page, "game-on-phone");
      await page.setViewport(viewport);
    });

    test("the keyboard reaches the timeline, and a restart forgets the check", async () => {
      await page.focus("#editor .cm-content");
      for (const keys of ["Escape", "Tab"]) await press(page, keys);
      await focused(game, "#enter-game");
      for (let stops = 0; stops < 5; stops++) await press(page, "Tab");
      await focused(game, "#timeline");
      for (const keys of ["ArrowLeft", "ArrowLeft"]) await press(page, keys);
      await pausedAt(game, 99);
      await game.focus("#restart");
      await press(page, "Enter");
      await game.waitForFunction(() => !arcade.status.inspector && !arcade.status.paused);
      await played(game);
      assert.doesNotMatch(await game.evaluate(() => arcade.replay()), /^seed 1$/m);
    });

    test("a panic and its printing are text in the results, and take no room", async () => {
      const told = page.waitForResponse((reply) => reply.url().includes("/api/stopped"));
      await press(page, "Space");
      const words = await shown(page, "#game-words", "<i>on purpose</i>");
      assert.match(words, /panicked at frame.*bounce_walls.rs:.*<b>at<\/b>.*Save bounce_walls/s);
      await told;
      await game.waitForFunction(() => arcade.status.paused && arcade.status.inspector);
      await spans(game, BANNER_COLOUR, 200);
      await spans(game, GAME_COLOUR, 480);
      await photograph(page, "game-after-panic");
    });

    test("after a pass, the game no longer stands where the check stopped", async () => {
      await replaceCode(page, source.replace(/\/\/ TODO.*/, TURNS));
      await page.click("#check");
      await shown(page, "#result", "Passed");
      await game.waitForFunction(() => !arcade.status.inspector && arcade.status.frame === 0);
      assert.doesNotMatch(await page.$eval("#game-words", (box) => box.textContent), /panicked/);
    });

    test("a game that is nearly square gets its room from the controls", async () => {
      await replaceCode(page, source.replace("const TITLE", "const HEIGHT: i32 = 660; $&"));
      await page.click("#check");
      await pausedAt(game, 101);
      await game.waitForSelector(".bar-in-corner");
      await spans(game, MARK_COLOUR, 150);
      await spans(game, GAME_COLOUR, 480);
      await photograph(page, "game-nearly-square");
    });
  });
}
