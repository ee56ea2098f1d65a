// One pupil's code and game, for the teacher. Each job gives the words for the dialog's status line.

/** @import { Server } from "./api.js" */
/** @import { Lesson, Row } from "./types" */
import { GameFrame } from "../embed/frame.js";
import { nameOf, titleOf } from "./board.js";
import { dialog, element, select } from "./dom.js";
import { Editor } from "./editor.js";
import { explain, openingFor } from "./outcome.js";
import { report } from "./status.js";

export class Review {
  #dialog = dialog("review-dialog");
  #status = element("review-status");
  #programs = select("review-name");
  /** Their ID. */
  #pupil = "";
  /** It goes up whenever the teacher moves on, so that a late reply can be dropped. */
  #viewNumber = 0;
  /** @type {GameFrame | undefined} */
  #frame;
  #server;

  /** @param {Server} server */
  constructor(server) {
    this.#server = server;
    this.#dialog.onclose = () => this.#clear();
    this.#programs.onchange = () => this.#showChosenProgram();
  }

  /**
   * @param {Row} pupil
   * @param {Lesson[]} lessons
   */
  show(pupil, lessons) {
    this.#pupil = pupil.id;
    this.#dialog.dataset.pupil = pupil.id;
    element("review-title").textContent = nameOf(pupil);
    this.#programs.replaceChildren();
    for (const name of new Set([pupil.doing, ...pupil.passed])) {
      if (name) this.#programs.append(new Option(titleOf(lessons, name), name));
    }
    this.#dialog.showModal();
    this.#showChosenProgram();
  }

  #clear() {
    this.#viewNumber++;
    this.#frame?.close();
    for (const id of ["tabs", "editor", "result"]) element(id).replaceChildren();
  }

  #showChosenProgram() {
    report(this.#status, () => this.#load(this.#programs.value), "It is being built and played…");
  }

  /** @param {string} name */
  async #load(name) {
    this.#clear();
    if (!name) return "They have not opened anything yet.";
    const viewNumber = this.#viewNumber;
    const outcome = await this.#server.call("teacher/look", { pupil: this.#pupil, name });
    if (viewNumber !== this.#viewNumber) return "";

    const editor = new Editor(element("tabs"), element("editor"));
    editor.load(outcome.files);
    element("result").replaceChildren(...explain(outcome, editor));
    if (outcome.game) {
      this.#frame = new GameFrame(element("game"), { src: "/player.html" });
      this.#frame.play(outcome.game, openingFor(outcome.verdict));
    }
    return "";
  }
}
