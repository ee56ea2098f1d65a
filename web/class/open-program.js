// The program that a pupil has open: its editor, its game, and the buttons between them.

/** @import { Ending, Opening } from "../types" */
/** @import { Server } from "./api.js" */
/** @import { Program, RunBy } from "./types" */
import { label, message } from "../common/words.js";
import { GameFrame } from "../embed/frame.js";
import { dialog, element, make, prose } from "./dom.js";
import { Editor } from "./editor.js";
import { explain, openingFor, panicOf } from "./outcome.js";
import { ask } from "./questions.js";
import { Saver } from "./saver.js";
import { watchSolutions } from "./solutions.js";
import { showHints, showResult, showTask } from "./task-panel.js";

/** The server takes no more of a game's own words. */
const MOST_LETTERS = 300;

export class OpenProgram {
  name = "";
  /** @type {string | null} Why it cannot be played in a browser. */
  #caveat = null;
  /** @type {Program["exercise"]} */
  #exercise;
  #editCount = 0;
  /** Run may carry on from where the game in the frame has got to. */
  #canResume = false;
  /** The game in the frame comes from Run, and not from a check or another program. */
  #isOwnRun = false;
  #frame = new GameFrame(element("game"), { src: "/player.html" });
  #server;

  /**
   * @param {Server} server
   * @param {string} pupil Their ID.
   */
  constructor(server, pupil) {
    this.#server = server;
    /** @type {Editor} */
    this.editor = new Editor(element("tabs"), element("editor"), (path, text) => {
      this.#editCount++;
      this.saver.edit(path, text);
    });
    this.saver = new Saver(server, pupil, (path, text) => this.editor.replace(path, text));
    this.#frame.addEventListener("ended", (event) => {
      if (event instanceof CustomEvent) this.#onEnded(event.detail);
    });
  }

  /** @param {Program} program */
  show(program, path = "") {
    this.name = program.name;
    this.#caveat = program.caveat;
    this.#exercise = program.exercise;
    const files = program.files.map((file) => this.saver.open(file));
    this.editor.load(files, path);
    this.editor.underline([]);
    document.body.classList.toggle("own-game", !program.exercise);
    element("caveat").textContent = program.caveat;
    element("caveat").hidden = !program.caveat;
    showTask(program);
    // Another program's game would mislead.
    this.#frame.element.hidden = true;
    this.#canResume = false;
    this.#isOwnRun = false;
  }

  /** The teacher may have replaced this exercise, or taken it away. The editor is left alone. */
  async showChangedTask() {
    if (!this.name) return;
    const program = await this.#server.call("open", { name: this.name });
    const { exercise } = program;
    const before = this.#exercise;
    if (exercise?.title === before?.title && exercise?.task === before?.task) return;
    this.#exercise = exercise;
    document.body.classList.toggle("own-game", !exercise);
    showTask(program);
    const news = exercise
      ? message("Your teacher has changed this exercise. Your code is kept. Read the task again.")
      : message("Your teacher has taken this exercise away. Your code is kept, under My games.");
    showResult([prose(news, "note")]);
  }

  /**
   * A game plays only while it has the keys, so a pupil's own Run hands them over.
   * @param {{isFromStart?: boolean, by?: RunBy}} how
   */
  async run({ isFromStart = false, by = "pupil" } = {}) {
    if (this.#caveat) {
      showResult([prose(this.#caveat, "note")]);
      return;
    }
    const resume = this.#canResume && !isFromStart;
    const outcome = await this.#buildAndPlay({ resume, focus: by === "pupil" }, by);
    showResult(explain(outcome, this.editor));
  }

  async check() {
    const outcome = await this.#server.call("check", { name: this.name });
    showResult(explain(outcome, this.editor));
    const { verdict } = outcome;
    if (verdict.moment && !this.#caveat) await this.#buildAndPlay(openingFor(verdict), "page");
    // The check's own input is no game to carry on with, once it has passed.
    if (verdict.passed) this.#canResume = false;
  }

  async hint() {
    const { hints, isLast } = await this.#server.call("hint", { name: this.name });
    showHints(hints);
    showResult(isLast ? [prose(message("There are no more hints."))] : []);
  }

  async solution() {
    const question = message(
      "Do you want to see a solution? Your teacher can see that you looked.",
    );
    const isSure = await ask(question, { yes: label("Show it"), no: label("Not yet") });
    if (!isSure) return;
    const { text, explanation } = await this.#server.call("solution", { name: this.name });
    const parent = make("div");
    element("solution-text").replaceChildren(parent);
    const unseenTabs = make("div");
    new Editor(unseenTabs, parent).load([{ path: "solution.rs", text, version: "" }]);
    element("solution-why").replaceChildren(prose(explanation));
    const endWatch = watchSolutions("shown", () => {
      dialog("solution-dialog").close();
      showResult([prose(message("Your teacher has hidden the solutions for now."), "note")]);
    });
    dialog("solution-dialog").onclose = () => {
      endWatch();
      parent.remove();
      element("solution-why").replaceChildren();
    };
    dialog("solution-dialog").showModal();
  }

  async reset() {
    const question = message(
      "Go back to the starter? Your text is kept in your backups. If you have passed, your pass stays.",
    );
    const isSure = await ask(question, { yes: label("Reset"), no: label("Keep my text") });
    if (!isSure) return;
    this.show(await this.#server.call("reset", { name: this.name }));
    await this.run({ isFromStart: true, by: "page" });
  }

  /**
   * @param {Opening} opening
   * @param {RunBy} by
   */
  async #buildAndPlay(opening, by) {
    const editCountBefore = this.#editCount;
    this.#isOwnRun = false;
    const outcome = await this.#server.call("run", { name: this.name, by });
    if (outcome.game) {
      // Someone who has gone on typing keeps the keys.
      const focus = opening.focus === true && this.#editCount === editCountBefore;
      this.#frame.element.hidden = false;
      this.#frame.play(outcome.game, { ...opening, focus });
      this.#canResume = true;
      this.#isOwnRun = opening.replay === undefined;
    }
    return outcome;
  }

  /** @param {Ending} ending It is the game's own word, so its fields may be anything. */
  #onEnded(ending) {
    const panic = panicOf(ending);
    if (panic) this.editor.underline([panic]);
    const { cause } = ending;
    if (!this.#isOwnRun || cause === "quit") return;
    const place = String(ending.place).slice(0, MOST_LETTERS);
    const words = String(ending.message).slice(0, MOST_LETTERS);
    this.#server.call("stopped", { name: this.name, cause, place }, words).catch(() => {
      // It is only news for the board, and the pupil can do nothing about it.
    });
  }
}
