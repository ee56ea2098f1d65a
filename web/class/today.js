// The boxes that a teacher ticks to set today's exercises.

/** @import { Boxes } from "./boxes.js" */
/** @import { Lesson } from "./types" */
import { element, make } from "./dom.js";

export class Today {
  /** @type {Lesson[]} What the boxes were made from. */
  #lessons = [];
  /** @type {Map<HTMLInputElement, string[]>} The IDs that each box stands for. */
  #idsOfBoxes = new Map();
  #boxes;

  /** @param {Boxes} boxes */
  constructor(boxes) {
    this.#boxes = boxes;
  }

  /**
   * @param {Lesson[]} lessons
   * @param {string[]} today The IDs that are set.
   */
  draw(lessons, today) {
    if (lessons !== this.#lessons) this.#makeBoxes(lessons);
    for (const [box, ids] of this.#idsOfBoxes) {
      const isSet = ids.every((id) => today.includes(id));
      this.#boxes.show(box, isSet);
    }
    // It keeps its room, so that the first tick moves no box from under the pointer.
    element("all-is-set").style.visibility = today.length === 0 ? "" : "hidden";
  }

  /** @param {Lesson[]} lessons */
  #makeBoxes(lessons) {
    this.#lessons = lessons;
    this.#idsOfBoxes.clear();
    const withExercises = lessons.filter((lesson) => lesson.exercises.length > 0);
    element("lessons").replaceChildren(...withExercises.map((lesson) => this.#groupOf(lesson)));
  }

  /** @param {Lesson} lesson */
  #groupOf(lesson) {
    const wholeLesson = make("input", { type: "checkbox" });
    const legend = make("legend", {}, make("label", {}, wholeLesson, " ", lesson.title));
    const group = make("fieldset", {}, legend);
    const allBoxes = [wholeLesson];
    const allIds = [];
    for (const { id, title } of lesson.exercises) {
      const box = make("input", { type: "checkbox", name: id });
      this.#listen(box, [id], [box]);
      group.append(make("label", {}, box, " ", title));
      allBoxes.push(box);
      allIds.push(id);
    }
    this.#listen(wholeLesson, allIds, allBoxes);
    return group;
  }

  /**
   * It sends only what has changed, so that it undoes no tick from another tab.
   * @param {HTMLInputElement} box
   * @param {string[]} ids
   * @param {HTMLInputElement[]} affected The boxes that a click on it changes.
   */
  #listen(box, ids, affected) {
    this.#idsOfBoxes.set(box, ids);
    box.onchange = () => {
      for (const other of affected) other.checked = box.checked;
      const settings = box.checked ? { tick: ids.join(" ") } : { untick: ids.join(" ") };
      this.#boxes.change(affected, settings, element("today-status"));
    };
  }
}
