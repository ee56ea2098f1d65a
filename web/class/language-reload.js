// Loads the page again in another language. What it must not lose goes along in the tab's history,
// which needs no storage, and which no other tab and no address can fill.

/** @import { ReadingPlace } from "./reading-place.js" */

/**
 * @typedef {object} Carried
 * @property {string} [choice] A language that was chosen on the join form.
 * @property {string} [key] A browser that stores nothing would forget it.
 * @property {string} [program]
 * @property {ReadingPlace | undefined} [lesson]
 * @property {[string, string][]} [fields] Each text field's ID, and what was typed there.
 */

/** @type {Carried} What the page before this one has left. */
export const carried = history.state ?? {};
// Only the choice outlasts a reload, until the pupil has joined.
history.replaceState(carried.choice ? { choice: carried.choice } : null, "");
for (const [id, text] of carried.fields ?? []) {
  const field = document.getElementById(id);
  if (field instanceof HTMLInputElement) field.value = text;
}

/**
 * @param {string} code With none, the page is in the class's language.
 * @param {Carried} toCarry
 */
export function reloadIn(code, toCarry = {}) {
  const textFields = [...document.querySelectorAll("input")].filter(({ type }) => type === "text");
  const fields = textFields.map(({ id, value }) => [id, value]);
  history.replaceState({ ...toCarry, fields }, "", code ? `/?language=${code}` : "/");
  location.reload();
}

/** Never settles. For a page that has no more to do before it is loaded again. */
export function untilUnloaded() {
  return new Promise(() => {});
}
