// What a person does in the pages of `course serve`.

/** @import { Browser, Page, Viewport } from "puppeteer-core" */
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { Classroom } from "./class.js";
import { opened, shown, Tab, write } from "./rig.js";

export const CHROMEBOOK = { width: 1366, height: 625 };

/**
 * A new pupil, on a device of their own, with their first exercise open.
 * @param {Browser} browser
 * @param {Classroom} classroom
 * @param {string} name
 * @param {Viewport} viewport
 */
export async function newPupil(browser, classroom, name, viewport = CHROMEBOOK) {
  const context = await browser.createBrowserContext();
  const tab = new Tab(await context.newPage());
  const { page } = tab;
  await page.setViewport(viewport);
  await page.goto(`${classroom.address}/#${classroom.code}`);
  await page.waitForSelector("#name:focus");
  await page.keyboard.type(`${name}\n`);
  await page.locator("#welcome-done").click();
  await shown(page, "#tabs", ".rs");
  await idle(page);
  return tab;
}

/**
 * Gives the tests of a `describe` one class with one pupil. Their page must have had no error by the end.
 * @param {Browser} browser
 * @param {string} className
 * @param {string} pupilName
 * @param {(seat: {classroom: Classroom, tab: Tab, page: Page}) => unknown} setUp
 */
export function withOnePupil(browser, className, pupilName, setUp) {
  /** @type {Classroom | undefined} */
  let classroom;
  /** @type {Tab | undefined} */
  let tab;
  before(async () => {
    classroom = await new Classroom(className).ready;
    tab = await newPupil(browser, classroom, pupilName);
    await setUp({ classroom, tab, page: tab.page });
  });
  after(async () => {
    await tab?.page.browserContext().close();
    await classroom?.kill();
    assert.deepEqual(tab?.errors, []);
  });
}

/**
 * @param {Classroom} classroom
 * @param {string} name Of an exercise.
 */
export async function starterOf(classroom, name) {
  const { files } = await (await classroom.join(`Reader of ${name}`)).call("open", { name });
  return files[0]?.text ?? "";
}

/**
 * @param {Page} page
 * @param {string} text It takes the place of all that is in the editor.
 */
export async function replaceCode(page, text) {
  await page.focus("#editor .cm-content");
  await press(page, "Control+a");
  await page.keyboard.sendCharacter(text);
}

/**
 * Waits until the page's jobs have ended.
 * @param {Page} page
 */
export async function idle(page) {
  await page.waitForFunction(() => !document.querySelector("#working")?.textContent);
}

/**
 * Chooses a program in the menu.
 * @param {Page} page
 * @param {string} name
 */
export async function openProgram(page, name) {
  await page.select("#menu", name);
  await idle(page);
}

/**
 * @param {Page} page
 * @param {string} id Of a button under More.
 */
export async function chooseFromMore(page, id) {
  await page.click("#more");
  await page.click(id);
}

/**
 * @param {Page} page
 * @param {string} keys Such as `Control+Enter`.
 */
export async function press(page, keys) {
  const all = /** @type {import("puppeteer-core").KeyInput[]} */ (keys.split("+"));
  for (const key of all) await page.keyboard.down(key);
  for (const key of all.reverse()) await page.keyboard.up(key);
}

/**
 * @param {Page} page
 * @param {string} words
 */
export const answer = (page, words) => page.locator(`.question button::-p-text(${words})`).click();

/** @param {Page} page */
export async function gameOf(page) {
  const iframe = await page.waitForSelector("#game iframe:not([hidden])");
  const frame = await iframe?.contentFrame();
  assert.ok(frame);
  await opened(frame);
  return frame;
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string} file
 */
export async function chooseFile(page, selector, file) {
  const found = await page.waitForSelector(selector);
  assert.ok(found);
  const input = await found.toElement("input");
  await input.uploadFile(file);
}

/**
 * Leaves a picture of each screen in the scratch folder, for a person to look at.
 * It fails if the page is wider than the screen.
 * @param {Page} page
 * @param {string} name
 */
export async function photograph(page, name) {
  write(`screens/${name}.png`, await page.screenshot());
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export function boxOf(page, selector) {
  return page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
}

/**
 * Fails unless all of each element that matches can be seen, with no scrolling.
 * @param {Page} page
 * @param {string} selector
 */
export async function assertInSight(page, selector) {
  const hidden = await page.$$eval(selector, (elements) => {
    const isInSight = (/** @type {Element} */ element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isAt = (/** @type {number} */ y) =>
        element.contains(document.elementFromPoint((left + right) / 2, y));
      return isAt(top + 2) && isAt(bottom - 2);
    };
    return elements.length === 0 ? 1 : elements.filter((each) => !isInSight(each)).length;
  });
  assert.equal(hidden, 0, selector);
}
