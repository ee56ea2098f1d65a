// Builds the pages' elements. Text is only ever added as text, never as HTML.

/** @import { Attached } from "./types" */

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function part(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page lacks #${id}.`);
}

export const box = (/** @type {string} */ id) => part(id, HTMLElement);
export const field = (/** @type {string} */ id) => part(id, HTMLInputElement);
export const dialog = (/** @type {string} */ id) => part(id, HTMLDialogElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} text What stands between backticks is code. */
export function prose(text, className = "") {
  // A line ends only before an item of a list, or at an empty line.
  const flowing = text.replace(/([^\n])\n(?!\n| *(- |\d+\. )) */g, "$1 ");
  const parts = flowing.split("`").map((words, at) => (at % 2 ? make("code", {}, words) : words));
  return make("p", { className }, ...parts);
}

/** @param {unknown} error */
export function wordsOf(error) {
  const words = error instanceof Error ? error.message : String(error);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {Attached} reply */
export function download({ attached }) {
  for (const [name, bytes] of Object.entries(attached)) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

/**
 * Asks in a dialog, and gives the number of the answer. Escape gives the last.
 * @param {string} question
 * @param {string[]} answers
 * @returns {Promise<number>}
 */
export function ask(question, ...answers) {
  const buttons = answers.map((words, at) => make("button", { value: String(at) }, words));
  const form = make("form", { method: "dialog", className: "row" }, ...buttons);
  const asking = make("dialog", { className: "question" }, prose(question), form);
  document.body.appendChild(asking).showModal();
  return new Promise((resolve) => {
    asking.onclose = () => {
      asking.remove();
      resolve(asking.returnValue ? Number(asking.returnValue) : answers.length - 1);
    };
  });
}

/**
 * Does a job, and says in `status` how it went.
 * @param {HTMLElement} status
 * @param {() => Promise<string>} job
 */
export async function report(status, job, meanwhile = "One moment…") {
  Object.assign(status, { className: "", textContent: meanwhile });
  try {
    status.textContent = await job();
  } catch (error) {
    Object.assign(status, { className: "bad", textContent: wordsOf(error) });
  }
}

/**
 * Gives the files of a file field, and empties it, so that the same one can be chosen again.
 * @param {string} id
 */
export function takeFiles(id) {
  const files = [...(field(id).files ?? [])];
  field(id).value = "";
  return files;
}

/** The browser's storage, which may be blocked or full. */
export const kept = {
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} name
   * @param {string | null} value
   */
  set(name, value) {
    try {
      if (value === null) localStorage.removeItem(name);
      else localStorage.setItem(name, value);
    } catch {
      // The server's copy is the one that counts.
    }
  },
};
