// The list of all that a pupil can open, and what comes next.

/** @import { Lesson, Standing } from "./types" */
import { label } from "../common/words.js";
import { make } from "./dom.js";

/**
 * @param {Lesson[]} lessons
 * @param {Standing} standing
 */
export function menuGroups(lessons, { today, passed, games }) {
  const exercises = lessons.flatMap((lesson) => lesson.exercises);
  const forToday = exercises.filter(({ id }) => today.includes(id));
  const ownGames = games.map((name) => ({ id: name, title: name }));
  const groups = [
    group(label("Today"), forToday, passed),
    group(label("My games"), ownGames, passed),
    ...lessons.map((lesson) => group(lesson.title, lesson.exercises, passed)),
  ];
  return groups.filter((each) => each.hasChildNodes());
}

/**
 * @param {string} heading
 * @param {{id: string, title: string}[]} programs
 * @param {string[]} passed
 */
function group(heading, programs, passed) {
  const made = make("optgroup", { label: heading });
  for (const { id, title } of programs) {
    made.append(new Option(passed.includes(id) ? `${title} ✓` : title, id));
  }
  return made;
}

/**
 * The first that is not passed: of today's, or else of the course. Those after `current` come first.
 * @param {Lesson[]} lessons
 * @param {Standing} standing
 * @param {string} current
 */
export function nextAfter(lessons, { today, passed }, current) {
  const ids = lessons.flatMap((lesson) => lesson.exercises).map(({ id }) => id);
  const index = ids.indexOf(current);
  const others = index < 0 ? ids : [...ids.slice(index + 1), ...ids.slice(0, index)];
  const notPassed = others.filter((id) => !passed.includes(id));
  return notPassed.find((id) => today.includes(id)) ?? notPassed[0];
}

/**
 * Arrow keys change a closed list at each step, so by keyboard a choice waits for Enter.
 * @param {HTMLSelectElement} menu
 * @param {() => string} current The name of what is open.
 * @param {() => void} onChoice
 */
export function listenToMenu(menu, current, onChoice) {
  let isMovedByKeys = false;
  menu.onpointerdown = () => {
    isMovedByKeys = false;
  };
  menu.onkeydown = ({ key }) => {
    isMovedByKeys = key !== "Enter";
    if (key === "Enter" && menu.value !== current()) onChoice();
  };
  menu.onchange = () => {
    if (!isMovedByKeys) onChoice();
  };
}
