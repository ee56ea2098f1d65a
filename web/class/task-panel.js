// The words under the pupil's game: the task, its hints, and the latest result.

/** @import { Program } from "./types" */
import { label, message } from "../common/words.js";
import { element, prose } from "./dom.js";

/** @param {Program} program */
export function showTask({ name, exercise }) {
  const aboutOwnGame = message(
    "This game is your own. Add pictures, sounds and more files under My work.",
  );
  element("title").textContent = exercise?.title ?? name;
  element("task").replaceChildren(prose(exercise?.task ?? aboutOwnGame));
  showHints(exercise?.hints ?? []);
  showResult([]);
}

/** @param {string[]} hints */
export function showHints(hints) {
  element("hints").replaceChildren();
  for (const [index, hint] of hints.entries()) {
    const words = label("Hint {number}: {hint}", { number: index + 1, hint });
    element("hints").append(prose(words, "note"));
  }
}

/** @param {Node[]} parts With none, the last hint is scrolled into sight. */
export function showResult(parts) {
  element("result").replaceChildren(...parts);
  const newest = parts.length > 0 ? element("result") : element("hints").lastElementChild;
  newest?.scrollIntoView({ block: "nearest" });
}
