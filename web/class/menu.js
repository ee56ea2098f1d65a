// The list of all that a pupil can open, and what comes next.

/** @import { Lesson, Standing } from "./types" */
import { make } from "./dom.js";

/**
 * @param {Lesson[]} lessons
 * @param {Standing} standing
 */
export function groupsOf(lessons, { today, passed, games }) {
  const all = lessons.flatMap((lesson) => lesson.exercises);
  /** @type {(label: string, items: Lesson["exercises"]) => HTMLElement[]} */
  const group = (label, items) => {
    const options = items.map(
      ({ id, title }) => new Option(passed.includes(id) ? `${title} ✓` : title, id),
    );
    return items.length > 0 ? [make("optgroup", { label }, ...options)] : [];
  };
  return [
    ...group(
      "Today",
      all.filter(({ id }) => today.includes(id)),
    ),
    ...group(
      "My games",
      games.map((id) => ({ id, title: id })),
    ),
    ...lessons.flatMap((lesson) => group(lesson.title, lesson.exercises)),
  ];
}

/**
 * The first that is not passed: of today's, or else of the course. Those after `current` come first.
 * @param {Lesson[]} lessons
 * @param {Standing} standing
 * @param {string} current
 */
export function nextAfter(lessons, { today, passed }, current) {
  const all = lessons.flatMap((lesson) => lesson.exercises.map(({ id }) => id));
  const at = all.indexOf(current);
  const open = [...all.slice(at + 1), ...all.slice(0, Math.max(at, 0))].filter(
    (id) => !passed.includes(id),
  );
  return open.find((id) => today.includes(id)) ?? open[0];
}
