// Finds where the course teaches a word, a sign or a call of the library.

import { bareWord, escapeForPattern } from "./spelling.js";

/**
 * What stands under one heading, as tools/course/book/search.rs writes it.
 * @typedef {object} Section
 * @property {string} address
 * @property {string} page
 * @property {string} heading
 * @property {string[]} lines A paragraph, a table's row, or a line of code in each.
 * @property {number} weight
 * @property {string[] | null} stepCode In a step of a lesson: the code that its sentences speak of.
 */

/**
 * A row of the glossary or the reference, as tools/course/book/terms.rs writes it.
 * @typedef {object} Term
 * @property {string[]} names
 * @property {string} line What it means.
 * @property {string} address For the glossary, where it is taught. For the reference, its own place.
 */

/** @typedef {{glossary: Term[], library: Term[]}} Terms */
/** @typedef {{section: Section, line?: string}} Result */

/**
 * The best first. There are none if the query is not the name of one thing.
 * @param {string} query
 * @param {Terms} terms
 * @param {Section[]} sections
 * @returns {Result[]}
 */
export function placesThatTeach(query, { glossary, library }, sections) {
  const name = bareName(query);
  if (name === "") return [];
  const words = glossary.filter((term) => term.names.map(bareName).includes(name));
  const calls = library.flatMap((term) => placesOfCall(name, term, library, sections));
  if (words.length > 0) return [...words.flatMap((term) => placeOf(term, sections)), ...calls];

  // `vec` means `Vec`, and `closure` means "Closure".
  const inOtherLetters = glossary.filter((term) =>
    term.names.some((other) => bareWord(bareName(other)) === bareWord(name)),
  );
  const found = [...inOtherLetters.flatMap((term) => placeOf(term, sections)), ...calls];
  if (found.length > 0 || !/[_.:!]/.test(name)) return found;
  // Other code, such as `Key::Left` or `body.insert`.
  return firstStepWith(patternFor(name), sections);
}

/**
 * `Vec<Smiley>` gives `Vec`, `.push(40);` gives `push`, and `fn draw(&self)` gives `draw`.
 * @param {string} code
 */
function bareName(code) {
  return code
    .trim()
    .replace(/\s+/g, " ")
    .replace(/(\w)::<\w+>/, "$1")
    .replace(/^(?:fn|const) (\w+).*/, "$1")
    .replace(/^#\[(\w+).*/, "#[$1]")
    .replace(/^\.(?=\w)/, "")
    .replace(/^([\w.:]*\w)!?(?:[(<[].*)?$/, "$1");
}

/** @param {string} name `frame.held` gives `held`. */
function lastPart(name) {
  return name.split(/\.|::/).at(-1) ?? name;
}

/**
 * @param {Term} term
 * @param {Section[]} sections
 * @returns {Result[]}
 */
function placeOf({ address, line }, sections) {
  // A link with no `#` leads to the page's first section.
  const section = sections.find(
    (section) => section.address === address || section.address.startsWith(`${address}#`),
  );
  return section ? [{ section, line }] : [];
}

/**
 * The lesson that first uses the call, and then its place in the reference.
 * @param {string} name What was typed: the whole of a call's name, or what follows its dot.
 * @param {Term} term
 * @param {Term[]} library
 * @param {Section[]} sections
 * @returns {Result[]}
 */
function placesOfCall(name, term, library, sections) {
  const call = term.names.map(bareName).find((call) => call === name || call.endsWith(`.${name}`));
  if (!call) return [];
  if (call === lastPart(call)) {
    // A name such as `new` is a word of the sentences too, so only their code counts.
    const step = sections.find(({ stepCode }) => stepCode?.includes(call));
    return [...(step ? [{ section: step }] : []), ...placeOf(term, sections)];
  }
  // A lesson writes `a.overlaps(b)` for `rect.overlaps`. But `screen.text` is not `files.text`.
  const method = lastPart(call);
  const namesakes = library.filter(({ names }) =>
    names.map(bareName).map(lastPart).includes(method),
  );
  const isMethod = call.includes(".") && namesakes.length === 1;
  const pattern = isMethod
    ? new RegExp(`\\.${method}(\\(|::)|${patternFor(call).source}`)
    : patternFor(call);
  return [...firstStepWith(pattern, sections), ...placeOf(term, sections)];
}

/** @param {string} name */
function patternFor(name) {
  return new RegExp(`(^|\\W)${escapeForPattern(name)}(\\W|$)`);
}

/**
 * In the first lesson that has this code, a step that speaks of it comes before one that shows it.
 * @param {RegExp} pattern
 * @param {Section[]} sections In the order of the course.
 * @returns {Result[]}
 */
function firstStepWith(pattern, sections) {
  const isIn = (/** @type {string} */ text) => pattern.test(text);
  const steps = sections.filter(({ stepCode, lines }) => stepCode && lines.some(isIn));
  const [first] = steps;
  if (!first) return [];
  const spoken = steps.find(({ page, stepCode }) => page === first.page && stepCode?.some(isIn));
  const section = spoken ?? first;
  return [{ section, line: section.lines.find(isIn) }];
}
