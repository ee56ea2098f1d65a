// Presses every button of every lesson, on the site and in the served page. For one lesson:
//
//     node --test --test-name-pattern=15-cave tests/browser/lesson-buttons.test.js

/** @import { Command } from "./lesson-commands.js" */
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Caller, Classroom } from "./class.js";
import { lessonCode, litAt } from "./lesson-code.js";
import { assertPredictions, commandsOf, LESSONS, pageOf } from "./lesson-commands.js";
import { lessonPane } from "./lesson-pane.js";
import { fateOfGame, forgetLastGame, LessonReader, listenToPlayers } from "./lesson-reader.js";
import { course, gameIn, launch, pausedAt, played, Tab } from "./rig.js";

/** `ARCADE_LESSONS="10 15"` chooses lessons by the starts of their files' names. */
const STARTS = (process.env.ARCADE_LESSONS ?? "").split(" ");
const CHOSEN = LESSONS.filter((lesson) => STARTS.some((start) => lesson.startsWith(start)));
const SIDE_BY_SIDE = 2;
/** The files that the reader makes, which the site cannot have, and a level that will do for each. */
const OWN_LEVELS = new Map([
  ["cave.txt", "room3.txt"],
  ["my_cave.csv", "cave_small.csv"],
]);

const browser = await launch();
const classroom = await new Classroom("lesson-buttons").ready;
const site = pathToFileURL((await course("site")).stdout.trim());
after(() => Promise.all([browser.close(), classroom.kill()]));

/** @type {LessonReader[]} Those who have finished a lesson. */
const freeReaders = [];
let readerCount = 0;

test("every command of the page's lessons has a button", () => {
  assert.doesNotMatch(classroom.output, /warning: lessons/);
});

describe("the lessons' buttons", { concurrency: SIDE_BY_SIDE }, () => {
  for (const lesson of CHOSEN) test(`in the page: ${lesson}`, () => pressInPage(lesson));
  for (const lesson of CHOSEN) test(`on the site: ${lesson}`, () => pressOnSite(lesson));
});
lessonPane(browser, classroom);
lessonCode(browser, site, classroom);

/** @param {string} lesson */
async function pressOnSite(lesson) {
  const games = commandsOf(lesson, "in the page").filter(
    ({ isFinishedGame, name, flags }) =>
      isFinishedGame && name !== "bare_sdl" && !flags.some((flag) => OWN_LEVELS.has(flag)),
  );
  // A window of its own, since a tab behind another draws nothing.
  const context = await browser.createBrowserContext();
  const { page, errors } = new Tab(await context.newPage());
  try {
    await page.goto(new URL(pageOf(lesson), site).href);
    await listenToPlayers(page);
    const buttons = await page.$$("p.playable > .play");
    assert.equal(buttons.length, games.length);
    for (const [index, command] of games.entries()) {
      await forgetLastGame(page);
      await buttons[index]?.click();
      assert.equal(await fateOfGame(page), "drawn", command.text);
      assert.equal(await page.$eval("iframe", (frame) => frame.title), command.name);
      await assertFinishedGame(await gameIn(page), command);
      const pause = command.flags.indexOf("--pause-at");
      if (pause >= 0) await litAt(page, command.flags[pause + 1] ?? "");
      await closeGame(page);
    }
    for (const picture of await page.$$("span.playable > .play")) {
      await forgetLastGame(page);
      await picture.click();
      assert.equal(await fateOfGame(page), "drawn");
      await closeGame(page);
    }
    assert.deepEqual(errors, []);
  } finally {
    await context.close();
  }
}

/** @param {import("puppeteer-core").Page} page */
async function closeGame(page) {
  await page.click(".playable > .stop");
  await page.waitForSelector("iframe", { hidden: true });
}

/**
 * A recording has a line for each of the game's own flags that reached it.
 * @param {import("puppeteer-core").Frame} game
 * @param {Command} command
 */
async function assertFinishedGame(game, command) {
  await assertPredictions(game, command);
  const recording = await game.evaluate(() => arcade.replay());
  assert.match(recording, new RegExp(`^replay \\d+ ${command.name}$`, "m"));
  for (const flag of ["level", "sprites", "wrap", "wave"]) {
    if (command.flags.includes(`--${flag}`)) assert.match(recording, new RegExp(`option ${flag}`));
  }
}

/** @param {string} lesson */
async function pressInPage(lesson) {
  readerCount += 1;
  const name = `Reader ${readerCount}`;
  const reader = freeReaders.pop() ?? (await LessonReader.join(browser, classroom, name));
  try {
    await pressAll(reader, lesson);
  } catch (error) {
    // Its game would play on, and slow the others.
    await reader.page.browserContext().close();
    throw error;
  }
  freeReaders.push(reader);
}

/**
 * @param {LessonReader} reader
 * @param {string} lesson
 */
async function pressAll(reader, lesson) {
  const commands = commandsOf(lesson, "in a terminal");
  for (const [file, from] of OWN_LEVELS) {
    if (commands.some(({ flags }) => flags.includes(file))) await makeOwnLevel(reader, file, from);
  }
  await reader.read(pageOf(lesson));
  const text = await reader.lesson.$eval("main", (main) => main.textContent);
  assert.doesNotMatch(text, /\.\/course|cargo run/);

  const buttons = await reader.lesson.$$("main button.action");
  assert.equal(buttons.length, commands.length);
  for (const [index, command] of commands.entries()) {
    const { program } = await reader.look();
    await reader.press(buttons[index] ?? null);
    await assertDone(reader, command, program).catch((error) => {
      throw new Error(`${command.text}: ${error.message}`, { cause: error });
    });
  }
  for (const picture of await reader.lesson.$$("span.playable > .play")) {
    await reader.press(picture);
    assert.equal(await fateOfGame(reader.page), "drawn");
    assert.equal((await reader.look()).view, "game");
  }
  assert.deepEqual(reader.errors, []);
}

/**
 * @param {LessonReader} reader
 * @param {string} file
 * @param {string} from
 */
async function makeOwnLevel({ page }, file, from) {
  const key = await page.evaluate(() => localStorage.getItem("pupil's key") ?? "");
  await new Caller(classroom, key).call("new-text", { file, from });
}

/**
 * @param {LessonReader} reader
 * @param {Command} command
 * @param {string | null | undefined} programBefore
 */
async function assertDone(reader, command, programBefore) {
  const { verb, name, flags, isFinishedGame } = command;
  const { program, view, game, heading, result, isBroken } = await reader.look();
  assert.equal(program, isFinishedGame ? programBefore : name || program, result);
  // The next button must not be given the credit for a game that is still opening.
  const playsGame = ["start", "new", "play"].includes(verb) || view === "game";
  const wasOpen = verb === "start" && program === programBefore;
  const fate = game && playsGame && !wasOpen && !isBroken ? await fateOfGame(reader.page) : "";

  if (isFinishedGame) {
    assert.deepEqual([view, game, fate], ["game", name, "drawn"], result);
    await assertFinishedGame(reader.game, command);
  } else if (verb === "play") {
    // Some exercises begin with the compiler's error.
    if (isBroken) return;
    assert.deepEqual([view, game, fate], ["game", name, "drawn"], result);
    await assertOpenedWith(reader, flags);
  } else if (verb === "check") {
    assert.ok(isBroken || heading === "Not yet", result);
  } else if (verb === "test") {
    assert.match(heading, /tests? (passed|failed)|no tests yet/);
  } else if (verb === "shake") {
    assert.match(result, /The flags of this shake/);
  } else if (verb === "share") {
    assert.match(result, /downloaded/);
  } else {
    assert.match(verb, /^(start|new|)$/, "This test must learn what that command does.");
    assert.equal(view, "lesson");
  }
}

/**
 * @param {LessonReader} reader
 * @param {string[]} flags
 */
async function assertOpenedWith(reader, flags) {
  const opening = await reader.opening();
  // The page itself stores a pupil's recording.
  if (flags[0] === "--record") await played(reader.game);
  else assert.deepEqual(opening.flags ?? [], flags);
  const pause = flags.indexOf("--pause-at");
  if (pause >= 0) await pausedAt(reader.game, Number(flags[pause + 1]));
}
