// The boxes that a teacher ticks to set today's exercises.

/** @import { Lesson } from "./types" */
import { element, make } from "./dom.js";

/**
 * @param {Lesson[]} lessons
 * @param {string[]} today The IDs to tick.
 */
export function drawToday(lessons, today) {
  element("lessons").replaceChildren();
  for (const lesson of lessons) {
    if (lesson.exercises.length > 0) element("lessons").append(groupOf(lesson, today));
  }
}

export function tickedIds() {
  const ids = [];
  for (const box of element("lessons").querySelectorAll("input")) {
    // The box of a whole lesson has no name.
    if (box.checked && box.name) ids.push(box.name);
  }
  return ids;
}

/**
 * @param {Lesson} lesson
 * @param {string[]} today
 */
function groupOf(lesson, today) {
  const wholeLesson = make("input", { type: "checkbox" });
  const legend = make("legend", {}, make("label", {}, wholeLesson, " ", lesson.title));
  const group = make("fieldset", {}, legend);
  /** @type {HTMLInputElement[]} */
  const boxes = [];
  for (const { id, title } of lesson.exercises) {
    const box = make("input", { type: "checkbox", name: id, checked: today.includes(id) });
    boxes.push(box);
    group.append(make("label", {}, box, " ", title));
  }
  wholeLesson.checked = boxes.every((box) => box.checked);
  wholeLesson.onchange = () => {
    for (const box of boxes) box.checked = wholeLesson.checked;
  };
  return group;
}
