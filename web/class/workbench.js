// The program that a pupil has open: its editor, its game, and the buttons between them.

/** @import { Opening } from "../types" */
/** @import { Server } from "./api.js" */
/** @import { Program } from "./types" */
import { GameFrame } from "../embed/frame.js";
import { ask, box, make, prose, wordsOf } from "./dom.js";
import { Editor } from "./editor.js";
import { explain, openingFor } from "./outcome.js";
import { Saver } from "./saver.js";

export class Workbench {
  name = "";
  #canPlay = true;
  #edits = 0;
  /** The program that the frame is playing. */
  #playing = "";
  #jobs = Promise.resolve();
  /** @type {Set<string>} */
  #waiting = new Set();
  #frame = new GameFrame(box("game"), { src: "/player.html" });
  #server;

  /**
   * @param {Server} server
   * @param {string} pupil
   */
  constructor(server, pupil) {
    this.#server = server;
    /** @type {Editor} */
    this.editor = new Editor(box("tabs"), box("editor"), (path, text) => {
      this.#edits++;
      this.saver.edit(path, text);
    });
    this.saver = new Saver(server, pupil, (path, text) => this.editor.replace(path, text));
    this.#frame.addEventListener("ended", (event) => {
      const { place, message } = event instanceof CustomEvent ? event.detail : {};
      const [, path, line, column] =
        String(place)
          .replaceAll("\\", "/")
          .match(/(src\/.*):(\d+):(\d+)$/) ?? [];
      if (!path) return;
      const at = { path, line: Number(line), column: Number(column), length: 200 };
      this.editor.underline([{ isError: true, message: String(message), words: "", place: at }]);
    });
  }

  /**
   * Does one job after another, each once all is saved. A second press while one waits adds nothing.
   * @param {string} label
   * @param {() => Promise<unknown>} job
   */
  later(label, job) {
    if (this.#waiting.has(label)) return;
    this.#waiting.add(label);
    this.#jobs = this.#jobs.then(async () => {
      this.#waiting.delete(label);
      box("working").textContent = label;
      try {
        await this.saver.flush();
        await job();
      } catch (error) {
        tell(prose(wordsOf(error), "bad"));
      }
      box("working").textContent = "";
    });
  }

  /** @param {Program} program */
  show({ name, files, exercise, caveat }, path = "") {
    this.name = name;
    this.#canPlay = !caveat;
    this.editor.load(
      files.map((file) => this.saver.adopt(file)),
      path,
    );
    this.editor.underline([]);
    document.body.classList.toggle("own", !exercise);
    box("title").textContent = exercise?.title ?? name;
    const own = "This game is your own. Add pictures, sounds and more files under My work.";
    box("task").replaceChildren(prose(exercise?.task ?? own));
    Object.assign(box("caveat"), { textContent: caveat, hidden: !caveat });
    showHints(exercise?.hints ?? []);
    tell();
    this.#clearGame();
  }

  /** A game plays only while it has the keys, so Run hands them over. */
  async run({ isFromStart = false, focus = true } = {}) {
    if (!this.#canPlay) return tell(prose(box("caveat").textContent, "note"));
    const outcome = await this.#play({
      resume: !isFromStart && this.#playing === this.name,
      focus,
    });
    tell(...explain(outcome, this.editor));
  }

  async check() {
    const outcome = await this.#server.call("check", { name: this.name });
    tell(...explain(outcome, this.editor));
    if (outcome.verdict.moment && this.#canPlay) await this.#play(openingFor(outcome.verdict));
    // The check's own input is no game to carry on with, once it has passed.
    if (outcome.verdict.passed) this.#playing = "";
  }

  async hint() {
    const { hints, isLast } = await this.#server.call("hint", { name: this.name });
    showHints(hints);
    tell(...(isLast ? [prose("There are no more hints.")] : []));
  }

  async solution() {
    if (
      await ask(
        "Do you want to see a solution? Your teacher can see that you looked.",
        "Show it",
        "Not yet",
      )
    )
      return;
    const { text, explanation } = await this.#server.call("solution", { name: this.name });
    const editor = new Editor(make("div"), box("solution-text").appendChild(make("div")));
    editor.load([{ path: "solution.rs", text, version: "" }]);
    box("solution-why").replaceChildren(prose(explanation));
    const shown = /** @type {HTMLDialogElement} */ (box("solution-dialog"));
    shown.onclose = () => box("solution-text").replaceChildren();
    shown.showModal();
  }

  async reset() {
    if (
      await ask(
        "Go back to the starter? Your text is kept in your backups.",
        "Reset",
        "Keep my text",
      )
    )
      return;
    this.show(await this.#server.call("reset", { name: this.name }));
    await this.run({ isFromStart: true, focus: false });
  }

  /** @param {Opening} opening */
  async #play(opening) {
    const edits = this.#edits;
    const outcome = await this.#server.call("run", { name: this.name });
    if (outcome.game) {
      this.#frame.element.hidden = false;
      // Someone who has gone on typing keeps the keys.
      this.#frame.play(outcome.game, {
        ...opening,
        focus: !!opening.focus && edits === this.#edits,
      });
      this.#playing = this.name;
    }
    return outcome;
  }

  /** Another program's game would mislead. */
  #clearGame() {
    this.#playing = "";
    this.#frame.element.hidden = true;
  }
}

/** @param {Node[]} news */
function tell(...news) {
  box("result").replaceChildren(...news);
  (news.length > 0 ? box("result") : box("hints").lastElementChild)?.scrollIntoView({
    block: "nearest",
  });
}

/** @param {string[]} hints */
function showHints(hints) {
  box("hints").replaceChildren(
    ...hints.map((hint, at) => prose(`Hint ${at + 1}: ${hint}`, "note")),
  );
}
