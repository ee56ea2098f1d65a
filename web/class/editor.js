// CodeMirror, with a tab for each file of a program.

/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { ChangeSpec, Extension, TransactionSpec } from "@codemirror/state" */
/** @import { Comment, Line, Moved, Place, Problem, SourceFile } from "./types" */
import { isolateHistory } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorSelection, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { message } from "../common/words.js";
import { make } from "./dom.js";
import { extensionsFor } from "./editor-extensions.js";
import { changesTo, isOwnEdit } from "./followed-edits.js";
import { lineOfComment, setComments } from "./line-comments.js";
import { foldTaskComment } from "./task-comment.js";

/** How a starter marks the place to begin. It is code, and the same in every language. */
const START_MARK = "// TODO";
const FIRST_OF_SEVERAL = "// TODO 1";
/** An underline would not show under these. */
const INVISIBLE = /^[\s\p{Cc}\p{Default_Ignorable_Code_Point}]+$/u;

export class Editor {
  /** @type {(() => void) | undefined} It is called when the cursor has moved. */
  onMove;
  /** @type {(() => void) | undefined} It is called before the cursor is shown to the user. */
  onNeeded;
  /** @type {((path: string) => number | undefined) | undefined} A line that matters more than the cursor. */
  lineToShow;
  /** @type {Extension[]} For the files that are loaded from now on. */
  extensionsForRust = [];
  /** @type {Map<string, EditorState>} Each file keeps its undo history. */
  #states = new Map();
  /** @type {string[]} */
  #paths = [];
  #shownPath = "";
  /** @type {string[]} */
  #litPaths = [];
  #tabs;
  #view;
  #listener;
  #isReadOnly;

  /**
   * @param {HTMLElement} tabs
   * @param {HTMLElement} parent
   * @param {(path: string, text: string) => void} [onEdit] Without it, the text cannot be changed.
   */
  constructor(tabs, parent, onEdit) {
    this.#tabs = tabs;
    this.#view = new EditorView({ parent, extensions: EditorState.readOnly.of(true) });
    this.#isReadOnly = !onEdit;
    this.#listener = EditorView.updateListener.of(({ transactions, selectionSet, state }) => {
      if (transactions.some(isOwnEdit)) onEdit?.(this.#shownPath, state.doc.toString());
      if (selectionSet) this.onMove?.();
    });
  }

  /** @param {{path: string, text: string}[]} files It opens at the first TODO, unless `path` says where. */
  load(files, path = "") {
    this.#paths = files.map((file) => file.path);
    for (const file of files) this.replace(file.path, file.text);
    const withMark = (/** @type {string} */ mark) => files.find((file) => file.text.includes(mark));
    const first = withMark(FIRST_OF_SEVERAL) ?? withMark(START_MARK) ?? files[0];
    this.#show(path || (first?.path ?? ""));
  }

  /** Drops every text that it has had. */
  forget() {
    this.#states.clear();
    this.#paths = [];
    this.#shownPath = "";
    this.#view.setState(EditorState.create({ extensions: EditorState.readOnly.of(true) }));
    this.#drawTabs();
  }

  /**
   * Ctrl+Z undoes it.
   * @param {string} path
   * @param {string} text
   */
  replace(path, text) {
    let state = this.stateOf(path);
    if (state) {
      if (state.doc.eq(state.toText(text))) return;
      state = state.update({ changes: { from: 0, to: state.doc.length, insert: text } }).state;
    } else {
      const extensions = [extensionsFor(path, { isReadOnly: this.#isReadOnly }), this.#listener];
      if (path.endsWith(".rs")) extensions.push(this.extensionsForRust);
      state = EditorState.create({ doc: text, extensions });
    }
    const code = state.doc.toString();
    const mark = code.includes(FIRST_OF_SEVERAL) ? FIRST_OF_SEVERAL : START_MARK;
    const anchor = Math.max(code.indexOf(mark), 0);
    const effects = this.#isReadOnly ? [] : foldTaskComment(path, state);
    this.#setState(path, state.update({ selection: { anchor }, effects }).state);
  }

  /**
   * Takes in what was changed in another place. The cursor and the scroll stay where they are.
   * @param {SourceFile[]} files The main one comes first.
   * @param {Moved} moved
   * @returns {boolean} The Rust code is not the same as before.
   */
  follow(files, moved = {}) {
    const codeBefore = this.#code();
    for (const [oldPath, newPath] of Object.entries(moved)) {
      const state = this.stateOf(oldPath);
      if (state) this.#states.set(newPath, state);
      if (this.#shownPath === oldPath) this.#shownPath = newPath;
    }
    this.#paths = files.map((file) => file.path);
    const [main = ""] = this.#paths;

    for (const { path, text } of files) if (!this.stateOf(path)) this.replace(path, text);
    const texts = new Map(files.map(({ path, text }) => [path, text]));
    this.changeEachFile((path, state) => {
      const scroll = path === this.#shownPath ? this.#view.scrollSnapshot() : undefined;
      return changesTo(state, texts.get(path) ?? "", scroll);
    });
    if (!texts.has(this.#shownPath)) this.#show(main);
    this.#drawTabs();
    return this.#code() !== codeBefore;
  }

  #code() {
    const rustPaths = this.#paths.filter((path) => path.endsWith(".rs"));
    return JSON.stringify(rustPaths.map((path) => this.stateOf(path)?.doc.toString()));
  }

  files() {
    return this.#paths.map((path) => ({ path, text: this.stateOf(path)?.doc.toString() ?? "" }));
  }

  shownFile() {
    return { path: this.#shownPath, text: this.#view.state.doc.toString() };
  }

  /** @param {ChangeSpec} changes To the file that is shown. They are one step for Ctrl+Z. */
  change(changes) {
    const annotations = isolateHistory.of("full");
    this.#view.dispatch({ changes, annotations, scrollIntoView: true, filter: false });
  }

  /** @param {Problem[]} problems */
  underline(problems) {
    this.changeEachFile((path, state) =>
      setDiagnostics(state, diagnosticsIn(path, state, problems)),
    );
  }

  /** @param {Comment[]} comments */
  showComments(comments) {
    this.changeEachFile((path) => ({ effects: setComments.of({ path, comments }) }));
  }

  /**
   * @param {string} id A comment's.
   * @returns {Line | undefined}
   */
  lineOfComment(id) {
    for (const path of this.#paths) {
      const state = this.stateOf(path);
      const number = state && lineOfComment(state, id);
      if (number) return { path, number };
    }
    return undefined;
  }

  /** @returns {Line} */
  cursorLine() {
    const { doc, selection } = this.#view.state;
    return { path: this.#shownPath, number: doc.lineAt(selection.main.head).number };
  }

  /** @param {Line} line */
  goToLine({ path, number }) {
    this.goTo({ path, line: number, column: 1, length: 0 });
  }

  /** @param {Place} place */
  goTo(place) {
    const state = this.stateOf(place.path);
    if (state && this.#paths.includes(place.path)) {
      this.onNeeded?.();
      this.#show(place.path, spanOf(state, place).from);
    }
  }

  /** Scrolls to `lineToShow`, or else to the cursor. */
  showPlace(path = this.#shownPath) {
    this.#show(path);
    const number = this.lineToShow?.(path);
    if (!number) return;
    const { from } = this.#view.state.doc.line(number);
    this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "center" }) });
  }

  /** @param {Line} line Each file's cursor stays where it is. */
  scrollTo({ path, number }, { toTop = false } = {}) {
    const state = this.stateOf(path);
    if (!state || !this.#paths.includes(path)) return;
    if (path !== this.#shownPath) {
      this.#switchTo(path, state);
      this.#drawTabs();
    }
    const { from, to } = state.doc.line(number);
    // A range, so that all of a wrapped line is in sight.
    const line = EditorSelection.range(to, from);
    const height = this.#view.scrollDOM.clientHeight;
    const yMargin = toTop ? height - 2 * this.#view.defaultLineHeight : height / 4;
    // To centre it would scroll a phone's whole page, away from the game.
    this.#view.dispatch({ effects: EditorView.scrollIntoView(line, { y: "nearest", yMargin }) });
  }

  /** @param {number | undefined} number Of a line in the file that is shown. */
  isInSight(number) {
    if (!number) return false;
    const { top, bottom } = this.#view.lineBlockAt(this.#view.state.doc.line(number).from);
    const { scrollTop, clientHeight } = this.#view.scrollDOM;
    return top >= scrollTop && bottom <= scrollTop + clientHeight;
  }

  /** @param {string[]} litPaths The files that have lit lines. */
  markTabs(litPaths) {
    this.#litPaths = litPaths;
    for (const [index, tab] of [...this.#tabs.querySelectorAll("button")].entries()) {
      const isLit = this.#paths.length > 1 && litPaths.includes(this.#paths[index] ?? "");
      tab.classList.toggle("has-lights", isLit);
      tab.title = isLit ? message("Lines of this file ran in this frame.") : "";
    }
  }

  blur() {
    this.#view.contentDOM.blur();
  }

  hasFocus() {
    return this.#view.hasFocus;
  }

  focus() {
    this.onNeeded?.();
    this.#view.focus();
  }

  close() {
    this.#view.destroy();
  }

  /** @param {(path: string, state: EditorState) => TransactionSpec} changeFor */
  changeEachFile(changeFor) {
    for (const path of this.#paths) {
      const state = this.stateOf(path);
      if (!state) continue;
      const change = changeFor(path, state);
      if (path === this.#shownPath) this.#view.dispatch(change);
      else this.#states.set(path, state.update(change).state);
    }
  }

  /** @param {string} path */
  stateOf(path) {
    return path === this.#shownPath ? this.#view.state : this.#states.get(path);
  }

  /**
   * @param {string} path
   * @param {EditorState} state
   */
  #setState(path, state) {
    if (path === this.#shownPath) this.#view.setState(state);
    else this.#states.set(path, state);
  }

  /**
   * @param {string} path
   * @param {number} [cursor] Without it, the cursor stays where it was in that file.
   */
  #show(path, cursor) {
    const state = this.stateOf(path);
    if (!state) return;
    if (path !== this.#shownPath) this.#switchTo(path, state);
    const anchor = cursor ?? state.selection.main.head;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#drawTabs();
  }

  /**
   * @param {string} path
   * @param {EditorState} state
   */
  #switchTo(path, state) {
    this.#states.set(this.#shownPath, this.#view.state);
    this.#shownPath = path;
    this.#view.setState(state);
  }

  #drawTabs() {
    this.#tabs.replaceChildren(...this.#paths.map((each) => this.#tabFor(each)));
    this.markTabs(this.#litPaths);
  }

  /** @param {string} path */
  #tabFor(path) {
    const tab = make("button", { ariaPressed: String(path === this.#shownPath) }, fileName(path));
    tab.onclick = () => {
      this.showPlace(path);
      this.focus();
    };
    return tab;
  }
}

/** @param {string} path */
export function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * @param {string} path
 * @param {EditorState} state Of that file.
 * @param {Problem[]} problems Of all the files.
 */
function diagnosticsIn(path, state, problems) {
  /** @type {Diagnostic[]} */
  const diagnostics = [];
  for (const problem of problems) {
    if (problem.place?.path !== path) continue;
    const { from, to } = spanOf(state, problem.place);
    diagnostics.push({
      from,
      to,
      markClass: INVISIBLE.test(state.sliceDoc(from, to)) ? "invisible-character" : undefined,
      severity: problem.isError ? "error" : "warning",
      message: problem.message,
    });
  }
  return diagnostics;
}

/**
 * The compiler counts letters, and JavaScript counts an emoji as two.
 * @param {EditorState} state
 * @param {Place} place
 */
function spanOf({ doc }, place) {
  const line = doc.line(Math.max(1, Math.min(place.line, doc.lines)));
  const letters = [...line.text];
  const start = place.column - 1;
  return {
    from: line.from + letters.slice(0, start).join("").length,
    to: line.from + letters.slice(0, start + place.length).join("").length,
  };
}
