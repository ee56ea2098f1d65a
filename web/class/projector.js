// A pupil's code and game for the whole class to see: large, and without their name.

/** @import { Server } from "./api.js" */
/** @import { Cursor } from "./program-view.js" */
/** @import { Requests } from "./types" */
import { dialog, element, input } from "./dom.js";
import { ProgramView } from "./program-view.js";
import { errorText, noteError, showStatus } from "./status.js";

/** How much larger or smaller one click makes the letters, and how many clicks there can be. */
const SIZE = { step: 1.15, fewest: -3, most: 6 };

export class Projector {
  #dialog = dialog("projector-dialog");
  #status = element("projector-status");
  #view = new ProgramView("projector-");
  /** @type {Requests["teacher/look"]} */
  #about = { pupil: "", name: "" };
  #sizeClicks = 0;
  /** It goes up whenever the teacher moves on, so that a late reply can be dropped. */
  #viewNumber = 0;
  #server;

  /** @param {Server} server */
  constructor(server) {
    this.#server = server;
    this.#dialog.onclose = () => {
      if (this.#dialog.open) return;
      this.#viewNumber++;
      this.#view.clear();
    };
    element("projector-larger").onclick = () => this.#changeSize(1);
    element("projector-smaller").onclick = () => this.#changeSize(-1);
    element("projector-refresh").onclick = () => {
      this.#about.text = "newest";
      this.#load();
    };
  }

  /**
   * @param {Requests["teacher/look"]} about
   * @param {string} title It must not give the pupil away.
   * @param {Cursor} [cursor]
   */
  show(about, title, cursor) {
    this.#about = about;
    this.#view.clear();
    element("projector-title").textContent = title;
    // The board is still on the wall when this closes.
    if (!input("hide-names").checked) input("hide-names").click();
    this.#dialog.showModal();
    this.#load(cursor);
  }

  /** @param {Cursor} [cursor] */
  async #load(cursor) {
    const viewNumber = ++this.#viewNumber;
    showStatus(this.#status, "It is being built…");
    try {
      const look = await this.#server.call("teacher/look", { ...this.#about, names: "hidden" });
      if (viewNumber !== this.#viewNumber) return;
      // At the failing frame, the inspector would leave the game too small for the back row.
      this.#view.show(look, {}, cursor);
      const hasError = look.problems.some((problem) => problem.isError);
      showStatus(this.#status, look.game || hasError ? "" : "This game cannot be played here.");
    } catch (error) {
      if (viewNumber !== this.#viewNumber) return;
      showStatus(this.#status, errorText(error), "bad");
      noteError(this.#status, error);
    }
  }

  /** @param {number} clicks */
  #changeSize(clicks) {
    this.#sizeClicks = Math.min(Math.max(this.#sizeClicks + clicks, SIZE.fewest), SIZE.most);
    this.#dialog.style.setProperty("--scale", String(SIZE.step ** this.#sizeClicks));
    this.#view.showCursor();
  }
}
