// Does what a pupil's buttons ask for, one job after another, each once all is saved.

/** @import { Saver } from "./saver.js" */
import { label } from "../common/words.js";
import { element, paragraph } from "./dom.js";
import { errorText, noteError } from "./status.js";
import { showResult } from "./task-panel.js";

/** What the page shows while each kind of job goes on. */
const LABELS = {
  open: label("Opening…"),
  run: label("Building…"),
  play: label("Starting…"),
  finished: label("Starting…"),
  check: label("Checking…"),
  test: label("Testing…"),
  shake: label("Shaking…"),
  flags: label("Building…"),
  choices: label("Opening…"),
  hint: label("Finding a hint…"),
  solution: label("Solution"),
  reset: label("Reset"),
  restore: label("Restoring…"),
  task: label("Opening…"),
  new: label("Opening…"),
  download: label("Packing…"),
  tidy: label("Tidying…"),
  files: label("Opening…"),
  language: label("One moment…"),
  follow: label("One moment…"),
};

/** @typedef {keyof typeof LABELS} JobKind */

export class Jobs {
  #last = Promise.resolve();
  /** @type {Set<JobKind>} */
  #waiting = new Set();
  #saver;

  /** @param {Saver} saver */
  constructor(saver) {
    this.#saver = saver;
  }

  /** Settles when every job so far has ended. */
  whenDone() {
    return this.#last;
  }

  /**
   * While a job waits, a second of its kind adds nothing. It never fails.
   * @param {JobKind} kind
   * @param {() => Promise<void>} job
   */
  add(kind, job) {
    if (this.#waiting.has(kind)) return this.#last;
    this.#waiting.add(kind);
    this.#last = this.#last.then(async () => {
      this.#waiting.delete(kind);
      element("working").textContent = LABELS[kind];
      try {
        await this.#saver.withSavedText(job);
      } catch (error) {
        const line = paragraph(errorText(error), "bad");
        showResult([line]);
        noteError(line, error);
      }
      element("working").textContent = "";
    });
    return this.#last;
  }
}
