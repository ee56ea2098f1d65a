// The lines that say how a job is going.

import { label, message } from "../common/words.js";
import { hasStatus, STATUS } from "./api.js";

/** How long the words of a job that has ended stay. They must not pass for news of a later one. */
const READING_MS = { result: 4000, error: 15_000, eachLetter: 60 };

/** @type {WeakMap<HTMLElement, () => void>} Stops a line's words from being cleared. */
const cancelClearing = new WeakMap();
/** @type {Map<HTMLElement, string>} Lines that say that no answer came, with their words that stay. */
const unanswered = new Map();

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
  unanswered.delete(line);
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
    noteError(line, error);
  }
}

/**
 * Call it for a line that shows this error, so that it does not outlast a break in the connection.
 * @param {HTMLElement} line
 * @param {unknown} error
 * @param {string} lastingWords What is still true when the break is over.
 */
export function noteError(line, error, lastingWords = "") {
  if (hasStatus(error, STATUS.noAnswer)) unanswered.set(line, lastingWords);
}

/** Call it whenever the server has answered. */
export function noteAnswer() {
  for (const [line, lastingWords] of unanswered) {
    const words = message("The connection is back. Try your last click again.");
    if (lastingWords) showStatus(line, `${lastingWords} ${words}`, "bad");
    else showForAWhile(line, words, READING_MS.result);
  }
}
