// The lines that say how a job is going.

import { label } from "../common/words.js";

/** How long the words of a job that has ended stay. They must not pass for news of a later one. */
const READING_MS = { result: 4000, error: 15_000, eachLetter: 60 };

/** @type {WeakMap<HTMLElement, () => void>} Stops a line's words from being cleared. */
const cancelClearing = new WeakMap();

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
  cancelClearing.get(line)?.();
  line.className = className;
  line.textContent = words;
}

/**
 * The words go when there has been time to read them, or when their dialog closes.
 * @param {HTMLElement} line
 * @param {string} words
 * @param {number} leastMs
 */
function showForAWhile(line, words, leastMs, className = "") {
  showStatus(line, words, className);
  const clear = () => showStatus(line, "");
  const timer = setTimeout(clear, leastMs + words.length * READING_MS.eachLetter);
  const dialog = line.closest("dialog");
  dialog?.addEventListener("close", clear);
  cancelClearing.set(line, () => {
    clearTimeout(timer);
    dialog?.removeEventListener("close", clear);
  });
}

/**
 * Does a job, and shows the words that it gives, or else its error.
 * @param {HTMLElement} line
 * @param {() => Promise<string>} job
 */
export async function report(line, job, meanwhile = label("One moment…")) {
  showStatus(line, meanwhile);
  try {
    showForAWhile(line, await job(), READING_MS.result);
  } catch (error) {
    showForAWhile(line, errorText(error), READING_MS.error, "bad");
  }
}
