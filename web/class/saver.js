// Saves as the pupil types. "Saved" is shown only once the server has it on its disk. Until then the
// browser keeps a draft too, so that a closed tab or dropped Wi-Fi loses nothing.

/** @import { Server } from "./api.js" */
/** @import { SourceFile } from "./types" */
import { Refusal } from "./api.js";
import { ask, box, kept, wordsOf } from "./dom.js";

const PAUSE_MS = 400;
const RETRY_MS = 2000;

export class Saver {
  /** @type {Map<string, string>} The version that each file's text began with. */
  #bases = new Map();
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  /** @type {Set<string>} Texts that were sent, but whose reply never came. */
  #unanswered = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #last = Promise.resolve();
  #server;
  #pupil;
  #replace;

  /**
   * @param {Server} server
   * @param {string} pupil
   * @param {(path: string, text: string) => void} replace Shows another device's text.
   */
  constructor(server, pupil, replace) {
    this.#server = server;
    this.#pupil = pupil;
    this.#replace = replace;
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved.size > 0) event.preventDefault();
    });
  }

  /**
   * Gives the file as it should be shown: with this browser's draft, if there is one.
   * @param {SourceFile} file
   */
  adopt(file) {
    /** @type {{text: string, base: string}} */
    const { text, base } = JSON.parse(kept.get(this.#draft(file.path)) ?? "null") ?? file;
    const isDraft = text !== file.text;
    this.#bases.set(file.path, isDraft ? base : file.version);
    if (isDraft) this.edit(file.path, text);
    else kept.set(this.#draft(file.path), null);
    return { ...file, text };
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  edit(path, text) {
    this.#unsaved.set(path, text);
    kept.set(this.#draft(path), JSON.stringify({ text, base: this.#bases.get(path) }));
    if (box("saved").className !== "bad") show("Saving…");
    this.#plan(PAUSE_MS);
  }

  /** Fails unless all that has been typed is saved. */
  flush() {
    const saving = this.#last.then(() => this.#saveAll());
    this.#last = saving.catch((error) => {
      show(`Not saved yet. ${wordsOf(error)}`, "bad");
      this.#plan(RETRY_MS);
    });
    return saving;
  }

  #draft = (/** @type {string} */ path) => `draft ${this.#pupil} ${path}`;

  /** @param {number} delay */
  #plan(delay) {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.flush();
    }, delay);
  }

  async #saveAll() {
    for (const [path] of this.#unsaved) {
      while (this.#unsaved.has(path)) await this.#save(path, "");
    }
    show("Saved");
  }

  /**
   * @param {string} path
   * @param {string} keep
   * @returns {Promise<void>}
   */
  async #save(path, keep) {
    const [text, base] = [this.#unsaved.get(path) ?? "", this.#bases.get(path) ?? ""];
    const reply = await this.#server.call("save", { path, base, keep }, text).catch((error) => {
      if (error instanceof Refusal && error.status === 0) this.#unanswered.add(text);
      throw error;
    });
    if ("other" in reply) {
      if (this.#unanswered.has(reply.other.text))
        return void this.#bases.set(path, reply.other.version);
      const question = `\`${path.split("/").at(-1)}\` was changed in another tab, or on another device. Which text do you want? The other one is kept in your backups.`;
      const answer = await ask(question, "The other text", "The text on this page");
      return this.#save(path, answer === 0 ? "other" : "mine");
    }
    this.#unanswered.clear();
    this.#bases.set(path, reply.saved.version);
    if (keep === "other") this.#replace(path, reply.saved.text);
    const newer = this.#unsaved.get(path) ?? text;
    if (keep !== "other" && newer !== text) return this.edit(path, newer);
    this.#unsaved.delete(path);
    // Another tab's draft may have taken its place.
    if (JSON.parse(kept.get(this.#draft(path)) ?? "{}").text === newer)
      kept.set(this.#draft(path), null);
  }
}

/** @param {string} textContent */
function show(textContent, className = "") {
  Object.assign(box("saved"), { textContent, className });
}
