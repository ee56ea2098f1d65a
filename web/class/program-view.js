// Shows the teacher a pupil's code, game and result. The review has one, and the projector another.

/** @import { Opening } from "../types" */
/** @import { Comment, Look } from "./types" */
import { GameFrame } from "../embed/frame.js";
import { element, make, prose } from "./dom.js";
import { Editor } from "./editor.js";
import { explain, panicOf } from "./outcome.js";

/** @typedef {{file: number, number: number}} Cursor `file` counts from 0, with or without names. */

export class ProgramView {
  /** @type {Look | undefined} */
  #look;
  /** @type {Editor | undefined} */
  #editor;
  /** @type {GameFrame | undefined} */
  #frame;
  #prefix;
  #onMove;

  /**
   * @param {string} prefix Of the IDs of its elements.
   * @param {() => void} [onMove] It is called when the cursor has moved.
   */
  constructor(prefix, onMove) {
    this.#prefix = prefix;
    this.#onMove = onMove;
  }

  /**
   * @param {Look} look
   * @param {Opening} opening Of the game.
   * @param {Cursor} [cursor] Without it, the code opens at the line that matters.
   */
  show(look, opening, cursor) {
    this.clear();
    const editor = new Editor(this.#element("tabs"), this.#element("editor"));
    this.#look = look;
    this.#editor = editor;
    editor.onMove = this.#onMove;
    editor.load(look.files);
    const result = this.#element("result");
    if (look.stop) {
      result.append(make("h2", { className: "bad" }, "Their last Run stopped"), prose(look.stop));
    }
    result.append(...explain(look, editor));

    const path = cursor && look.files[cursor.file]?.path;
    if (path) editor.goToLine({ path, number: cursor.number });
    else if (look.line) editor.goToLine(look.line);
    if (look.game) this.#play(look.game, opening, editor);
  }

  clear() {
    this.#frame?.close();
    this.#editor?.close();
    this.#look = undefined;
    this.#editor = undefined;
    for (const id of ["tabs", "editor", "result"]) this.#element(id).replaceChildren();
  }

  /** @returns {Cursor | undefined} */
  cursor() {
    if (!this.#look || !this.#editor) return undefined;
    const { path, number } = this.#editor.cursorLine();
    return { file: this.#look.files.findIndex((file) => file.path === path), number };
  }

  /** Scrolls to the cursor, after the letters have changed their size. */
  showCursor() {
    this.#editor?.showPlace();
  }

  /** The cursor's line, in the file as the pupil has it. */
  realLine() {
    const cursor = this.cursor();
    const file = cursor && (this.#look?.realFiles ?? this.#look?.files)?.[cursor.file];
    return file && { path: file.path, number: cursor.number, source: file.text };
  }

  /** @param {Comment[]} comments */
  showComments(comments) {
    this.#editor?.showComments(comments.map((comment) => this.#placedInThisText(comment)));
  }

  /**
   * The server places a comment in the pupil's newest text, and the one on show may be older.
   * @param {Comment} comment
   */
  #placedInThisText(comment) {
    const textAt = (/** @type {{path: string, number: number}} */ { path, number }) =>
      this.#look?.files.find((file) => file.path === path)?.text.split(/\r?\n/)[number - 1];
    const { line, now } = comment;
    if (!line || (now && textAt(now) === now.text)) return comment;
    const text = textAt(line);
    return text?.trim() === line.text ? { ...comment, now: { ...line, text } } : comment;
  }

  /**
   * @param {NonNullable<Look["game"]>} game
   * @param {Opening} opening
   * @param {Editor} editor
   */
  #play(game, opening, editor) {
    this.#frame = new GameFrame(this.#element("game"), { src: "/player.html" });
    this.#frame.addEventListener("ended", (event) => {
      const panic = event instanceof CustomEvent ? panicOf(event.detail) : undefined;
      if (!panic) return;
      editor.underline([panic]);
      editor.goTo(panic.place);
    });
    this.#frame.play(game, opening);
  }

  /** @param {string} id */
  #element(id) {
    return element(this.#prefix + id);
  }
}
