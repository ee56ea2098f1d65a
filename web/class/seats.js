// The board's buttons for who is in the class. Each job gives the words for a status line.

/** @import { Server } from "./api.js" */
/** @import { Board, Row, Seating } from "./types" */
import { nameOf } from "./board.js";
import { dialog, element, input, make } from "./dom.js";
import { printOwnCodes, showOwnCode } from "./own-codes.js";
import { ask, inform } from "./questions.js";
import { drawComingBack, drawNotices, drawRemoved } from "./seat-notes.js";
import { report } from "./status.js";

export class Seats {
  /** @type {Board | undefined} */
  #board;
  #server;
  #onChange;

  /**
   * @param {Server} server
   * @param {(board: Board) => void} onChange
   */
  constructor(server, onChange) {
    this.#server = server;
    this.#onChange = onChange;
    this.#onPupilClick("let-in", (pupil) => this.#giveNewCode(pupil));
    this.#onPupilClick("rename", (pupil) => this.#rename(pupil));
    this.#onPupilClick("remove", (pupil) => this.#remove(pupil));
    onBoardClick("let-everyone-in", () => this.#letEveryoneIn());
    onBoardClick("stop-letting-in", () => this.#change(server.call("teacher/stop-letting-in")));
    onBoardClick("forget-claims", () => this.#change(server.call("teacher/forget-claims")));
    onBoardClick("forget-notices", () => this.#change(server.call("teacher/forget-notices")));
    onBoardClick("print-codes", () => printOwnCodes(server));
    element("removed-list").onclick = ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      const removed = this.#board?.seating.removed[Number(target.value)];
      if (removed) report(element("status"), () => this.#bringBack(removed));
    };
  }

  /** @param {Board} board */
  draw(board) {
    this.#board = board;
    drawNotices(board);
    drawComingBack(board);
    drawRemoved(board.seating.removed);
  }

  /**
   * For a button of the dialog that shows one pupil.
   * @param {string} id
   * @param {(pupil: Row) => Promise<string>} job
   */
  #onPupilClick(id, job) {
    element(id).onclick = () => {
      const shownId = dialog("review-dialog").dataset.pupil;
      const pupil = this.#board?.pupils.find((each) => each.id === shownId);
      report(element("review-status"), async () =>
        pupil ? job(pupil) : "That pupil is not in the class.",
      );
    };
  }

  /** @param {Promise<Board>} reply */
  async #change(reply) {
    this.#onChange(await reply);
    return "";
  }

  async #letEveryoneIn() {
    if (!this.#board?.pupils.length) return "Nobody has joined yet.";
    const question =
      "For ten minutes, each pupil can get back in once with only the class code and their name. " +
      "They then get a new own code. The board shows you who comes in.";
    if (!(await ask(question, { yes: "Let them in", no: "Cancel" }))) return "";
    return this.#change(this.#server.call("teacher/let-everyone-in"));
  }

  /** @param {Row} pupil */
  async #giveNewCode(pupil) {
    const question = `Give ${nameOf(pupil)} a new own code? Every device that has their name is signed out. The code comes on this screen, so keep it off the projector.`;
    if (!(await ask(make("p", {}, question), { yes: "Give a new code", no: "Cancel" }))) return "";
    const { ownCode } = await this.#server.call("teacher/let-in", { pupil: pupil.id });
    await showOwnCode(ownCode, { isFolded: input("hide-names").checked });
    return "";
  }

  /** @param {Row} pupil */
  async #rename(pupil) {
    const value = input("hide-names").checked ? "" : pupil.name;
    const field = make("input", { className: "new-name", maxLength: 80, spellcheck: false, value });
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // Or the same key would press the button that gets the focus back.
      event.preventDefault();
      field.closest("dialog")?.close("yes");
    };
    const question = make("label", {}, `What is the right name of ${nameOf(pupil)}?`, field);
    if (!(await ask(question, { yes: "Change name", no: "Cancel" }))) return "";
    await this.#change(this.#server.call("teacher/rename", { pupil: pupil.id, name: field.value }));
    dialog("review-dialog").close();
    return "";
  }

  /** @param {Row} pupil */
  async #remove(pupil) {
    const question = `Remove ${nameOf(pupil)}? Their work is kept, but it is not marked. You can bring them back from the list under the class.`;
    if (!(await ask(make("p", {}, question), { yes: "Remove", no: "Cancel" }))) return "";
    await this.#change(this.#server.call("teacher/remove", { pupil: pupil.id }));
    dialog("review-dialog").close();
    return "";
  }

  /** @param {Seating["removed"][number]} removed */
  async #bringBack({ place, name: oldName }) {
    const { id, name, ownCode } = await this.#server.call("teacher/bring-back", { place });
    await this.#change(this.#server.call("teacher/board"));
    const pupil = this.#board?.pupils.find((each) => each.id === id);
    if (!pupil) return "";

    const sentences = [`${nameOf(pupil)} is back, with all their work.`];
    if (name !== oldName) {
      sentences.push(
        "Their name has a number, since the same name has joined again. If the two are one pupil, and one row has no work, remove that row.",
      );
    }
    if (ownCode) await showOwnCode(ownCode, { isFolded: true, sentences });
    else if (name !== oldName) await inform(make("p", {}, sentences.join(" ")), "Done");
    // It has no name, since it would stay there after "Hide names" is ticked.
    return ownCode ? "" : "The pupil is back, with all their work. They can load their page again.";
  }
}

/**
 * @param {string} id
 * @param {() => Promise<string>} job
 */
function onBoardClick(id, job) {
  element(id).onclick = () => report(element("status"), job);
}
