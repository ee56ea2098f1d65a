// Offers the library's names after `frame.`, `Key::` and the like.

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** @import { Entry } from "./reference.js" */
import { snippetCompletion } from "@codemirror/autocomplete";
import { entriesIn } from "./reference.js";

/** A variable with another name may hold one of these. */
const COMMON_VALUES = ["rect.", "vec2.", "color."];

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
    const response = await fetch("/reference.md");
    entries = entriesIn(await response.text());
  }
  const prefix = typed.text.replace(/\w*$/, "");
  const options =
    prefix === "self." ? fieldsIn(context.state.doc.toString()) : namesAfter(prefix, entries);
  return { from: typed.from + prefix.length, options, validFor: /^\w*$/ };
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
  if (inputs === undefined) return { label: name, info: about };
  // Tab goes from one `#{input}` to the next.
  const blanks = inputs.replace(/[^, ][^,]*/g, (input) => `#{${input}}`);
  const shown = { label: name, detail: `(${inputs})`, info: about };
  return snippetCompletion(`${name}${type}(${blanks})`, shown);
}
