// Words for a learner. Each goes through one of these functions, with its text written out in the
// call, so that a program can list them all for a translator. docs/writing-messages.md has the rules.

/** @typedef {Record<string, string | number>} Blanks */

/**
 * One or more whole sentences: `message("{name} was added.", { name })`.
 * @param {string} english
 * @param {Blanks} [blanks]
 */
export function message(english, blanks = {}) {
  return english.replace(/\{(\w+)\}/g, (blank, name) => String(blanks[name] ?? blank));
}

/**
 * A sentence about a number of things, in its forms for one and for any other number.
 * @param {string} one
 * @param {string} other
 * @param {Blanks & { count: number }} blanks
 */
export function counted(one, other, blanks) {
  return message(blanks.count === 1 ? one : other, blanks);
}

/**
 * Words that stand alone and are no sentence, such as a heading or a button.
 * @param {string} english
 * @param {Blanks} [blanks]
 */
export function label(english, blanks = {}) {
  return message(english, blanks);
}
