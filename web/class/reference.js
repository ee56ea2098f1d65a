// Reads the library's names from the tables of lessons/reference.md. It goes only by code and by
// comments, so the page's other words may be in any language.
//
// A table's first column has whole names, such as `frame.held(key)`. A table of bare names, such
// as `Space`, follows a comment. It gives what stands before each, and any ranges of names:
//
//     <!-- completions: Key:: A..Z F1..F10 -->

/**
 * @typedef {object} Entry
 * @property {string} prefix What is typed before it, such as `frame.` or `Key::`.
 * @property {string} name
 * @property {string} [type] Such as `::<i32>`.
 * @property {string} [inputs] What stands between the brackets, if it is a function.
 * @property {string} [about] The last cell of its row.
 */

const COMMENT = /^<!-- completions: (.+) -->/;
const WHOLE_NAME = /`(\w+(?:\.|::))(\w+)(::<\w+>)?(?:\((.*?)\))?`/g;
const BARE_NAME = /`(\w+)`/g;

/** @param {string} markdown */
export function entriesIn(markdown) {
  /** @type {Map<string, Entry>} A name may stand in more than one row. */
  const entries = new Map();
  let prefix = "";
  for (const line of markdown.split("\n")) {
    const comment = line.match(COMMENT)?.[1];
    /** @type {string[]} */
    let bareNames = [];
    if (comment) {
      const [start = "", ...ranges] = comment.split(" ");
      prefix = start;
      bareNames = ranges.flatMap(namesInRange);
    } else if (line.startsWith("#")) {
      prefix = "";
    } else if (line.startsWith("|")) {
      for (const entry of wholeNamesIn(line)) entries.set(entry.prefix + entry.name, entry);
      if (prefix) bareNames = Array.from(line.matchAll(BARE_NAME), (match) => match[1] ?? "");
    }
    for (const name of bareNames) entries.set(prefix + name, { prefix, name });
  }
  return [...entries.values()];
}

/**
 * @param {string} row
 * @returns {Entry[]}
 */
function wholeNamesIn(row) {
  const cells = row.split("|").slice(1, -1);
  const about = withoutMarkdown(cells.at(-1) ?? "");
  const entries = [];
  for (const [, prefix = "", name = "", type, inputs] of (cells[0] ?? "").matchAll(WHOLE_NAME)) {
    entries.push({ prefix, name, type, inputs, about });
  }
  return entries;
}

/** @param {string} cell Takes out its backticks, and all of a link but its words. */
function withoutMarkdown(cell) {
  return cell.replace(/`|\[|\]\(.*?\)/g, "").trim();
}

/** @param {string} range Of letters, as in `A..Z`, or of numbered names, as in `F1..F10`. */
function namesInRange(range) {
  const [first = "", last = ""] = range.split("..");
  const stem = first.replace(/\d+$/, "");
  const names = [];
  if (stem === first) {
    for (let code = first.charCodeAt(0); code <= last.charCodeAt(0); code++) {
      names.push(String.fromCharCode(code));
    }
  } else {
    const highest = Number(last.slice(stem.length));
    for (let number = Number(first.slice(stem.length)); number <= highest; number++) {
      names.push(`${stem}${number}`);
    }
  }
  return names;
}
