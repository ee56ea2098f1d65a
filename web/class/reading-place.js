// Keeps the pupil's place in the lesson while its lines are broken in another way, or translated.

import { find } from "./dom.js";
import { inEnglishBook } from "./languages.js";

/**
 * It fits the book in any language.
 * @typedef {object} ReadingPlace
 * @property {string} page Its address in the English book.
 * @property {number} block The first in sight. It is counted from the end, as `at` does it, since a
 *   translated front page has a notice at its top.
 */

/** @returns {ReadingPlace | undefined} */
export function readingPlace() {
  const { lesson, blocks, firstInSight } = lessonOnShow();
  if (!lesson || !firstInSight) return undefined;
  const page = inEnglishBook(lesson.location.pathname);
  return { page, block: blocks.indexOf(firstInSight) - blocks.length };
}

/** @param {ReadingPlace} place Its page must be on show. */
export function scrollToReadingPlace({ block }) {
  const { view, blocks } = lessonOnShow();
  view?.scrollBy(0, blocks.at(block)?.getBoundingClientRect().top ?? 0);
}

function lessonOnShow() {
  const { contentDocument: lesson, contentWindow: view } = find("lesson", HTMLIFrameElement);
  const blocks = [...(lesson?.querySelectorAll("main > *") ?? [])];
  const firstInSight = blocks.find((block) => block.getBoundingClientRect().bottom > 0);
  return { lesson, view, blocks, firstInSight };
}

/** @param {() => void} change It changes the lesson's width, or the size of its letters. */
export function keepPlaceInLesson(change) {
  const { view, firstInSight } = lessonOnShow();
  if (!firstInSight || !view?.scrollY) {
    change();
    return;
  }
  const before = firstInSight.getBoundingClientRect();
  change();
  const after = firstInSight.getBoundingClientRect();
  const wantedTop = before.top < 0 ? (before.top * after.height) / before.height : before.top;
  view.scrollBy(0, after.top - wantedTop);
}
