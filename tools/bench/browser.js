// Measures pages in headless Chromium, for browser.py. It prints the figures as JSON.

/** @import { Page } from "puppeteer-core" */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { course, launch, played, ROOT, share, Tab, write } from "../../tests/browser/rig.js";

const [rounds = "", replayFile = "", ...stages] = process.argv.slice(2);
const browser = await launch();

/** @param {() => Promise<number>} measure */
async function median(measure) {
  const results = [];
  while (results.length < Number(rounds)) results.push(await measure());
  return results.sort((a, b) => a - b)[results.length >> 1];
}

/**
 * @param {string} address
 * @param {(page: Page, stamps: () => Promise<number[]>) => Promise<number>} measure It can ask when
 * each picture was shown, in milliseconds from the start of loading.
 */
async function inTab(address, measure) {
  const { page } = await Tab.open(browser, { width: 1366, height: 768 });
  await page.evaluateOnNewDocument(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    /** @type {number[]} */
    const stamps = [];
    Reflect.set(window, "stamps", stamps);
    CanvasRenderingContext2D.prototype.putImageData = function (/** @type {ImageData} */ image) {
      Reflect.apply(putImageData, this, [image, 0, 0]);
      stamps.push(performance.now());
    };
  });
  await page.goto(address);
  const result = await measure(page, () => page.evaluate(() => Reflect.get(window, "stamps")));
  await page.close();
  return result;
}

/**
 * The mean time from one picture to the next, once the browser has optimised the game.
 * @param {string} game
 * @param {import("../../web/types").Opening} opening
 * @param {number} frames
 */
async function frameMs(game, opening, frames) {
  return inTab(await share(game), async (page, stamps) => {
    await page.evaluate((opening) => arcade.play(opening), opening);
    await played(page, 60);
    const first = (await stamps()).length;
    await played(page, frames);
    const times = (await stamps()).slice(first);
    return ((times.at(-1) ?? 0) - (times[0] ?? 0)) / (times.length - 1);
  });
}

let edits = 0;
async function shareAfterEditMs() {
  const source = readFileSync(join(ROOT, "src/bin/smiley_pong2.rs"), "utf8");
  write("work/src/bin/my_pong.rs", source.replace("Smiley Pong", `Pong ${edits++}`));
  const start = performance.now();
  await course("share", "my_pong", "--web");
  return performance.now() - start;
}

const pong = await share("smiley_pong2");
const replay = readFileSync(replayFile, "utf8");
/** @type {Record<string, number>} */
const rates = {};
for (const stage of stages) rates[stage] = 1000 / (await frameMs(stage, { replay }, 300));
await shareAfterEditMs();
const pop = { flags: ["--uncapped", "--seed=1", "--sprites=1000"] };
const figures = {
  browser: await browser.version(),
  bytes: readFileSync(new URL(pong)).length,
  start: await median(() =>
    inTab(pong, (page, stamps) => played(page).then(async () => (await stamps())[1] ?? 0)),
  ),
  pop: await median(() => frameMs("smiley_pop", pop, 600)),
  share: await median(shareAfterEditMs),
  rates,
};
console.log(JSON.stringify(figures));
await browser.close();
