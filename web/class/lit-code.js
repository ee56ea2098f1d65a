// Ties an editor to an `Inside`: its lights, its tabs' marks, and the questions about its lines.
// It never changes the text, and never moves the cursor.

/** @import { BlockInfo } from "@codemirror/view" */
/** @import { Inside } from "../inside/inside.js" */
/** @import { SourceLine } from "../inside/types" */
/** @import { Editor } from "./editor.js" */
/** @import { Line } from "./types" */
import { Prec } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { message } from "../common/words.js";
import { lineLights, numbersNow, setLights } from "./line-lights.js";

export class LitCode {
  /** Why the last question about a line has no answer. */
  refusal = "";
  /** The pupil has typed, or moved the cursor, since they last asked for anything. */
  isAtWork = false;
  #editor;
  #inside;
  #onChange;
  #isActive = false;
  /** They step or ask with keys in the editor, which must therefore keep the focus. */
  #usesKeys = false;
  /** @type {Line | undefined} Its number in the game's source is known once that has arrived. */
  #lineToAsk;
  /** @type {Set<string>} The files whose cursor has moved since a line of theirs was revealed. */
  #workedIn = new Set();

  /**
   * @param {Editor} editor It must have no files yet.
   * @param {Inside} inside
   * @param {() => void} onChange It is called when the text or `refusal` has changed.
   */
  constructor(editor, inside, onChange) {
    this.#editor = editor;
    this.#inside = inside;
    this.#onChange = onChange;
    editor.extensionsForRust.push(lineLights, Prec.high(this.#controls()), this.#listener());
    editor.lineToShow = (file) => {
      const line = this.#workedIn.has(file) ? undefined : inside.lineToShow(file);
      return line && this.numberNow({ file, line });
    };
  }

  /** @param {boolean} isActive The game that was just sent is made from this editor's program. */
  begin(isActive) {
    this.#isActive = isActive;
    this.#usesKeys = false;
    this.#workedIn.clear();
    this.isAtWork = false;
    this.#lineToAsk = undefined;
    this.refusal = "";
  }

  /** The text is no longer the one that the game was built from. */
  get isChanged() {
    if (!this.#isActive) return false;
    const texts = new Map(this.#editor.files().map(({ path, text }) => [path, text]));
    return Object.entries(this.#inside.sources).some(
      ([path, source]) => texts.get(path) !== source.replaceAll("\r\n", "\n"),
    );
  }

  /** Call it whenever the `Inside` changes. */
  update() {
    const { sources, steps } = this.#inside;
    const hasLights = this.#isActive && steps !== undefined;
    /** @type {string[]} */
    const litPaths = [];
    this.#editor.changeEachFile((path) => {
      const source = (hasLights && sources[path]?.split("\n")) || [];
      const lights = hasLights ? this.#inside.lights(path) : [];
      if (lights.length > 0) litPaths.push(path);
      return { effects: setLights.of({ source, lights }) };
    });
    this.#editor.markTabs(litPaths);

    const line = this.#lineToAsk;
    if (line && hasLights) {
      this.#lineToAsk = undefined;
      queueMicrotask(() => this.#askAbout(line));
    }
  }

  /** @param {SourceLine} where In the game's source. */
  numberNow({ file, line }) {
    const state = this.#isActive ? this.#editor.stateOf(file) : undefined;
    return state?.field(lineLights, false) && numbersNow(state).get(line);
  }

  /** @param {SourceLine} where */
  reveal(where, { toTop = false } = {}) {
    const editor = this.#editor;
    const number = this.numberNow(where);
    if (!number || (this.isAtWork && editor.hasFocus())) return;
    this.#workedIn.delete(where.file);
    // Their next letters must not go into a file that they did not choose.
    if (where.file !== editor.shownFile().path && !this.#usesKeys) editor.blur();
    editor.scrollTo({ path: where.file, number }, { toTop });
  }

  /** Brings some of the frame's lights into sight, if none are. */
  revealFrame() {
    if (!this.#isActive || this.#lineToAsk) return;
    const { route } = this.#inside;
    const { path } = this.#editor.shownFile();
    const inFile = route.filter((step) => step.file === path);
    const state = this.#editor.stateOf(path);
    const numbers = state && inFile.length > 0 ? numbersNow(state) : new Map();
    if (inFile.some(({ line }) => this.#editor.isInSight(numbers.get(line)))) return;
    const first = inFile[0] ?? route[0];
    if (first) this.reveal(first, { toTop: true });
  }

  #controls() {
    const click = (/** @type {EditorView} */ view, /** @type {BlockInfo} */ { from }) => {
      const { path } = this.#editor.shownFile();
      this.#askAbout({ path, number: view.state.doc.lineAt(from).number });
      return true;
    };
    /** @type {(key: string, act: () => void) => import("@codemirror/view").KeyBinding} */
    const binding = (key, act) => ({
      key,
      run: () => {
        this.isAtWork = false;
        this.#usesKeys = true;
        act();
        return true;
      },
    });
    const ifActive = (/** @type {() => void} */ act) => () => this.#isActive && act();
    return [
      lineNumbers({ domEventHandlers: { click } }),
      keymap.of([
        binding("Alt-Enter", () => this.#askAbout(this.#editor.cursorLine())),
        binding(
          "Ctrl-.",
          ifActive(() => this.#inside.nextLine()),
        ),
        binding(
          "Ctrl-,",
          ifActive(() => this.#inside.previousLine()),
        ),
      ]),
    ];
  }

  #listener() {
    return EditorView.updateListener.of(({ docChanged, transactions }) => {
      const isOwnMove = transactions.some((each) => each.isUserEvent("select"));
      if (docChanged || isOwnMove) {
        this.isAtWork = true;
        this.#workedIn.add(this.#editor.shownFile().path);
      }
      if (!docChanged) return;
      this.#lineToAsk = undefined;
      this.refusal = "";
      // An answer names lines by their numbers.
      if (this.#isActive && this.#inside.why) queueMicrotask(() => this.#inside.closeAnswer());
      this.#onChange();
    });
  }

  /** @param {Line} line As it is in the editor. */
  #askAbout(line) {
    const inside = this.#inside;
    const state = this.#editor.stateOf(line.path);
    this.isAtWork = false;
    this.refusal = "";
    if (!state || !this.#isActive || inside.phase === "off") {
      this.refusal = message("Press Run first. Then you can ask when a line last ran.");
    } else if (!inside.steps) {
      this.#lineToAsk = line;
      inside.pause();
    } else {
      const [inSource] = [...numbersNow(state)].find(([, now]) => now === line.number) ?? [];
      if (inSource) {
        inside.askLine(line.path, inSource);
      } else {
        inside.closeAnswer();
        this.refusal = message("Line {line} is new or changed, so it is not in this game yet.", {
          line: line.number,
        });
      }
    }
    this.#onChange();
  }
}
