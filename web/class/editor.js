// CodeMirror, with a tab for each file of a program.

/** @import { Problem, SourceFile } from "./types" */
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
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { completeLibrary } from "./completions.js";
import { make } from "./dom.js";

/** The colours of the lessons. */
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.character], color: "var(--string)" },
  { tag: [tags.number, tags.bool], color: "var(--number)" },
  { tag: tags.typeName, color: "var(--type)" },
  { tag: [tags.function(tags.variableName), tags.macroName], color: "var(--call)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

export class Editor {
  /** @type {Map<string, EditorState>} Each file keeps its undo history. */
  #states = new Map();
  /** @type {string[]} */
  #paths = [];
  #path = "";
  #tabs;
  #view;
  #extensions;

  /**
   * @param {HTMLElement} tabs
   * @param {HTMLElement} parent
   * @param {(path: string, text: string) => void} [onEdit] Without it, the text cannot be changed.
   */
  constructor(tabs, parent, onEdit) {
    this.#tabs = tabs;
    this.#view = new EditorView({ parent, extensions: EditorState.readOnly.of(true) });
    const tab = onEdit ? [{ key: "Tab", run: acceptCompletion }, indentWithTab] : [];
    this.#extensions = [
      [lineNumbers(), lintGutter(), highlightActiveLine(), EditorView.lineWrapping],
      [
        rust(),
        syntaxHighlighting(COLOURS),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
      ],
      [history(), autocompletion({ override: [completeLibrary], icons: false })],
      keymap.of([...tab, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorState.readOnly.of(!onEdit),
      EditorView.darkTheme.of(matchMedia("(prefers-color-scheme: dark)").matches),
      EditorView.contentAttributes.of({
        "aria-label": "Code. To leave it, press Escape, then Tab.",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onEdit?.(this.#path, state.doc.toString());
      }),
    ];
  }

  /** @param {SourceFile[]} files It opens at the first TODO, unless `path` says where. */
  load(files, path = "") {
    this.#paths = files.map((file) => file.path);
    for (const file of files) this.replace(file.path, file.text);
    const first = files.find((file) => file.text.includes("// TODO")) ?? files[0];
    this.#show(path || (first?.path ?? ""));
  }

  /**
   * Ctrl+Z undoes it.
   * @param {string} path
   * @param {string} doc
   */
  replace(path, doc) {
    const old = this.#stateOf(path) ?? EditorState.create({ doc, extensions: this.#extensions });
    const text = old.toText(doc);
    if (this.#stateOf(path) && old.doc.eq(text)) return;
    const changes = old.doc.eq(text) ? [] : { from: 0, to: old.doc.length, insert: text };
    const todo = text.toString().indexOf("// TODO");
    this.#setState(path, old.update({ changes, selection: { anchor: Math.max(todo, 0) } }).state);
  }

  /** @param {Problem[]} problems */
  underline(problems) {
    for (const path of this.#paths) {
      const state = this.#stateOf(path);
      if (!state) continue;
      const marks = problems.flatMap(({ place, isError, message }) => {
        if (place?.path !== path) return [];
        const severity = /** @type {"error" | "warning"} */ (isError ? "error" : "warning");
        return { ...spanOf(state, place), severity, message };
      });
      const change = setDiagnostics(state, marks);
      if (path === this.#path) this.#view.dispatch(change);
      else this.#states.set(path, state.update(change).state);
    }
  }

  /** @param {Problem["place"]} place */
  goTo(place) {
    if (!place || !this.#paths.includes(place.path)) return;
    this.#show(place.path, spanOf(this.#stateOf(place.path) ?? this.#view.state, place).from);
  }

  focus() {
    this.#view.focus();
  }

  /** @param {string} path */
  #stateOf(path) {
    return path === this.#path ? this.#view.state : this.#states.get(path);
  }

  /**
   * @param {string} path
   * @param {EditorState} state
   */
  #setState(path, state) {
    if (path === this.#path) this.#view.setState(state);
    else this.#states.set(path, state);
  }

  /**
   * @param {string} path
   * @param {number} [anchor]
   */
  #show(path, anchor) {
    const state = this.#stateOf(path);
    if (!state) return;
    if (path !== this.#path) {
      this.#states.set(this.#path, this.#view.state);
      this.#path = path;
      this.#view.setState(state);
    }
    const selection = { anchor: anchor ?? state.selection.main.head };
    const effects = EditorView.scrollIntoView(selection.anchor, { y: "center" });
    this.#view.dispatch({ selection, effects });
    const tab = (/** @type {string} */ other) => {
      const onclick = () => {
        this.#show(other);
        this.focus();
      };
      const ariaPressed = String(other === path);
      return make("button", { onclick, ariaPressed }, other.split("/").at(-1) ?? "");
    };
    this.#tabs.replaceChildren(...this.#paths.map(tab));
  }
}

/**
 * The compiler counts letters, and JavaScript counts an emoji as two.
 * @param {EditorState} state
 * @param {NonNullable<Problem["place"]>} place
 */
function spanOf({ doc }, { line, column, length }) {
  const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const after = (/** @type {number} */ letters) =>
    from + [...text].slice(0, letters).join("").length;
  return { from: after(column - 1), to: after(column - 1 + length) };
}
