// Measures Inside a frame in the pupil's page, for inside_frame.py. It prints the figures as JSON.

/** @import { Frame, Page } from "puppeteer-core" */
import { readFileSync } from "node:fs";
import { Classroom } from "../../tests/browser/class.js";
import { chooseFromMore, gameOf, idle, newPupil, press } from "../../tests/browser/pupil-page.js";
import { launch, played, shown, write } from "../../tests/browser/rig.js";

const [replayFile = ""] = process.argv.slice(2);
const GAME = "my_cave";
const MINUTE = 3600;
const ROUNDS = 15;
/** The probed copy is up to half a second behind, so the pauses come at different distances. */
const FRAMES_BETWEEN_PAUSES = 37;

/**
 * @param {Frame} game
 * @param {number} frames
 */
async function framesEachSecond(game, frames) {
  const look = () => game.evaluate(() => ({ frame: arcade.status.frame, ms: performance.now() }));
  const first = await look();
  const hasReached = (/** @type {number} */ goal) => arcade.status.frame >= goal;
  await game.waitForFunction(hasReached, { polling: 500, timeout: 0 }, first.frame + frames);
  const last = await look();
  return (1000 * (last.frame - first.frame)) / (last.ms - first.ms);
}

/**
 * From before the key is sent, until the page has drawn new lights.
 * @param {Page} page
 * @param {string} keys
 */
async function msToLights(page, keys) {
  const watch = await page.evaluateHandle(() => {
    const where = () => document.querySelector(".inside-where")?.textContent;
    const before = where();
    const done = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (where() === before || !document.querySelector("#editor .inside-line")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      observer.observe(document.body, { childList: true, subtree: true, characterData: true });
    });
    return { done };
  });
  const start = Date.now();
  await press(page, keys);
  return Number(await watch.evaluate(({ done }) => done)) - start;
}

/** @param {() => Promise<number>} measure */
async function summary(measure) {
  const times = [];
  while (times.length < ROUNDS) times.push(await measure());
  times.sort((a, b) => a - b);
  return { median: times[ROUNDS >> 1], slowest: times.at(-1) };
}

/** @param {Page} page */
async function playReplay(page) {
  await chooseFromMore(page, "#flags");
  await page.locator("#flags-text").fill("--replay minute.replay");
  await press(page, "Enter");
  await shown(page, "#flags-words", "minute.replay");
  await idle(page);
  const game = await gameOf(page);
  // The frame of the run before stays on show until this one has begun.
  await game.waitForFunction(() => arcade.status.frame > 0 && arcade.status.frame < 600);
  return game;
}

const room = await new Classroom("inside-benchmark").ready;
const browser = await launch();
try {
  const { page } = await newPupil(browser, room, "Ada");
  write("inside-benchmark/pupils/Ada/minute.replay", readFileSync(replayFile));
  await page.click("#my-work");
  await page.select("#new-from", "cave_hop");
  await page.type("#new-name", `${GAME}\n`);
  await shown(page, "#tabs", "rabbit.rs");
  await idle(page);

  // A game that never gets its probed copy plays as it did before there were any.
  await page.setRequestInterception(true);
  let hasProbes = false;
  page.on("request", (request) => {
    if (hasProbes || !request.url().includes("/api/probed")) request.continue();
  });
  const plainRate = await framesEachSecond(await playReplay(page), MINUTE / 3);
  hasProbes = true;
  const game = await playReplay(page);
  const rate = await framesEachSecond(game, MINUTE);

  const pause = await summary(async () => {
    await played(game, FRAMES_BETWEEN_PAUSES);
    const ms = await msToLights(page, "Control+p");
    await press(page, "Control+p");
    return ms;
  });
  await played(game);
  await msToLights(page, "Control+p");
  const forward = await summary(() => msToLights(page, "Control+."));
  const back = await summary(() => msToLights(page, "Control+,"));
  await page.focus(".inside-next");
  const line = await summary(() => msToLights(page, "ArrowDown"));
  console.log(JSON.stringify({ rate, plainRate, pause, forward, back, line }));
} finally {
  await browser.close();
  await room.kill();
}
