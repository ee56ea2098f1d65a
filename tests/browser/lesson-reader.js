// A pupil who reads the lessons in the served page, and presses their buttons.

/** @import { Browser, ElementHandle, Frame, Page } from "puppeteer-core" */
/** @import { Classroom } from "./class.js" */
import assert from "node:assert/strict";
import { gameOf, newPupil } from "./pupil-page.js";

/**
 * Notes what each player in this page says when a game opens or ends.
 * @param {Page} page
 */
export function listenToPlayers(page) {
  return page.evaluate(() => {
    addEventListener("message", ({ data }) => {
      if (data?.type === "opened") document.body.dataset.game = "drawn";
      if (data?.type === "ended") document.body.dataset.game = JSON.stringify(data.detail);
    });
  });
}

/** @param {Page} page */
export function forgetLastGame(page) {
  return page.evaluate(() => delete document.body.dataset.game);
}

/**
 * Waits for a game. Gives "drawn", or else how it ended.
 * @param {Page} page
 */
export async function fateOfGame(page) {
  const body = await page.waitForSelector("body[data-game]");
  return body?.evaluate((body) => body.dataset.game);
}

export class LessonReader {
  /**
   * @param {import("./rig.js").Tab} tab
   * @param {Frame} lesson
   * @param {Frame} game
   */
  constructor({ page, errors }, lesson, game) {
    this.page = page;
    this.errors = errors;
    this.lesson = lesson;
    this.game = game;
  }

  /**
   * @param {Browser} browser
   * @param {Classroom} classroom
   * @param {string} name
   */
  static async join(browser, classroom, name) {
    const tab = await newPupil(browser, classroom, name);
    await listenToPlayers(tab.page);
    const lesson = await (await tab.page.$("#lesson"))?.contentFrame();
    assert.ok(lesson);
    await lesson.waitForSelector("#my-place");
    await tab.page.click("#show-game");
    const game = await gameOf(tab.page);
    await game.evaluate(() => {
      addEventListener("message", ({ data }) => {
        if (data?.opening) document.body.dataset.opening = JSON.stringify(data.opening);
      });
    });
    await tab.page.click("#show-lesson");
    return new LessonReader(tab, lesson, game);
  }

  /** @param {string} address In the book. */
  async read(address) {
    await this.showLesson();
    await this.lesson.goto(new URL(`/book/${address}`, this.page.url()).href);
  }

  async showLesson() {
    if (await this.page.$('#view[data-shows="game"]')) await this.page.click("#show-lesson");
  }

  /**
   * Waits until the page has done all that the button asks for.
   * @param {ElementHandle | null} button
   */
  async press(button) {
    assert.ok(button);
    await this.showLesson();
    await forgetLastGame(this.page);
    const top = await button.evaluate((button) => {
      button.closest("[data-action]")?.removeAttribute("aria-busy");
      button.scrollIntoView({ block: "center" });
      return scrollY;
    });
    await button.click();
    const isDone = (/** @type {Element} */ button) =>
      button.closest("[data-action]")?.ariaBusy === "false";
    await this.lesson.waitForFunction(isDone, { polling: "mutation" }, button);
    assert.equal(await this.lesson.evaluate(() => scrollY), top, "the lesson keeps its place");
  }

  /** @param {string} words Those of a button of the lesson. */
  async pressWords(words) {
    await this.press(await this.lesson.waitForSelector(`button::-p-text(${words})`));
  }

  /** What the page shows now. */
  look() {
    return this.page.evaluate(() => ({
      program: document.querySelector("select#menu option:checked")?.getAttribute("value"),
      view: document.getElementById("view")?.dataset.shows,
      game: document.querySelector("#game iframe:not([hidden])")?.getAttribute("title"),
      heading: document.querySelector("#result h2")?.textContent ?? "",
      result: document.getElementById("result")?.textContent ?? "",
      isBroken: document.querySelector("#result .compile-error") !== null,
    }));
  }

  /** @returns {Promise<import("../../web/types").Opening>} How the last game was opened. */
  async opening() {
    return JSON.parse(await this.game.evaluate(() => document.body.dataset.opening ?? "{}"));
  }
}
