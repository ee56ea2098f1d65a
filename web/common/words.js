// Words for a learner. Each goes through one of these functions, with its text written out in the
// call, so that a program can list them all for a translator. docs/writing-messages.md has the rules.

import { withDirectionMarks } from "./direction.js";

/** @typedef {Record<string, string | number>} Blanks */

/**
 * tools/course/language/page_words.rs makes it.
 * @typedef {object} Language
 * @property {string} code As in HTML's lang.
 * @property {boolean} isRightToLeft
 * @property {string} pluralForms A digit for each number below 200: the form that it takes.
 * @property {Record<string, string[]>} entries By the English.
 * @property {string} ofGames The words of a game's own help and inspector, packed.
 */

/**
 * A page that is not in English sets this global, in a script before all others.
 * @returns {Language | undefined}
 */
export function pageLanguage() {
  return /** @type {{ courseLanguage?: Language }} */ (globalThis).courseLanguage;
}

/**
 * For English that comes from a file. The other functions take their words written out.
 * @param {string} english
 * @param {Blanks} [blanks]
 */
export function translated(english, blanks = {}) {
  const language = pageLanguage();
  const forms = language && Object.hasOwn(language.entries, english) && language.entries[english];
  const count = Number(blanks.count ?? 1);
  const form = language?.pluralForms[count < 200 ? count : 100 + (count % 100)];
  const template = (forms && (forms[Number(form)] ?? forms.at(-1))) || english;
  const text = template.replace(/\{(\w+)\}/g, (blank, name) => String(blanks[name] ?? blank));
  return forms && language.isRightToLeft ? withDirectionMarks(text) : text;
}

/**
 * One or more whole sentences: `message("{name} was added.", { name })`.
 * @param {string} english
 * @param {Blanks} [blanks]
 */
export function message(english, blanks = {}) {
  return translated(english, blanks);
}

/**
 * A sentence about a number of things, in its forms for one and for any other number.
 * @param {string} one
 * @param {string} other
 * @param {Blanks & { count: number }} blanks
 */
export function counted(one, other, blanks) {
  return translated(blanks.count === 1 ? one : other, blanks);
}

/**
 * Words that stand alone and are no sentence, such as a heading or a button.
 * @param {string} english
 * @param {Blanks} [blanks]
 */
export function label(english, blanks = {}) {
  return translated(english, blanks);
}
