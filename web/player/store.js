// Saves and high scores: the game's `data` folder. If the browser keeps nothing, the page does.

export class Store {
  /** @type {Record<string, string>} Text by path. */
  #files = {};
  #key;
  #tell;

  /**
   * @param {string | undefined} name With none, nothing outlasts the page.
   * @param {(note: string) => void} tell
   */
  constructor(name, tell) {
    this.#key = name && `smiley-arcade/${name}`;
    this.#tell = tell;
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
    else files[path] = (appends ? (files[path] ?? "") : "") + text;
    try {
      if (this.#key) localStorage.setItem(this.#key, JSON.stringify(files));
    } catch {
      this.#key = undefined;
      this.#tell(
        "note: this browser will not store scores or saves, so they last until you leave.",
      );
    }
  }
}
