// Saves and high scores: the game's `data` folder. If the browser keeps nothing, the page does.

import { message } from "../common/words.js";

export class Store {
  /** @type {Record<string, string>} Text by path. */
  #files = {};
  #key;
  #showNote;

  /**
   * @param {string | undefined} name With none, nothing outlasts the page.
   * @param {(note: string) => void} showNote
   */
  constructor(name, showNote) {
    this.#key = name && `smiley-arcade/${name}`;
    this.#showNote = showNote;
  }

  /** Reads them again, since the game may be open in another tab too. */
  files() {
    try {
      const kept = this.#key && localStorage.getItem(this.#key);
      if (kept) this.#files = { ...JSON.parse(kept) };
    } catch {
      // Storage is blocked. That is worth a note only when there is something to lose.
    }
    return this.#files;
  }

  /**
   * @param {string} path
   * @param {string | undefined} text With none, the file is removed.
   * @param {boolean} appends
   */
  write(path, text, appends = false) {
    const files = this.files();
    if (text === undefined) delete files[path];
    else if (appends) files[path] = (files[path] ?? "") + text;
    else files[path] = text;
    try {
      if (this.#key) localStorage.setItem(this.#key, JSON.stringify(files));
    } catch {
      this.#key = undefined;
      this.#showNote(
        message("note: this browser will not store scores or saves, so they last until you leave."),
      );
    }
  }
}
