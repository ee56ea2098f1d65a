// The language of a game's frame: the page's, unless its letters would show as boxes.

/** @import { Language } from "../common/words.js" */
import { pageLanguage } from "../common/words.js";

/** Unicode has given these no meaning, so no font has them. Firefox draws a wider box for the second. */
const LETTERS_OF_NO_FONT = ["\u0378", "\u{40000}"];

/** @type {boolean | undefined} */
let hasFontsForLanguage;

/**
 * A browser will not say which letters it lacks, but it draws the same box for each.
 * @param {string} text
 */
function hasFontsFor(text) {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return true;
  context.font = "100px sans-serif";
  const sizeOf = (/** @type {string} */ letter) => {
    const box = context.measureText(letter);
    const { width, actualBoundingBoxRight, actualBoundingBoxAscent } = box;
    return String([width, actualBoundingBoxRight, actualBoundingBoxAscent]);
  };
  const boxes = LETTERS_OF_NO_FONT.map(sizeOf);
  const letters = new Set(text.match(/[^\P{L}A-Za-z]/gu));
  return ![...letters].some((letter) => boxes.includes(sizeOf(letter)));
}

/** @returns {Language | undefined} None for English. */
export function frameLanguage() {
  const language = pageLanguage();
  if (!language) return undefined;
  hasFontsForLanguage ??= hasFontsFor(language.ofGames);
  return hasFontsForLanguage ? language : undefined;
}

/** @param {string} notice In the page's language. Lines that the frame cannot draw are left out. */
export function drawableNotice(notice) {
  if (frameLanguage() === pageLanguage()) return notice;
  return notice.split("\n").filter(hasFontsFor).join("\n");
}
