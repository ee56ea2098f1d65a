// Shows the teacher's comments above their lines in the editor, and keeps them there while it changes.

/** @import { ChangeSet, EditorState, StateEffectType, Text } from "@codemirror/state" */
/** @import { Comment } from "./types" */
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { label } from "../common/words.js";
import { make } from "./dom.js";

/** @typedef {{comment: Comment, position: number}} Pin Its position is somewhere in the line. */

/** @type {StateEffectType<{path: string, comments: Comment[]}>} `path` is this file's. */
export const setComments = StateEffect.define();

export const lineComments = StateField.define({
  /** @returns {Pin[]} */
  create: () => [],
  update(oldPins, { changes, effects, newDoc, startState }) {
    let pins = changes.empty ? oldPins : movedPins(oldPins, changes, startState.doc);
    for (const effect of effects) {
      if (effect.is(setComments)) pins = pinsFor(effect.value, pins, newDoc);
    }
    return pins;
  },
  provide: (field) =>
    EditorView.decorations.compute([field, "doc"], (state) =>
      decorationsOf(state.field(field), state.doc),
    ),
});

/**
 * @param {EditorState} state
 * @param {string} id A comment's.
 */
export function lineOfComment(state, id) {
  const pin = state.field(lineComments).find(({ comment }) => comment.id === id);
  return pin && state.doc.lineAt(pin.position).number;
}

/**
 * A line that is typed anew keeps its pins. One that is deleted with a line break loses them.
 * @param {Pin[]} pins
 * @param {ChangeSet} changes
 * @param {Text} oldDoc
 */
function movedPins(pins, changes, oldDoc) {
  const moved = [];
  for (const { comment, position } of pins) {
    const line = oldDoc.lineAt(position);
    const firstLetter = line.to - line.text.trimStart().length;
    let isDeleted = false;
    changes.iterChangedRanges((from, to) => {
      const coversText = from <= firstLetter && to >= line.to;
      if (coversText && (from < line.from || to > line.to)) isDeleted = true;
    });
    // Enter before a line's text takes the pin down with it. In an empty line, it does not.
    const newPosition = changes.mapPos(firstLetter, firstLetter === line.to ? -1 : 1);
    if (!isDeleted) moved.push({ comment, position: newPosition });
  }
  return moved;
}

/**
 * The server knows only the saved text. So a pin stays where it is, and a new one waits until the
 * server's line is the editor's too.
 * @param {{path: string, comments: Comment[]}} news
 * @param {Pin[]} oldPins
 * @param {Text} doc
 */
function pinsFor({ path, comments }, oldPins, doc) {
  const pins = [];
  for (const comment of comments) {
    const old = oldPins.find((pin) => pin.comment.id === comment.id);
    const { now } = comment;
    if (old) {
      pins.push({ comment, position: old.position });
    } else if (now?.path === path && now.number <= doc.lines) {
      const line = doc.line(now.number);
      if (line.text === now.text) pins.push({ comment, position: line.from });
    }
  }
  return pins;
}

/**
 * @param {Pin[]} pins
 * @param {Text} doc
 */
function decorationsOf(pins, doc) {
  const ranges = [];
  for (const { comment, position } of pins) {
    const line = doc.lineAt(position);
    const oldText = comment.line?.text ?? "";
    const widget = new CommentWidget(comment.text, line.text.trim() === oldText ? "" : oldText);
    // With a block after a line, CodeMirror 6.44 drops the line break when one types at its end.
    ranges.push(Decoration.widget({ widget, block: true, side: -1 }).range(line.from));
  }
  return Decoration.set(ranges, true);
}

class CommentWidget extends WidgetType {
  /**
   * @param {string} text
   * @param {string} oldLine It is empty unless the line has changed.
   */
  constructor(text, oldLine) {
    super();
    this.text = text;
    this.oldLine = oldLine;
  }

  /**
   * @override
   * @param {CommentWidget} other
   */
  eq(other) {
    return this.text === other.text && this.oldLine === other.oldLine;
  }

  toDOM() {
    const box = make("div", { className: "comment line-comment" });
    box.append(make("small", {}, label("↓ From your teacher")), commentText(this.text));
    if (this.oldLine) {
      box.append(make("small", {}, label("The line was:")), quotedLine(this.oldLine));
    }
    return box;
  }
}

/** @param {string} text */
export function commentText(text) {
  return make("p", { dir: "auto" }, text);
}

/** @param {string} text */
export function quotedLine(text) {
  return make("code", { translate: false }, text);
}
