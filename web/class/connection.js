// Says whether the board is live.

import { element } from "./dom.js";
import { errorText, noteAnswer } from "./status.js";

/** @type {Date | undefined} */
let lastAnswer;

export function showConnected() {
  lastAnswer = new Date();
  noteAnswer();
  document.body.classList.remove("out-of-date");
  element("lost").hidden = true;
}

/** @param {unknown} error Why the board could not be fetched. */
export function showConnectionLost(error) {
  let words = errorText(error);
  if (lastAnswer) {
    const time = lastAnswer.toLocaleTimeString([], { timeStyle: "short" });
    words += `\nThis board is not live. It shows the class as it was at ${time}.`;
  }
  // The same words again would be read aloud again.
  if (element("lost").textContent !== words) element("lost").textContent = words;
  element("lost").hidden = false;
  document.body.classList.add("out-of-date");
}
