// The teacher's comments on the program that they are looking at, and the field for writing one.

/** @import { Server } from "./api.js" */
/** @import { ProgramView } from "./program-view.js" */
/** @import { Comment, WrittenComment } from "./types" */
import { areNamesHidden } from "./board.js";
import { element, find, make } from "./dom.js";
import { commentText, quotedLine } from "./line-comments.js";
import { ask } from "./questions.js";
import { errorText, noteError, report, showStatus } from "./status.js";
import { forget, store, stored } from "./storage.js";

/**
 * @typedef {object} Draft
 * @property {string} id Of the comment that it will be. To send it twice makes only one.
 * @property {string} text
 * @property {Draft} [before] If it changes a comment: the draft that was being written until then.
 */

export class ReviewComments {
  #field = find("comment-text", HTMLTextAreaElement);
  #status = element("comment-status");
  /** @type {{pupil: string, name: string} | undefined} */
  #about;
  /** @type {Comment[]} */
  #comments = [];
  #draft = emptyDraft();
  #draftName = "";
  /** @type {Map<string, Draft>} By their names, for a browser whose storage is blocked. */
  #drafts = new Map();
  #server;
  #view;

  /**
   * @param {Server} server
   * @param {ProgramView} view
   */
  constructor(server, view) {
    this.#server = server;
    this.#view = view;
    this.#field.oninput = () => this.#keepDraft({ ...this.#draft, text: this.#field.value });
    element("comment-on-line").onclick = () => this.#send(view.realLine());
    element("comment-on-all").onclick = () => this.#send();
    element("save-comment").onclick = () => this.#send();
    element("cancel-change").onclick = () => this.#showDraft(this.#draft.before ?? emptyDraft());
  }

  /**
   * @param {string} classCode Two classes may have pupils with one ID.
   * @param {string} pupil
   * @param {string} name Of their program.
   */
  async show(classCode, pupil, name) {
    const draftName = `comment ${classCode} ${pupil} ${name}`;
    if (draftName !== this.#draftName) {
      this.clear();
      this.#about = { pupil, name };
      this.#draftName = draftName;
      const draft = this.#drafts.get(draftName) ?? JSON.parse(stored(draftName) ?? "null");
      this.#showDraft(draft ?? emptyDraft());
      element("comment-form").hidden = false;
    }
    await this.#call(() => this.#server.call("teacher/comments", { pupil, name }), "");
  }

  clear() {
    this.#about = undefined;
    this.#draftName = "";
    this.#comments = [];
    this.#field.value = "";
    element("comment-form").hidden = true;
    showStatus(this.#status, "");
    this.draw();
  }

  /** Call it when the code has changed. */
  draw() {
    const boxes = this.#comments.map((comment) => this.#boxFor(comment));
    // A comment may have the pupil's name in it.
    if (areNamesHidden() && boxes.length > 0) {
      const details = make("details", {}, make("summary", {}, `Your comments (${boxes.length})`));
      details.ontoggle = () => details.append(...boxes);
      element("comments").replaceChildren(details);
    } else {
      element("comments").replaceChildren(...boxes);
      this.#view.showComments(this.#comments);
    }
    this.drawButtons();
  }

  /** Call it when the cursor has moved. */
  drawButtons() {
    const isChange = this.#draft.before !== undefined;
    const line = this.#view.realLine();
    element("comment-on-line").textContent = `Send, on line ${line?.number}`;
    element("comment-on-line").hidden = isChange || !line;
    element("comment-on-all").hidden = isChange;
    element("save-comment").hidden = !isChange;
    element("cancel-change").hidden = !isChange;
  }

  /** @param {Comment} comment */
  #boxFor(comment) {
    const { line, now } = comment;
    const box = make("div", { className: "comment" });
    let heading = "On all of it";
    if (line) heading = now ? `On line ${now.number}` : "On a line that is gone";
    box.append(make("small", {}, heading));
    if (line?.text && !areNamesHidden()) box.append(quotedLine(line.text));
    const change = make("button", { onclick: () => this.#startChange(comment) }, "Change");
    const remove = make("button", { onclick: () => this.#delete(comment) }, "Delete");
    box.append(commentText(comment.text), make("div", { className: "row" }, change, remove));
    return box;
  }

  /** @param {Comment} comment */
  #startChange({ id, text }) {
    if (this.#draft.id !== id) this.#showDraft({ id, text, before: this.#draft });
    this.#field.focus();
  }

  /** @param {Draft} draft */
  #showDraft(draft) {
    this.#keepDraft(draft);
    this.#field.value = draft.text;
    this.drawButtons();
  }

  /** @param {Draft} draft */
  #keepDraft(draft, name = this.#draftName) {
    if (name === this.#draftName) this.#draft = draft;
    this.#drafts.set(name, draft);
    if (draft.text || draft.before) store(name, JSON.stringify(draft));
    else forget(name);
  }

  /** @param {WrittenComment["line"]} [line] */
  async #send(line) {
    const about = this.#about;
    const draftName = this.#draftName;
    const { id, text, before } = this.#draft;
    if (!about || !text.trim()) {
      showStatus(this.#status, "Write the comment first.");
      this.#field.focus();
      return;
    }
    /** @type {WrittenComment} */
    const written = { id, text, line };
    showStatus(this.#status, "It is being sent…");
    const send = () => this.#server.call("teacher/comment", about, JSON.stringify(written));
    if (!(await this.#call(send, "It is sent.", "It is not sent, but your text is kept."))) return;

    if (!before) element("comments").lastElementChild?.scrollIntoView({ block: "nearest" });
    const latest = this.#drafts.get(draftName);
    if (latest?.id !== id) return;
    const rest = before ?? emptyDraft();
    // What was typed meanwhile is a change to the comment that has now been sent.
    const next = latest.text === text ? rest : { ...latest, before: rest };
    if (draftName === this.#draftName) this.#showDraft(next);
    else this.#keepDraft(next, draftName);
  }

  /** @param {Comment} comment */
  async #delete({ id }) {
    const about = this.#about;
    const isSure = await ask("Delete this comment?", { yes: "Delete", no: "Keep it" });
    if (!isSure || !about) return;
    const remove = () => this.#server.call("teacher/delete-comment", { ...about, id });
    await this.#call(remove, "It is deleted.", "It is not deleted.");
  }

  /**
   * False if it fails. Nothing is shown if the teacher has moved on.
   * @param {() => Promise<{comments: Comment[]}>} call
   * @param {string} success
   */
  async #call(call, success, failure = "") {
    const about = this.#about;
    try {
      const { comments } = await call();
      if (about !== this.#about) return true;
      this.#comments = comments;
      this.draw();
      report(this.#status, async () => success);
      return true;
    } catch (error) {
      // A reason may give the pupil's folder.
      const words = areNamesHidden() ? errorText(error).split("\n")[0] : errorText(error);
      if (about !== this.#about) return false;
      showStatus(this.#status, `${failure} ${words}`, "bad");
      // That a comment is not sent stays true, so only the reason goes.
      noteError(this.#status, error, failure);
      return false;
    }
  }
}

/** @returns {Draft} */
function emptyDraft() {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), text: "" };
}
