// How a lit line looks, in any view of the code. inside.css has the styles.

/** @import { Light, Note } from "./types" */
import { counted } from "../common/words.js";
import { insideCode, insideElement } from "./elements.js";

/** @param {Light} light For each line from its `line` to its `lastLine`. */
export function classOfLight({ state }) {
  return `inside-line inside-${state}`;
}

/**
 * What stands after the text of a light's first line. It may be empty.
 * @param {Light} light
 */
export function notesOfLight({ notes, count }) {
  const element = insideElement("span", "inside-notes");
  const hasTurns = notes.some((note) => note.kind === "turns");
  if (count > 1 && !hasTurns) {
    const times = insideElement("span", "inside-note inside-note-count", `×${count}`);
    times.title = counted(
      "This line ran {count} time.",
      "This line ran {count} times. The values are those of the last time.",
      { count },
    );
    element.append(times);
  }
  // The line itself says what one assignment is to.
  const needsNames = notes.filter((note) => note.name).length > 1;
  element.append(...notes.map((note) => elementOfNote(note, needsNames)));
  return element;
}

/**
 * @param {Note} note
 * @param {boolean} withName
 */
export function elementOfNote({ kind, text, name }, withName) {
  const named = name ? `${name}: ${text}` : text;
  const element = insideCode(`inside-note inside-note-${kind}`, withName ? named : text);
  element.title = named;
  return element;
}
