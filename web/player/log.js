// What the game prints, the library's notes, and files to save.

import { downloadLink, part } from "./page.js";

const MOST_LINES = 200;

export class Log {
  #panel = part("log", HTMLElement);
  #lines = part("lines", HTMLElement);
  #downloads = part("downloads", HTMLElement);
  #text = "";
  #isDue = false;
  /** Once it is closed, printing no longer opens it. */
  #isUnwanted = false;

  constructor() {
    part("close-log", HTMLElement).onclick = () => {
      this.#panel.hidden = true;
      this.#isUnwanted = true;
    };
  }

  clear() {
    this.#text = "";
    this.#isUnwanted = false;
    this.#panel.hidden = true;
    this.#lines.textContent = "";
    this.#downloads.replaceChildren();
  }

  /** @param {string} text */
  print(text) {
    this.#text = (this.#text + text).slice(-100 * MOST_LINES);
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#panel.hidden = this.#isUnwanted || this.#text === "";
      this.#lines.textContent = this.#text.split("\n").slice(-MOST_LINES).join("\n");
      this.#lines.scrollTop = this.#lines.scrollHeight;
    });
  }

  /** @param {string} note */
  tell = (note) => {
    this.#isUnwanted = false;
    this.print(`${note}\n`);
  };

  /**
   * Nothing is saved until the player clicks.
   * @param {string} name
   * @param {BlobPart[]} contents
   */
  offer(name, contents) {
    const old = this.#downloads.querySelector("a");
    if (old) URL.revokeObjectURL(old.href);
    this.#downloads.replaceChildren(downloadLink(name, contents));
    this.#panel.hidden = false;
    this.#isUnwanted = false;
  }
}
