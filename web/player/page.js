// Finds and makes the elements of page.html.

import { label } from "../common/words.js";

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function elementById(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${id}.`);
  return element;
}

/**
 * A link that saves a file.
 * @param {string} name
 * @param {BlobPart[]} contents
 */
export function downloadLink(name, contents) {
  const link = document.createElement("a");
  // With this type, a browser never opens it as a page.
  link.href = URL.createObjectURL(new Blob(contents, { type: "application/octet-stream" }));
  link.download = name;
  link.textContent = label("Save {name}", { name });
  return link;
}
