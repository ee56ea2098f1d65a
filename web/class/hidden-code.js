// Takes a finished game's code out of a page of the book, when the teacher hides the solutions.

import { watchSolutions } from "./solutions.js";

/** embed/lessons.js sends the event for each game that it offers the code of. */
export function withdrawCodeWhenHidden() {
  addEventListener("code-offered", (event) => {
    if (!(event instanceof CustomEvent)) return;
    /** @type {{withdraw: () => void, closed: AbortSignal}} */
    const { withdraw, closed } = event.detail;
    closed.addEventListener("abort", watchSolutions("shown", withdraw));
  });
}
