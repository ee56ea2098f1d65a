// While a finished game is paused, its code takes the place of the pupil's. It has an editor of its
// own, which cannot be changed and saves nothing.

/** @import { Inside } from "../inside/inside.js" */
/** @import { Workspace } from "./workspace.js" */
import { element } from "./dom.js";
import { Editor } from "./editor.js";
import { LitCode } from "./lit-code.js";

export class FinishedCode {
  #editor = new Editor(element("finished-tabs"), element("finished-editor"));
  /** @type {Inside["sources"] | undefined} Those that the editor has. */
  #sources;
  /** The pupil has gone back to their own code, until the game plays again. */
  #isPutAway = false;
  #pane;
  #ownEditor;

  /**
   * @param {Workspace} workspace
   * @param {() => void} onChange
   */
  constructor({ game, current }, onChange) {
    this.#pane = game;
    this.#ownEditor = current.editor;
    this.lit = new LitCode(this.#editor, game.inside, onChange);
    const setPutAway = (/** @type {boolean} */ isPutAway) => {
      this.#isPutAway = isPutAway;
      onChange();
    };
    current.editor.onNeeded = () => setPutAway(true);
    // What these do shows in the task, or in their own code.
    for (const id of ["buttons", "show-comments"]) {
      element(id).addEventListener("click", () => setPutAway(true), { capture: true });
    }
    // A game that the task or a hint has started is read beside those words.
    element("task-pane").addEventListener("click", () => {
      element("code-side").classList.add("keeps-task");
    });
    element("show-lesson").addEventListener("click", () => {
      element("code-side").classList.remove("keeps-task");
    });
    element("back-to-my-code").onclick = () => current.editor.focus();
    element("show-finished-code").onclick = () => {
      current.editor.blur();
      setPutAway(false);
      this.#editor.focus();
    };
  }

  /** There is code to show, whether or not it has been put away. */
  get isReady() {
    const { code, inside } = this.#pane;
    const isLit = inside.phase === "ready" || inside.phase === "loading";
    const isInSight = element("view").dataset.shows === "game";
    return code?.isOwn === false && isLit && isInSight && Object.keys(inside.sources).length > 0;
  }

  get isShown() {
    return this.isReady && !this.#isPutAway;
  }

  update() {
    const { code, inside } = this.#pane;
    if (inside.phase === "off" || inside.phase === "playing") this.#isPutAway = false;
    // The code may arrive late, when they are typing again.
    if (this.isReady && this.#ownEditor.hasFocus()) this.#isPutAway = true;
    element("code-side").classList.toggle("shows-finished", this.isShown);
    element("finished-offer").hidden = !this.isReady || this.isShown;

    const sources = code?.isOwn === false ? inside.sources : undefined;
    if (sources === this.#sources) return;
    this.#sources = sources;
    const files = Object.entries(sources ?? {}).map(([path, text]) => ({ path, text }));
    const isMain = (/** @type {{path: string}} */ { path }) => Number(path.endsWith("/main.rs"));
    this.#editor.forget();
    this.#editor.load(files.sort((one, other) => isMain(other) - isMain(one)));
  }
}
