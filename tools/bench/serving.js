// Measures `course serve` over loopback, for serving.py. It prints the figures as JSON.

import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Classroom, FIRST, solved } from "../../tests/browser/class.js";
import { gameOf } from "../../tests/browser/pupil-page.js";
import { launch, played, SCRATCH, Tab } from "../../tests/browser/rig.js";

const [PUPILS, PAGES, ROUNDS] = [30, 300, 5];
const SLOW_PUPILS = 6;
rmSync(join(SCRATCH, "benchmark"), { recursive: true, force: true });
mkdirSync(SCRATCH, { recursive: true });
const room = await new Classroom("benchmark").ready;

/** @param {() => Promise<unknown>} job */
async function seconds(job) {
  const start = performance.now();
  await job();
  return (performance.now() - start) / 1000;
}

/** From the click on Run to the new game's first picture, after an edit. */
async function alone() {
  const browser = await launch();
  try {
    const { page } = await Tab.open(browser, { width: 1366, height: 768 });
    await page.goto(`${room.address}/#${room.code}`);
    await (await page.waitForSelector("#name:focus"))?.type("Alone\n");
    await gameOf(page);
    await page.waitForFunction(() => !document.querySelector("#working")?.textContent);
    const times = [];
    for (let round = 0; round <= ROUNDS; round++) {
      // Run gives the keys to the game.
      await page.focus(".cm-content");
      await page.keyboard.sendCharacter(`// ${round}\n`);
      const time = await page.evaluate(() => {
        const start = performance.now();
        document.getElementById("run")?.click();
        return new Promise((resolve) => {
          addEventListener("message", ({ data }) => {
            // While the build goes on, only the game from before can speak.
            const isBuilding = document.querySelector("#working")?.textContent;
            if (data.type === "opened" && !isBuilding) resolve(performance.now() - start);
          });
        });
      });
      // The game must play, or the page would not ask for its probed build.
      await played(await gameOf(page));
      // The first warms the caches.
      if (round > 0) times.push(Number(time) / 1000);
    }
    return times.sort((a, b) => a - b)[ROUNDS >> 1];
  } finally {
    await browser.close();
  }
}

/** @param {number} number Each has an address of their own, and a text of their own. */
async function pupil(number) {
  const caller = await room.join(
    `Pupil ${number}`,
    `127.0.${1 + (number >> 7)}.${1 + (number & 127)}`,
  );
  await caller.call("course");
  await caller.edit(FIRST, (text) => `${solved(text)}// ${number}\n`);
  return caller;
}

/** @typedef {Awaited<ReturnType<typeof pupil>>} Pupil */

/** @type {Promise<unknown>[]} */
const probedBuilds = [];

/**
 * Once it has the game, it asks for the probed build, as a page does. The release has none.
 * @param {Pupil | undefined} caller
 */
async function runGame(caller) {
  const reply = await caller?.call("run", { name: FIRST });
  if (!caller || !reply?.game) throw new Error("A game did not build.");
  if (reply.version) probedBuilds.push(askForProbed(caller, reply.version));
}

/**
 * @param {Pupil} caller
 * @param {string} version
 */
async function askForProbed(caller, version) {
  let state = "waiting";
  while (state === "waiting") {
    ({ state } = await caller.call("probed", { name: FIRST, version, game: "playing" }));
  }
  if (state === "impossible") throw new Error("A game could not be probed.");
}

/** @param {Pupil[]} all */
async function checkAll(all) {
  const replies = await Promise.all(all.map((it) => it.call("check", { name: FIRST })));
  if (!replies.every((it) => it.verdict.passed)) throw new Error("A right answer failed.");
}

/**
 * How long one pupil's Run takes, while some others' games are being checked.
 * @param {Pupil[]} all
 * @param {string} code It goes at the top of the others' `update`.
 */
async function runBeside([classmate, ...others], code) {
  const slow = others.slice(0, SLOW_PUPILS);
  const update = /(fn update\(.*?\{).*/;
  for (const it of slow) await it.edit(FIRST, (text) => text.replace(update, `$1 ${code}`));
  await classmate?.edit(FIRST, (text) => `${text}// again\n`);
  const checks = Promise.all(slow.map((it) => it.call("check", { name: FIRST })));
  await setTimeout(1000);
  const time = await seconds(() => runGame(classmate));
  await checks;
  return time;
}

try {
  const name = FIRST;
  const single = await alone();
  const all = await Promise.all(Array.from({ length: PUPILS }, (_, number) => pupil(number)));
  const runAll = () => seconds(() => Promise.all(all.map(runGame)));
  const run = await runAll();
  const checkAfterRun = await seconds(() => checkAll(all));
  await Promise.all(all.map((it) => it.edit(name, (text) => `${text}// once more\n`)));
  const runAgain = await runAll();
  const probed = await seconds(() => Promise.all(probedBuilds));
  await Promise.all(all.map((it) => it.edit(name, (text) => `${text}// edited\n`)));
  const check = await seconds(() => checkAll(all));
  const sleep = "std::thread::sleep(std::time::Duration::from_millis(900));";
  const besideSleepers = await runBeside(all, sleep);
  const besideLoops = await runBeside(all, "while self.ball_x < 1e9 {}");
  await Promise.all(probedBuilds);
  while (all.length < PAGES) all.push(await pupil(all.length));
  // An open page asks once in ten seconds. Here they all ask at the same moment.
  const get = (/** @type {string} */ from) => room.send("/player.html", { method: "GET", from });
  await Promise.all(all.map((it) => get(it.from).then(() => it.call("standing"))));
  await room.teacher.call("teacher/board");
  const status = readFileSync(`/proc/${room.process.pid}/status`, "utf8");
  const megabytes = Number(status.match(/VmHWM:\s*(\d+)/)?.[1]) / 1000;
  const times = {
    single,
    run,
    checkAfterRun,
    runAgain,
    probed,
    check,
    besideSleepers,
    besideLoops,
  };
  console.log(JSON.stringify({ ...times, megabytes }));
} finally {
  await room.kill();
}
