// The board's boxes that stand for a setting on the server. Each shows what the server last said,
// or a dash while a click is on its way there.

/** @import { Board, Settings } from "./types" */
import { element, input } from "./dom.js";
import { report } from "./status.js";

export class Boxes {
  /** @type {Map<HTMLInputElement, number>} How many of its clicks are on their way. */
  #waiting = new Map();
  #lastChange = Promise.resolve();
  #send;
  #redraw;

  /**
   * @param {(settings: Settings) => Promise<void>} send
   * @param {() => void} redraw
   */
  constructor(send, redraw) {
    this.#send = send;
    this.#redraw = redraw;
    const solutions = input("hide-solutions");
    solutions.onchange = () => this.change([solutions], { hidesSolutions: `${solutions.checked}` });
    const closed = input("close-class");
    closed.onchange = () => this.change([closed], { isClosed: `${closed.checked}` });
  }

  /** @param {Board} board */
  draw({ hidesSolutions, isClosed }) {
    this.show(input("hide-solutions"), hidesSolutions);
    this.show(input("close-class"), isClosed);
    element("not-hidden").hidden = !hidesSolutions;
  }

  /**
   * @param {HTMLInputElement} box
   * @param {boolean} isTicked On the server.
   */
  show(box, isTicked) {
    box.disabled = false;
    box.indeterminate = Boolean(this.#waiting.get(box));
    if (!box.indeterminate) box.checked = isTicked;
  }

  /**
   * Changes are sent one after another, so that the last click is the one that stays.
   * @param {HTMLInputElement[]} boxes Those that stand for these settings.
   * @param {Settings} settings
   */
  change(boxes, settings, statusLine = element("status")) {
    const job = async () => {
      try {
        await this.#send(settings);
        return "It is saved.";
      } finally {
        this.#countClicks(boxes, -1);
      }
    };
    this.#countClicks(boxes, 1);
    this.#lastChange = this.#lastChange.then(() => report(statusLine, job, "It is being saved…"));
  }

  /**
   * @param {HTMLInputElement[]} boxes
   * @param {number} more
   */
  #countClicks(boxes, more) {
    for (const box of boxes) this.#waiting.set(box, (this.#waiting.get(box) ?? 0) + more);
    this.#redraw();
  }
}
