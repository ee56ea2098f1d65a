// What the game prints, the library's notes, and files to save.

import { downloadLink, elementById } from "./page.js";

const MOST_LINES = 200;
const MOST_LOG_LETTERS = 100 * MOST_LINES;

export class Log {
  #panel = elementById("log", HTMLElement);
  #lines = elementById("lines", HTMLElement);
  #downloads = elementById("downloads", HTMLElement);
  #text = "";
  #willRedraw = false;
  /** Once it is closed, printing no longer opens it. */
  #wasClosed = false;

  constructor() {
    elementById("close-log", HTMLElement).onclick = () => {
      this.#panel.hidden = true;
      this.#wasClosed = true;
    };
  }

  clear() {
    this.#text = "";
    this.#wasClosed = false;
    this.#panel.hidden = true;
    this.#lines.textContent = "";
    this.#downloads.replaceChildren();
  }

  /** @param {string} text */
  print(text) {
    this.#text = (this.#text + text).slice(-MOST_LOG_LETTERS);
    if (this.#willRedraw) return;
    this.#willRedraw = true;
    requestAnimationFrame(() => {
      this.#willRedraw = false;
      this.#panel.hidden = this.#wasClosed || this.#text === "";
      this.#lines.textContent = this.#text.split("\n").slice(-MOST_LINES).join("\n");
      this.#lines.scrollTop = this.#lines.scrollHeight;
    });
  }

  /** @param {string} note */
  showNote = (note) => {
    this.#wasClosed = false;
    this.print(`${note}\n`);
  };

  /**
   * Nothing is saved until the player clicks.
   * @param {string} name
   * @param {BlobPart[]} contents
   */
  offerDownload(name, contents) {
    const old = this.#downloads.querySelector("a");
    if (old) URL.revokeObjectURL(old.href);
    this.#downloads.replaceChildren(downloadLink(name, contents));
    this.#panel.hidden = false;
    this.#wasClosed = false;
  }
}
