// Lights the lines that ran, in CodeMirror. A light stays with its line until that line is changed.

/** @import { EditorState, StateEffectType, Text } from "@codemirror/state" */
/** @import { Light } from "../inside/types" */
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { classOfLight, notesOfLight } from "../inside/light-view.js";
import { sameLines } from "./same-lines.js";

/**
 * @typedef {object} FileLights
 * @property {string[]} source The lines that the game was built from. `lights` counts those.
 * @property {Light[]} lights
 */

/** @type {StateEffectType<FileLights>} */
export const setLights = StateEffect.define();

export const lineLights = StateField.define({
  /** @returns {FileLights} */
  create: () => ({ source: [], lights: [] }),
  update: (old, { effects }) => effects.findLast((each) => each.is(setLights))?.value ?? old,
  provide: (field) =>
    EditorView.decorations.compute([field, "doc"], (state) =>
      decorationsOf(state.field(field), state.doc),
    ),
});

/**
 * The number that each unchanged line has now, by its number in the game's source.
 * @param {EditorState} state
 */
export function numbersNow(state) {
  return sameLines(state.field(lineLights).source, state.doc.toJSON());
}

/**
 * @param {FileLights} fileLights
 * @param {Text} doc
 */
function decorationsOf({ source, lights }, doc) {
  if (lights.length === 0) return Decoration.none;
  const numbers = sameLines(source, doc.toJSON());
  const ranges = [];
  /** @type {Map<number, Light>} A closure's lines lie inside those of its statement. */
  const lightOfLine = new Map();
  for (const light of lights) {
    const first = firstLineNow(light, numbers);
    if (!first) continue;
    for (let number = first; number <= first + light.lastLine - light.line; number++) {
      if (lightOfLine.get(number)?.state !== "current") lightOfLine.set(number, light);
    }
    if (light.notes.length > 0 || light.count > 1) {
      const notes = Decoration.widget({ widget: new NotesWidget(light), side: 1 });
      ranges.push(notes.range(doc.line(first).to));
    }
  }
  for (const [number, light] of lightOfLine) {
    ranges.push(Decoration.line({ class: classOfLight(light) }).range(doc.line(number).from));
  }
  return Decoration.set(ranges, true);
}

/**
 * Gives nothing if any of its lines has been changed.
 * @param {Light} light
 * @param {Map<number, number>} numbers
 */
function firstLineNow({ line, lastLine }, numbers) {
  const first = numbers.get(line);
  if (!first || !(lastLine >= line)) return undefined;
  for (let number = line; number <= lastLine; number++) {
    if (numbers.get(number) !== first + number - line) return undefined;
  }
  return first;
}

class NotesWidget extends WidgetType {
  /** @param {Light} light */
  constructor(light) {
    super();
    this.light = light;
    this.key = JSON.stringify([light.notes, light.count]);
  }

  /**
   * @override
   * @param {NotesWidget} other
   */
  eq(other) {
    return this.key === other.key;
  }

  toDOM() {
    return notesOfLight(this.light);
  }

  /**
   * A click on a note puts the cursor at the end of its line.
   * @override
   */
  ignoreEvent() {
    return false;
  }
}
