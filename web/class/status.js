// The lines that say how a job is going.

import { label } from "../common/words.js";

/**
 * An error may start with a small letter, to follow `error:` in a terminal. A page has no such label.
 * @param {unknown} error
 */
export function errorText(error) {
  const words = error instanceof Error ? error.message : String(error);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * @param {HTMLElement} line
 * @param {string} words
 */
export function showStatus(line, words, className = "") {
  line.className = className;
  line.textContent = words;
}

/**
 * Does a job, and shows the words that it gives, or else its error.
 * @param {HTMLElement} line
 * @param {() => Promise<string>} job
 */
export async function report(line, job, meanwhile = label("One moment…")) {
  showStatus(line, meanwhile);
  try {
    line.textContent = await job();
  } catch (error) {
    showStatus(line, errorText(error), "bad");
  }
}
