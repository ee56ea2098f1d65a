// How the editor looks, and what its keys do.

/** @import { KeyBinding } from "@codemirror/view" */
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { rust } from "@codemirror/lang-rust";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { message } from "../common/words.js";
import { closingBrackets } from "./brackets.js";
import { completeLibrary } from "./completions.js";
import { editorPhrases } from "./editor-phrases.js";
import { hangingIndent } from "./hanging-indent.js";
import { lineComments } from "./line-comments.js";
import { taskCommentFolding } from "./task-comment.js";

/** The colours of the lessons. */
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.character], color: "var(--string)" },
  { tag: [tags.number, tags.bool], color: "var(--number)" },
  { tag: tags.typeName, color: "var(--type)" },
  { tag: [tags.function(tags.variableName), tags.macroName], color: "var(--call)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

/**
 * A file that is not Rust is plain text, such as a level, whose columns must stay in line.
 * @param {string} path
 * @param {{isReadOnly: boolean}} options
 */
export function extensionsFor(path, { isReadOnly }) {
  const keys = [...defaultKeymap, ...historyKeymap, ...searchKeymap];
  return [
    lineNumbers(isReadOnly ? { domEventHandlers: { click: moveToLine } } : {}),
    lineComments,
    lintGutter(),
    highlightActiveLine(),
    path.endsWith(".rs") ? forRust(isReadOnly) : [],
    history(),
    editorPhrases,
    keymap.of(keys.filter((binding) => !mayTypeALetter(binding))),
    EditorState.readOnly.of(isReadOnly),
    EditorView.darkTheme.of(matchMedia("(prefers-color-scheme: dark)").matches),
    EditorView.contentAttributes.of({
      "aria-label": message("This is the code. To leave it, press Escape, then Tab."),
      tabindex: "0",
    }),
  ];
}

/** @param {boolean} isReadOnly */
function forRust(isReadOnly) {
  const forReading = [rust(), syntaxHighlighting(COLOURS), EditorView.lineWrapping, hangingIndent];
  if (isReadOnly) return forReading;
  return [
    closingBrackets,
    taskCommentFolding,
    forReading,
    bracketMatching(),
    indentOnInput(),
    indentUnit.of("    "),
    autocompletion({ override: [completeLibrary], icons: false }),
    keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
  ];
}

/**
 * Many keyboards type `\` and `|` with Ctrl+Alt.
 * @param {KeyBinding} binding
 */
function mayTypeALetter({ key = "" }) {
  return /^(Mod|Ctrl)-Alt-.$/.test(key);
}

/**
 * @param {EditorView} view
 * @param {{from: number}} line
 */
function moveToLine(view, { from }) {
  view.dispatch({ selection: { anchor: from } });
  return true;
}
