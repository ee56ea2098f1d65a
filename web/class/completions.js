// Offers the library's names after `frame.`, `Key::` and the like.

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** @import { Entry } from "./reference.js" */
import { snippetCompletion } from "@codemirror/autocomplete";
import { withDirectionMarks } from "../common/direction.js";
import { codeOnShow, ENGLISH } from "./languages.js";
import { entriesIn } from "./reference.js";

const REFERENCE = codeOnShow === ENGLISH ? "/reference.md" : `/words/${codeOnShow}/reference.md`;
/** A variable with another name may hold one of these. */
const COMMON_VALUES = ["rect.", "vec2.", "color.", "map_object."];

/** @type {Entry[] | undefined} They are fetched when they are first needed. */
let entries;

/** @param {CompletionContext} context */
export async function completeLibrary(context) {
  const typed = context.matchBefore(/[A-Za-z_]\w*(\.|::)\w*/);
  if (!typed) return null;
  const line = context.state.doc.lineAt(context.pos);
  const isInComment = line.text.slice(0, typed.from - line.from).includes("//");
  if (isInComment) return null;

  if (!entries) {
    const response = await fetch(REFERENCE);
    entries = entriesIn(await response.text());
  }
  const prefix = typed.text.replace(/\w*$/, "");
  const code = context.state.doc.toString();
  const known = holdsMap(prefix, code) ? "map." : prefix;
  const options = prefix === "self." ? fieldsIn(code) : namesAfter(known, entries);
  return { from: typed.from + prefix.length, options, validFor: /^\w*$/ };
}

/**
 * Is it a field or an argument such as `level: Map`?
 * @param {string} prefix
 * @param {string} code
 */
function holdsMap(prefix, code) {
  const declared = Array.from(code.matchAll(/(\w+)\s*:\s*(?:&mut |&)?Map\b/g));
  return declared.some(([, name]) => `${name}.` === prefix);
}

/**
 * The names that follow `self.` anywhere in this code.
 * @param {string} code
 * @returns {Completion[]}
 */
function fieldsIn(code) {
  const names = Array.from(code.matchAll(/self\.(\w+)(?=\W)/g), (match) => match[1] ?? "");
  return Array.from(new Set(names), (name) => ({ label: name }));
}

/**
 * @param {string} prefix
 * @param {Entry[]} all
 */
function namesAfter(prefix, all) {
  // A starter writes `_frame` until the game uses it.
  const wanted = prefix.replace(/^_/, "");
  let found = all.filter((entry) => entry.prefix === wanted);
  if (found.length === 0 && prefix.endsWith(".")) {
    found = all.filter((entry) => COMMON_VALUES.includes(entry.prefix));
  }
  return found.map(completionOf);
}

/**
 * @param {Entry} entry
 * @returns {Completion}
 */
function completionOf({ name, type = "", inputs, about = "" }) {
  const info = withDirectionMarks(about);
  if (inputs === undefined) return { label: name, info };
  // Tab goes from one `#{input}` to the next.
  // A borrow stays outside, so that typing a name does not take it away.
  const blanks = inputs.replace(/(&mut |&)?([^, ][^,]*)/g, "$1#{$2}");
  const shown = { label: name, detail: `(${inputs})`, info };
  return snippetCompletion(`${name}${type}(${blanks})`, shown);
}
