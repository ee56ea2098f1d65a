// Makes the lesson, the task, the results and the code larger. The browser's own zoom would make the
// buttons larger too, and leave less room.

/** @import { Workspace } from "./workspace.js" */
import { element, find } from "./dom.js";
import { keepPlaceInLesson } from "./reading-place.js";
import { store, stored } from "./storage.js";

const SIZES = [0.9, 1, 1.15, 1.3, 1.5, 1.75, 2];
const STORED_SIZE = "text size";

/** @param {Workspace} workspace */
export function setUpTextSize(workspace) {
  const lesson = find("lesson", HTMLIFrameElement);
  const storedSize = Number(stored(STORED_SIZE));
  let size = SIZES.includes(storedSize) ? storedSize : 1;

  const apply = () => {
    document.documentElement.style.setProperty("--text-size", String(size));
    lesson.contentDocument?.documentElement.style.setProperty("font-size", `${size * 100}%`);
  };
  const change = (/** @type {number} */ step) => {
    size = SIZES[SIZES.indexOf(size) + step] ?? size;
    store(STORED_SIZE, String(size));
    keepPlaceInLesson(apply);
    workspace.current.editor.showPlace();
  };
  element("smaller-text").onclick = () => change(-1);
  element("larger-text").onclick = () => change(1);
  lesson.addEventListener("load", apply);
  apply();
}
