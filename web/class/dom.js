// Finds and builds the pages' elements. Text is only ever added as text, never as HTML.

/** @import { Attached } from "./types" */

/** A few words or numbers between direction marks. Broken over two lines, they cannot be read. */
const SHORT_RUN = /(\u2066[^\u2066\u2069]{1,24}\u2069)/;

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page lacks #${id}.`);
}

export const element = (/** @type {string} */ id) => find(id, HTMLElement);
export const input = (/** @type {string} */ id) => find(id, HTMLInputElement);
export const select = (/** @type {string} */ id) => find(id, HTMLSelectElement);
export const dialog = (/** @type {string} */ id) => find(id, HTMLDialogElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} text It keeps its lines. What stands between backticks is code. */
export function paragraph(text, className = "") {
  const made = make("p", { className });
  let isCode = false;
  for (const piece of text.split("`")) {
    if (isCode) made.append(make("code", { translate: false }, piece));
    else
      made.append(...piece.split(SHORT_RUN).map((run, index) => (index % 2 ? unbroken(run) : run)));
    isCode = !isCode;
  }
  return made;
}

/** @param {string} text */
function unbroken(text) {
  return make("span", { className: "unbroken" }, text);
}

/** @param {string} text The same, but a line ends only at an empty line or an item of a list. */
export function prose(text, className = "") {
  const joined = text.replace(/([^\n])\n(?!\n| *(- |\d+\. )) */g, "$1 ");
  return paragraph(joined, className);
}

/** @param {string} code */
export function listing(code) {
  return make("pre", { translate: false }, code);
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
 * Gives the files of a file field, and empties it, so that the same one can be chosen again.
 * @param {string} id
 */
export function takeFiles(id) {
  const files = [...(input(id).files ?? [])];
  input(id).value = "";
  return files;
}
