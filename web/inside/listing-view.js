// One file of a `CodeView`: its numbered lines, their lights, and where they are scrolled to.

/** @import { Listing } from "../types" */
/** @import { Light } from "./types" */
import { label } from "../common/words.js";
import { insideElement } from "./elements.js";
import { classOfLight, notesOfLight } from "./light-view.js";

/** @typedef {{element: HTMLElement, number: HTMLElement, text: HTMLElement}} ListingRow */

export class ListingView {
  element = insideElement("div", "code-listing");
  /** @type {ListingRow[]} */
  #rows = [];
  /** @type {Light[]} */
  #lights = [];
  /** Its number is the listing's one stop for Tab. */
  #activeLine = 1;
  /** @type {(() => void) | undefined} A scroll that waits until the listing has a size. */
  #waitingScroll;
  /** @type {number | undefined} It is kept in sight, until the reader scrolls it away. */
  #followedLine;

  /**
   * @param {Listing} listing
   * @param {(line: number) => void} askLine
   */
  constructor({ pieces }, askLine) {
    for (const [index, parts] of linesOfPieces(pieces).entries()) {
      const row = listingRow(index + 1, parts);
      row.number.onclick = () => askLine(index + 1);
      row.number.onfocus = () => this.#activate(index + 1);
      this.#rows.push(row);
    }
    this.element.append(...this.#rows.map((row) => row.element));
    this.#activate(1);
    this.element.onkeydown = (event) => this.#press(event);
    this.element.onscroll = () => {
      if (!this.#isInSight(this.#followedLine ?? 0)) this.#followedLine = undefined;
    };
    // An answer that appears under the listing makes it lower.
    new ResizeObserver(() => {
      if (this.#waitingScroll) this.#scrollWhenShown(this.#waitingScroll);
      else if (this.#followedLine) this.bringIntoSight(this.#followedLine);
    }).observe(this.element);
  }

  /** @param {Light[]} lights They take the place of those so far. */
  paint(lights) {
    for (const light of this.#lights) {
      for (const row of this.#rowsOf(light)) row.element.className = "code-line";
      this.#rows[light.line - 1]?.text.querySelector(".inside-notes")?.remove();
    }
    this.#lights = lights;
    for (const light of lights) {
      for (const row of this.#rowsOf(light)) {
        row.element.className = `code-line ${classOfLight(light)}`;
      }
      this.#rows[light.line - 1]?.text.append(notesOfLight(light));
    }
  }

  focus() {
    this.#rows[this.#activeLine - 1]?.number.focus({ preventScroll: true });
  }

  /** @param {number} line */
  scrollToTop(line) {
    this.#followedLine = undefined;
    this.#scrollTo(line, (row) => row.offsetTop);
  }

  /** @param {number} line If it is in sight already, nothing moves. */
  bringIntoSight(line) {
    this.#followedLine = line;
    this.#scrollTo(line, (row) => {
      const { scrollTop, clientHeight } = this.element;
      return this.#isInSight(line) ? scrollTop : row.offsetTop - clientHeight / 4;
    });
  }

  /**
   * `scrollIntoView` would scroll the page too.
   * @param {number} line
   * @param {(row: HTMLElement) => number} topFor
   */
  #scrollTo(line, topFor) {
    const row = this.#rows[line - 1];
    if (!row) return;
    const hasFocus = this.element.matches(":focus-within");
    this.#activate(line);
    if (hasFocus) this.focus();
    this.#scrollWhenShown(() => {
      this.element.scrollTop = topFor(row.element);
    });
  }

  /** @param {() => void} scroll */
  #scrollWhenShown(scroll) {
    const isShown = this.element.clientHeight > 0;
    this.#waitingScroll = isShown ? undefined : scroll;
    if (isShown) scroll();
  }

  /** @param {number} line */
  #isInSight(line) {
    const row = this.#rows[line - 1]?.element;
    if (!row) return false;
    const top = row.offsetTop - this.element.scrollTop;
    return top >= -1 && top + row.offsetHeight <= this.element.clientHeight;
  }

  /** @param {Light} light */
  #rowsOf({ line, lastLine }) {
    return this.#rows.slice(line - 1, lastLine);
  }

  /** @param {number} line */
  #activate(line) {
    this.#rows[this.#activeLine - 1]?.number.setAttribute("tabindex", "-1");
    this.#activeLine = line;
    this.#rows[line - 1]?.number.setAttribute("tabindex", "0");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    /** @type {Record<string, number>} */
    const lineFor = {
      ArrowUp: this.#activeLine - 1,
      ArrowDown: this.#activeLine + 1,
      Home: 1,
      End: this.#rows.length,
    };
    const line = lineFor[event.key];
    if (line === undefined) return;
    event.preventDefault();
    const row = this.#rows[line - 1];
    row?.number.focus({ preventScroll: true });
    row?.element.scrollIntoView({ block: "nearest" });
  }
}

/**
 * A comment or a string may go on over several lines.
 * @param {Listing["pieces"]} pieces
 */
function linesOfPieces(pieces) {
  /** @type {Listing["pieces"][]} */
  const lines = [[]];
  for (const [text, className] of pieces) {
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (part !== "") lines.at(-1)?.push([part, className]);
    }
  }
  if (lines.at(-1)?.length === 0) lines.pop();
  return lines;
}

/**
 * @param {number} line
 * @param {Listing["pieces"]} parts
 * @returns {ListingRow}
 */
function listingRow(line, parts) {
  const number = insideElement("button", "code-line-number", String(line));
  number.type = "button";
  number.tabIndex = -1;
  number.title = label("When did line {line} last run?", { line });
  const text = insideElement("span", "code-text");
  text.translate = false;
  const indent = parts[0]?.[0].match(/^ */)?.[0] ?? "";
  text.append(insideElement("span", "code-indent", indent));
  for (const [index, [whole, className]] of parts.entries()) {
    const part = index === 0 ? whole.slice(indent.length) : whole;
    text.append(className ? insideElement("span", `code-${className}`, part) : part);
  }
  // A line that is wrapped goes on further in than it began.
  text.style.setProperty("--indent", String(indent.length));
  return { element: insideElement("div", "code-line", number, text), number, text };
}
