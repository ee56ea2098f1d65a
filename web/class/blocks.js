// Sets a task, a hint or an explanation as paragraphs, lists and code. Its file has plain text,
// with lines that are wrapped for a terminal.

import { hasRightToLeftLetter } from "../common/direction.js";
import { listing, make, paragraph } from "./dom.js";

const ITEM = /^ {0,3}(?:-|(\d+)\.) +(.*)/;
const CODE_INDENT = "    ";

/**
 * @typedef {object} Block
 * @property {"paragraph" | "item" | "code"} kind
 * @property {string[]} lines
 * @property {string} [number] An item's.
 */

/** @param {string} text */
export function blocks(text) {
  /** @type {HTMLElement[]} */
  const elements = [];
  for (const { kind, lines, number } of blocksIn(text)) {
    if (kind === "code") {
      elements.push(listing(lines.join("\n")));
    } else if (kind === "paragraph") {
      elements.push(paragraph(lines.join(" ")));
    } else {
      const item = make("li", {}, ...paragraph(lines.join(" ")).childNodes);
      if (number) item.value = Number(number);
      const tag = number ? "ol" : "ul";
      if (elements.at(-1)?.localName !== tag) elements.push(make(tag));
      elements.at(-1)?.append(item);
    }
  }
  if (document.dir === "rtl") {
    // An optional lesson's task, or a teacher's own, has no translation.
    for (const block of elements) if (!hasRightToLeftLetter(block.textContent)) block.dir = "ltr";
  }
  return elements;
}

/** @param {string} text */
function blocksIn(text) {
  /** @type {Block[]} */
  const found = [];
  let isAfterGap = false;
  for (const line of text.split("\n")) {
    if (!line.trim()) {
      isAfterGap = true;
      continue;
    }
    const last = found.at(-1);
    const item = line.match(ITEM);
    const continuesItem = last?.kind === "item" && !isAfterGap && line.startsWith(" ");
    if (item) {
      found.push({ kind: "item", lines: [item[2] ?? ""], number: item[1] });
    } else if (continuesItem) {
      last.lines.push(line.trim());
    } else if (line.startsWith(CODE_INDENT)) {
      const code = line.slice(CODE_INDENT.length);
      if (last?.kind !== "code") found.push({ kind: "code", lines: [code] });
      else last.lines.push(isAfterGap ? `\n${code}` : code);
    } else if (last?.kind === "paragraph" && !isAfterGap) {
      last.lines.push(line.trim());
    } else {
      found.push({ kind: "paragraph", lines: [line.trim()] });
    }
    isAfterGap = false;
  }
  return found;
}
