// One pupil's work, for the teacher: all that they have begun, with the teacher's comments.

/** @import { Server } from "./api.js" */
/** @import { Cursor } from "./program-view.js" */
/** @import { Board, Lesson, ListedProgram, Look, Row, WhichText } from "./types" */
import { areNamesHidden, nameOf, titleOf, troublesOf } from "./board.js";
import { dialog, element, make, select } from "./dom.js";
import { openingFor } from "./outcome.js";
import { ProgramView } from "./program-view.js";
import { Projector } from "./projector.js";
import { ReviewComments } from "./review-comments.js";
import { errorText, noteError, showStatus } from "./status.js";

/** @type {Record<ListedProgram["state"], string>} */
const STATES = {
  passed: "passed",
  outdated: "passed an older version",
  notYet: "not yet",
  notChecked: "changed, not checked",
  onlyOpened: "only opened",
  ownGame: "own game",
};

export class Review {
  #dialog = dialog("review-dialog");
  #status = element("review-status");
  #programs = select("review-name");
  #view = new ProgramView("", () => this.#comments.drawButtons());
  /** @type {Board | undefined} */
  #board;
  /** @type {Lesson[]} */
  #lessons = [];
  /** Their ID. */
  #pupil = "";
  /** The name of their program. */
  #program = "";
  /** @type {WhichText} The one that is on show. */
  #text = "newest";
  #wereNamesHidden = false;
  /** It goes up whenever the teacher moves on, so that a late reply can be dropped. */
  #viewNumber = 0;
  /** @type {ReviewComments} */
  #comments;
  #projector;
  #server;

  /** @param {Server} server */
  constructor(server) {
    this.#server = server;
    this.#comments = new ReviewComments(server, this.#view);
    this.#projector = new Projector(server);
    this.#dialog.onclose = () => {
      if (!this.#dialog.open) this.#clear();
    };
    this.#programs.onchange = () => this.#showProgram(this.#programs.value);
    element("review-refresh").onclick = () => this.#load();
    element("project").onclick = () => this.#projectThis();
  }

  /**
   * @param {Board} board As it is now.
   * @param {Lesson[]} lessons
   */
  follow(board, lessons) {
    this.#board = board;
    this.#lessons = lessons;
    if (areNamesHidden() && !this.#wereNamesHidden) this.#dialog.close();
  }

  /**
   * @param {string} id The pupil's.
   * @param {string} [name] Of a program. Without it, the one that they have open is shown.
   */
  show(id, name) {
    this.#pupil = id;
    const pupil = this.#row();
    if (!pupil) return;
    this.#clear();
    this.#wereNamesHidden = areNamesHidden();
    this.#dialog.dataset.pupil = id;
    element("review-title").textContent = nameOf(pupil);
    this.#dialog.showModal();
    this.#showProgram(name ?? pupil.doing);
  }

  /**
   * @param {string} id The pupil's.
   * @param {string} name Of a program.
   * @param {Cursor} [cursor]
   * @param {WhichText} text
   */
  project(id, name, cursor, text = "newest") {
    const title = titleOf(this.#lessons, name, true);
    this.#dialog.close();
    const heading = title.charAt(0).toUpperCase() + title.slice(1);
    this.#projector.show({ pupil: id, name, text }, heading, cursor);
  }

  #projectThis() {
    if (this.#program) this.project(this.#pupil, this.#program, this.#view.cursor(), this.#text);
  }

  #row() {
    return this.#board?.pupils.find(({ id }) => id === this.#pupil);
  }

  #clear() {
    this.#viewNumber++;
    this.#view.clear();
    this.#comments.clear();
    this.#programs.replaceChildren();
    element("review-title").textContent = "";
  }

  /** @param {string} name */
  #showProgram(name) {
    this.#program = name;
    this.#text = "newest";
    this.#view.clear();
    this.#comments.clear();
    this.#load();
  }

  /**
   * What is on show stays until this text has come.
   * @param {WhichText} text
   */
  async #load(text = "newest") {
    const viewNumber = ++this.#viewNumber;
    const isLate = () => viewNumber !== this.#viewNumber;
    const pupil = this.#pupil;
    showStatus(this.#status, "It is being built and played…");
    try {
      const { programs } = await this.#server.call("teacher/programs", { pupil });
      if (isLate()) return;
      const name = this.#list(programs);
      if (!name) {
        showStatus(this.#status, "They have not opened anything yet.");
        return;
      }
      this.#comments.show(this.#board?.code ?? "", pupil, name);
      const names = areNamesHidden() ? "hidden" : "shown";
      const look = await this.#server.call("teacher/look", { pupil, name, names, text });
      if (isLate()) return;
      this.#view.show(look, openingFor(look.verdict));
      this.#text = text;
      if (look.earlierPass) element("result").prepend(this.#noteOn(look.earlierPass));
      this.#comments.draw();
      showStatus(this.#status, "");
    } catch (error) {
      if (isLate()) return;
      showStatus(this.#status, errorText(error), "bad");
      noteError(this.#status, error);
    }
  }

  /** @param {NonNullable<Look["earlierPass"]>} pass */
  #noteOn({ isShown, counts }) {
    const words = [
      isShown ? "This is the answer that passed." : "They passed, and then changed or reset it.",
      counts ? "The pass counts." : "The exercise has changed, so that pass does not count.",
      isShown ? "" : "This is their newest text.",
    ];
    const onclick = () => this.#load(isShown ? "newest" : "passed");
    const label = isShown ? "Show their newest text" : "Show the answer that passed";
    const button = make("button", { id: "other-text", onclick }, label);
    return make("p", { className: "note" }, words.join(" "), " ", button);
  }

  /**
   * Gives the name of the one to show.
   * @param {ListedProgram[]} programs
   */
  #list(programs) {
    const pupil = this.#row();
    const troubles = pupil ? troublesOf(pupil) : [];
    let games = 0;
    this.#programs.replaceChildren();
    for (const { name, state } of programs) {
      let title = titleOf(this.#lessons, name);
      if (state === "ownGame" && areNamesHidden()) title = `Game ${++games}`;
      const isInTrouble = state !== "notYet" && troubles.some(({ program }) => program === name);
      const words = `${title} (${STATES[state]}${isInTrouble ? ", fails now" : ""})`;
      this.#programs.append(new Option(words, name, false, name === this.#program));
    }
    this.#program = this.#programs.value;
    return this.#program;
  }
}
