// The program that a pupil has open: its editor, and what Run, Check and Reset do with it.

/** @import { Bytes, Ending, Game, Opening } from "../types" */
/** @import { Server } from "./api.js" */
/** @import { GamePane } from "./game-pane.js" */
/** @import { Moved, Outcome, Program, RunBy, SourceFile } from "./types" */
import { label, message } from "../common/words.js";
import { element, prose } from "./dom.js";
import { editedTexts } from "./edited-texts.js";
import { Editor } from "./editor.js";
import { FlagsInForce } from "./flags-in-force.js";
import { isAlone } from "./mode.js";
import { buttonTo, explain, explainTip, openingFor, panicOf } from "./outcome.js";
import { ProbedBuilds } from "./probed-builds.js";
import { ask } from "./questions.js";
import { Saver } from "./saver.js";
import { noteEditAfterPass, showResult, showTask } from "./task-panel.js";
import { showView } from "./views.js";

/** The server takes no more of a game's own words. */
const MOST_LETTERS = 600;

export class OpenProgram {
  name = "";
  /** It is called when the open game has got a new name in another place. */
  onRenamed = () => {};
  /** @type {string | null} Why it cannot be played in a browser. */
  #caveat = null;
  /** @type {Program["exercise"]} */
  #exercise;
  #editCount = 0;
  /** @type {Game | undefined} Its newest build. The pane may show a lesson's game instead. */
  #build;
  #probedBuilds;
  #server;
  #pane;

  /**
   * @param {Server} server
   * @param {string} pupil Their ID.
   * @param {GamePane} pane
   */
  constructor(server, pupil, pane) {
    this.#server = server;
    this.#pane = pane;
    this.#probedBuilds = new ProbedBuilds(server, pane);
    this.flags = new FlagsInForce(server, pupil, pane);
    /** @type {Editor} */
    this.editor = new Editor(element("tabs"), element("editor"), (path, text) => {
      this.#editCount++;
      this.saver.edit(path, text);
      noteEditAfterPass();
    });
    this.saver = new Saver(server, pupil, (files, moved, newName) => {
      this.#follow(files, moved);
      if (newName) this.#takeName(newName);
    });
    pane.frame.addEventListener("restarted", () => this.#restartWithEditedTexts());
  }

  /** @param {Program} program */
  show(program, path = "") {
    this.name = program.name;
    this.#caveat = program.caveat;
    this.#exercise = program.exercise;
    this.flags.showFor(program.name);
    const files = this.saver.open(program);
    // The task's height decides where the editor must scroll to.
    showTask(program);
    this.editor.load(files, path);
    this.editor.underline([]);
    document.body.classList.toggle("own-game", !program.exercise);
    // Another program's game would mislead.
    this.#pane.clear(this.#whyNoGame());
  }

  /** The teacher may have replaced this exercise, or taken it away. The editor is left alone. */
  async showChangedTask() {
    if (!this.name) return;
    const program = await this.#server.call("open", { name: this.name });
    const { exercise } = program;
    if (wordsOf(exercise) === wordsOf(this.#exercise)) return;
    this.#exercise = exercise;
    document.body.classList.toggle("own-game", !exercise);
    showTask(program);
    if (isAlone) {
      const words = message("This exercise has changed. Your code is kept. Read the task again.");
      showResult([prose(words, "note")]);
      return;
    }
    const news = exercise
      ? message("Your teacher has changed this exercise. Your code is kept. Read the task again.")
      : message("Your teacher has taken this exercise away. Your code is kept, under My games.");
    showResult([prose(news, "note")]);
  }

  /**
   * A game plays only while it has the keys, so a pupil's own Run hands them over.
   * @param {{toSameFrame?: boolean, by?: RunBy, flags?: string[]}} how Any `flags` stay in force.
   */
  async run({ toSameFrame = false, by = "pupil", flags = this.flags.words } = {}) {
    if (this.#caveat) {
      showResult([prose(this.#caveat, "note")]);
      return;
    }
    const resume = toSameFrame && this.#build !== undefined && this.#pane.game === this.#build;
    const isPupils = by === "pupil";
    const editCountBefore = this.#editCount;
    const prepared = await this.flags.prepare(flags, by);
    this.flags.choose(flags);
    const opening = { ...prepared.opening, resume, focus: isPupils };
    const outcome = await this.buildAndPlay(opening, by, isPupils, prepared.files);
    if (outcome.game) prepared.onPlayed();
    this.#showOutcome(outcome, editCountBefore);
  }

  /** True if it has passed. */
  async check() {
    const editCountBefore = this.#editCount;
    const outcome = await this.#server.call("check", { name: this.name });
    this.#showOutcome(outcome, editCountBefore);
    if (this.#editCount !== editCountBefore) noteEditAfterPass();
    const { verdict } = outcome;
    if (this.#caveat) return verdict.passed;
    if (verdict.moment) {
      await this.openAtFailure(openingFor(verdict), verdict.moment.value);
    } else if (verdict.passed) {
      // The game on show may be from before the fix.
      await this.buildAndPlay({}, "page", false);
    } else {
      // The game on show may be an earlier check's, which says that the check stopped there.
      this.#pane.clear(this.#whyNoGame());
    }
    return verdict.passed;
  }

  async reset() {
    const question = message(
      "Go back to the starter? Your text is kept in Earlier versions, under More. If you have passed, your pass stays.",
    );
    const isSure = await ask(question, { yes: label("Reset"), no: label("Keep my text") });
    if (!isSure) return;
    this.show(await this.#server.call("reset", { name: this.name }));
    await this.run({ by: "page" });
  }

  /**
   * @param {Opening} opening
   * @param {string | null | undefined} wrongValue A watched value. Its line is brought into sight.
   * @param {Record<string, Bytes>} files Those that its flags name.
   */
  async openAtFailure(opening, wrongValue, files = {}) {
    const { game } = await this.buildAndPlay(opening, "page", true, files);
    if (game && wrongValue) this.#pane.inside.askWatched(wrongValue, { stays: true });
  }

  /**
   * @param {Opening} opening
   * @param {RunBy} by
   * @param {boolean} bringsGameForward It then takes the lesson's place.
   * @param {Record<string, Bytes>} files Those that its flags name.
   */
  async buildAndPlay(opening, by, bringsGameForward, files = {}) {
    const editCountBefore = this.#editCount;
    const outcome = await this.#server.call("run", { name: this.name, by });
    if (outcome.game) {
      Object.assign(outcome.game.files, files);
      if (bringsGameForward) showView("game");
      // Someone who has gone on typing keeps the keys.
      const focus = opening.focus === true && this.#editCount === editCountBefore;
      const isOwnRun = opening.replay === undefined;
      this.#build = outcome.game;
      const code = this.#probedBuilds.codeOf(this.name, outcome.version ?? "");
      this.#pane.play(outcome.game, { ...opening, focus }, code, (ending) => {
        this.#onEnded(ending, isOwnRun || this.#pane.hasRestarted);
      });
    }
    return outcome;
  }

  /**
   * @param {Outcome} outcome
   * @param {number} editCountBefore Someone who has gone on typing since then keeps their place.
   */
  #showOutcome(outcome, editCountBefore) {
    const keepsCursor = this.#editCount !== editCountBefore;
    const parts = explain(outcome, this.editor, { keepsCursor });
    if (outcome.problems[0]?.isError) {
      // A lesson's finished game must not pass for the pupil's own.
      if (this.#pane.game !== this.#build) this.#pane.clear(this.#whyNoGame());
      if (!this.editor.shownFile().text.trim()) {
        const words = message(
          "Your file is empty. To get your code back, press Ctrl+Z in it. Or press More, and then Earlier versions.",
        );
        parts.splice(1, 0, prose(words, "note"));
      }
    }
    showResult(parts);
  }

  /** The player's own buttons start the game with the files that it has, which may be old. */
  #restartWithEditedTexts() {
    const { game } = this.#pane;
    if (!game) return;
    const files = editedTexts(game, this.editor.files(), game === this.#build);
    if (Object.keys(files).length > 0) this.#pane.restartWith(files);
  }

  #whyNoGame() {
    return this.#caveat ?? message("Press Run to play your game.");
  }

  /**
   * The editor is left alone, since the pupil may be typing.
   * @param {string} newName
   */
  #takeName(newName) {
    const { name, flags } = this;
    const { words } = flags;
    this.name = newName;
    flags.showFor(newName);
    flags.choose(words);
    element("title").textContent = newName;
    // It would keep its saves under the old name.
    if (this.#pane.game === this.#build) this.#pane.clear(this.#whyNoGame());
    const news = message("`{name}` is now called `{newName}`.", { name, newName });
    showResult([prose(news, "note")]);
    this.onRenamed();
  }

  /**
   * @param {SourceFile[]} files As another tab, device or editor has left them.
   * @param {Moved} [moved]
   */
  #follow(files, moved) {
    const hasOtherCode = this.editor.follow(files, moved);
    // A verdict must not stand beside a text that it is not about.
    if (!hasOtherCode || !element("result").hasChildNodes()) return;
    const words = message("Your code was changed in another place. This is the new text.");
    showResult([prose(words, "note")]);
  }

  /**
   * @param {Ending} ending It is the game's own word, so its fields may be anything.
   * @param {boolean} isOwnRun The pupil played it, and no check did.
   */
  #onEnded(ending, isOwnRun) {
    const panic = panicOf(ending);
    if (panic) this.editor.underline([panic]);
    const isInEditor = this.editor.files().some(({ path }) => path === panic?.place?.path);
    if (panic?.place && isInEditor) this.#pane.words.showButton(buttonTo(panic.place, this.editor));
    const { cause } = ending;
    const place = String(ending.place).slice(0, MOST_LETTERS);
    const words = String(ending.message).slice(0, MOST_LETTERS);
    if (cause === "panic") this.#pane.words.showTip(this.#tipFor(words, place));
    if (!isOwnRun || cause === "quit") return;
    this.#server.call("stopped", { name: this.name, cause, place }, words).catch(() => {
      // It is only news for the board, and the pupil can do nothing about it.
    });
  }

  /**
   * @param {string} words What the panic said.
   * @param {string} place
   */
  async #tipFor(words, place) {
    const asked = this.#server.call("panic-tip", { name: this.name, place }, words);
    // Without the server, the panic's own words still show.
    const { tip } = await asked.catch(() => ({ tip: null }));
    const parts = explainTip(tip);
    // A check or a shake may have given it already.
    const isShown = element("result")
      .querySelector(".tip")
      ?.isEqualNode(parts[0] ?? null);
    return isShown ? [] : parts;
  }
}

/** @param {Program["exercise"]} exercise */
function wordsOf(exercise) {
  return JSON.stringify([exercise?.title, exercise?.task]);
}
