// Small dialogs that wait for an answer.

import { make, prose } from "./dom.js";

/**
 * True for `yes`. Escape means `no`.
 * @param {string | Node} question
 * @param {{yes: string, no: string}} buttons
 */
export async function ask(question, { yes, no }) {
  const buttons = [make("button", { value: "yes" }, yes), make("button", {}, no)];
  return (await showDialog(question, buttons)) === "yes";
}

/**
 * @param {string | Node} words
 * @param {string} button
 */
export async function inform(words, button) {
  await showDialog(words, [make("button", {}, button)]);
}

/**
 * Gives the value of the button that closed it.
 * @param {string | Node} words
 * @param {HTMLButtonElement[]} buttons
 * @returns {Promise<string>}
 */
function showDialog(words, buttons) {
  const form = make("form", { method: "dialog", className: "row" }, ...buttons);
  const content = typeof words === "string" ? prose(words) : words;
  const dialog = make("dialog", { className: "question" }, content, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}
