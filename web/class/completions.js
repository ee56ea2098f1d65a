// Completes the library's calls. They come from the tables of lessons/reference.md.

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
import { snippetCompletion } from "@codemirror/autocomplete";

/** A variable with another name may hold one of these. */
const VALUES = ["rect.", "vec2.", "color."];

/** @param {string} reference Gives what may follow each start, such as `frame.` or `Key::`. */
function callsIn(reference) {
  /** @type {Map<string, Completion[]>} */
  const all = new Map();
  const add = (/** @type {string} */ start, /** @type {Completion} */ completion) =>
    all.set(start, [...(all.get(start) ?? []), completion]);
  let listed = "";
  for (const line of reference.split("\n")) {
    listed = line.startsWith("#") ? "" : (line.match(/^Write `(\w+::)`/)?.[1] ?? listed);
    if (!line.startsWith("|")) continue;
    const cells = line.split("|").slice(1, -1);
    const info = cells
      .at(-1)
      ?.replace(/`|\[|\]\(.*?\)/g, "")
      .trim();
    const calls = cells[0]?.matchAll(/`(\w+(?:\.|::))(\w+)(::<\w+>)?(?:\((.*?)\))?`/g) ?? [];
    for (const [, start = "", label = "", type = "", inputs] of calls) {
      const blanks = inputs?.replace(/[^, ][^,]*/g, (input) => `#{${input}}`);
      const about = { label, detail: inputs === undefined ? "" : `(${inputs})`, info: info ?? "" };
      add(
        start,
        inputs === undefined ? about : snippetCompletion(`${label}${type}(${blanks})`, about),
      );
    }
    for (const [, first = "", last] of listed ? line.matchAll(/`(\w+)`(?: to `(\w+)`)?/g) : []) {
      for (const label of range(first, last)) {
        if (!all.get(listed)?.some((known) => known.label === label)) add(listed, { label });
      }
    }
  }
  return all;
}

/** `A` to `Z`, or `F1` to `F10`. */
function range(/** @type {string} */ first, last = first) {
  const stem = first.replace(/\d+$/, "");
  const isLetters = first.length === 1;
  const number = (/** @type {string} */ name) =>
    isLetters ? name.charCodeAt(0) : Number(name.slice(stem.length));
  if (first === last) return [first];
  return Array.from({ length: number(last) - number(first) + 1 }, (_, step) =>
    isLetters ? String.fromCharCode(number(first) + step) : stem + (number(first) + step),
  );
}

/** @type {Map<string, Completion[]> | undefined} */
let calls;

/** @param {CompletionContext} context */
export async function completeLibrary(context) {
  const typed = context.matchBefore(/[A-Za-z_]\w*(\.|::)\w*/);
  const line = context.state.doc.lineAt(context.pos);
  if (!typed || line.text.slice(0, typed.from - line.from).includes("//")) return null;
  const known = calls ?? callsIn(await (await fetch("/reference.md")).text());
  calls = known;
  const start = typed.text.replace(/\w*$/, "");
  const fields = () => [...context.state.doc.toString().matchAll(/self\.(\w+)(?=\W)/g)];
  const guesses = () => {
    if (start === "self.")
      return [...new Set(fields().map((it) => it[1] ?? ""))].map((label) => ({ label }));
    return start.endsWith(".") ? VALUES.flatMap((value) => known.get(value) ?? []) : [];
  };
  const options = known.get(start.replace(/^_/, "")) ?? guesses();
  return { from: typed.from + start.length, options, validFor: /^\w*$/ };
}
