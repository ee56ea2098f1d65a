// Saves as the pupil types. "Saved" is shown only once the server has it on its disk. Until then the
// browser keeps a draft too, so that a closed tab or dropped Wi-Fi loses nothing.

/** @import { Server } from "./api.js" */
/** @import { Keep, SourceFile } from "./types" */
import { label, message } from "../common/words.js";
import { hasStatus, STATUS } from "./api.js";
import { element } from "./dom.js";
import { fileName } from "./editor.js";
import { ask } from "./questions.js";
import { errorText, showStatus } from "./status.js";
import { forget, store, stored } from "./storage.js";
import { offerUnsavedText } from "./unsaved-text.js";

const PAUSE_MS = 400;
const RETRY_MS = 2000;
/** A shorter break is only the Wi-Fi. */
const LONG_BREAK_MS = 8000;

export class Saver {
  /** @type {Map<string, string>} The version that each file's text began with, by its path. */
  #bases = new Map();
  /** @type {Map<string, string>} Texts, by their path. */
  #unsaved = new Map();
  /** @type {Set<string>} Texts that were sent, but whose reply never came. */
  #unanswered = new Set();
  /** When the oldest text that is not saved was typed. */
  #unsavedSince = 0;
  #isFlushPlanned = false;
  #lastFlush = Promise.resolve();
  #status = element("saved");
  #server;
  #pupil;
  #showText;

  /**
   * @param {Server} server
   * @param {string} pupil Their ID.
   * @param {(path: string, text: string) => void} showText Shows another device's text.
   */
  constructor(server, pupil, showText) {
    this.#server = server;
    this.#pupil = pupil;
    this.#showText = showText;
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved.size > 0) event.preventDefault();
    });
  }

  /**
   * Gives the file as it should be shown: with this browser's draft, if there is one.
   * @param {SourceFile} file
   */
  open(file) {
    const draft = this.#draft(file.path);
    if (draft && draft.text !== file.text) {
      this.#bases.set(file.path, draft.base);
      this.edit(file.path, draft.text);
      return { ...file, text: draft.text };
    }
    this.#bases.set(file.path, file.version);
    forget(this.#draftName(file.path));
    return file;
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  edit(path, text) {
    if (this.#unsaved.size === 0) this.#unsavedSince = Date.now();
    this.#unsaved.set(path, text);
    store(this.#draftName(path), JSON.stringify({ text, base: this.#bases.get(path) }));
    // A failure stays in sight until a save works.
    if (!this.#status.classList.contains("bad")) showStatus(this.#status, label("Saving…"));
    this.#planFlush(PAUSE_MS);
  }

  /** Fails unless all that has been typed is saved. */
  flush() {
    const saving = this.#lastFlush.then(() => this.#saveAll());
    this.#lastFlush = saving.catch((error) => {
      showStatus(this.#status, `${message("Not saved yet.")} ${errorText(error)}`, "bad");
      if (Date.now() - this.#unsavedSince >= LONG_BREAK_MS) offerUnsavedText(this.#unsaved);
      this.#planFlush(RETRY_MS);
    });
    return saving;
  }

  /** @param {string} path */
  #draftName(path) {
    return `draft ${this.#pupil} ${path}`;
  }

  /**
   * @param {string} path
   * @returns {{text: string, base: string} | null}
   */
  #draft(path) {
    const json = stored(this.#draftName(path));
    return json === null ? null : JSON.parse(json);
  }

  /** @param {number} delay */
  #planFlush(delay) {
    if (this.#isFlushPlanned) return;
    this.#isFlushPlanned = true;
    setTimeout(() => {
      this.#isFlushPlanned = false;
      this.flush();
    }, delay);
  }

  async #saveAll() {
    for (const path of this.#unsaved.keys()) {
      while (this.#unsaved.has(path)) await this.#save(path, "");
    }
    showStatus(this.#status, label("Saved"));
    offerUnsavedText(this.#unsaved);
  }

  /**
   * @param {string} path
   * @param {Keep} keep
   */
  async #save(path, keep) {
    const sent = this.#unsaved.get(path) ?? "";
    const reply = await this.#send(path, sent, keep);
    if ("other" in reply) {
      await this.#settleConflict(path, reply.other);
      return;
    }
    this.#unanswered.clear();
    this.#bases.set(path, reply.saved.version);
    if (keep === "other") this.#showText(path, reply.saved.text);

    const latest = this.#unsaved.get(path) ?? sent;
    if (keep !== "other" && latest !== sent) {
      // They have typed more meanwhile, and its draft needs the new base.
      this.edit(path, latest);
      return;
    }
    this.#unsaved.delete(path);
    // Another tab's draft may have taken its place.
    if (this.#draft(path)?.text === latest) forget(this.#draftName(path));
  }

  /**
   * @param {string} path
   * @param {string} text
   * @param {Keep} keep
   */
  async #send(path, text, keep) {
    const base = this.#bases.get(path) ?? "";
    try {
      return await this.#server.call("save", { path, base, keep }, text);
    } catch (error) {
      if (hasStatus(error, STATUS.noAnswer)) this.#unanswered.add(text);
      throw error;
    }
  }

  /**
   * @param {string} path
   * @param {SourceFile} other What the server has.
   */
  async #settleConflict(path, other) {
    if (this.#unanswered.has(other.text)) {
      // It is this page's own text, which arrived although its reply was lost.
      this.#bases.set(path, other.version);
      return;
    }
    const question = message(
      "`{file}` was changed in another tab, or on another device. Which text do you want? The other one is kept in your backups.",
      { file: fileName(path) },
    );
    const buttons = { yes: label("The other text"), no: label("The text on this page") };
    const wantsOther = await ask(question, { ...buttons, opensByItself: true });
    await this.#save(path, wantsOther ? "other" : "mine");
  }
}
