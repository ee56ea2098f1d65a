// Finds the characters of a file's code that are not Rust's, and have a sure fix. Comments and text
// are passed over, even text between curly marks. The tool's `typing/characters/scan.rs` does the
// same, and one list of cases holds both to it.

/**
 * A row of characters.json. docs/typing.md gives its format.
 * @typedef {{name: string, any?: string, each?: string, rust?: string, alone?: string, inName?: string}} Row
 * @typedef {Map<string, Row>} Table By each character.
 * @typedef {object} Odd
 * @property {number} from
 * @property {number} to
 * @property {string} insert
 * @property {string} name Of the character.
 * @property {string} [word] The name in the code that it is a part of.
 */

/** How many quotation marks are looked at to find the closing one. More would make a line of them slow. */
const MOST_MARKS = 5;
/** The letters of `\u{10ffff}`. */
const LONGEST_ESCAPE = 10;
/** French has one of these inside each angle quotation mark. */
const NO_BREAK_SPACES = ["\u00a0", "\u202f"];
const AFTER_TEXT = /^([\n)\]},;=|&]|[{+]\s|!=|\/[/*]|\.[a-z]|else|if |as )/;
const NAME = /[\p{XID_Start}_]\p{XID_Continue}*/uy;
const RAW_TEXT = /[bc]?r(#*)"/y;
const STRAIGHT_TEXT = /"[^"\\]*(?:\\.[^"\\]*)*"?/sy;
const PART_OF_NAME = /\p{XID_Continue}/u;

/**
 * @param {Row[]} rows
 * @returns {Table}
 */
export function tableOf(rows) {
  const table = new Map();
  for (const row of rows) {
    for (const letter of row.any ?? "") table.set(letter, row);
    for (const [index, letter] of [...(row.each ?? "")].entries()) {
      table.set(letter, { ...row, rust: row.rust?.[index % row.rust.length] });
    }
  }
  return table;
}

/**
 * @param {string} source
 * @param {Table} table
 */
export function oddCharacters(source, table) {
  const scan = new Scan(source, table);
  for (let at = 0; at < source.length; ) at = scan.read(at);
  return scan.found;
}

/** Each method that reads takes the place where something starts, and gives the place after it. */
class Scan {
  /** @type {Odd[]} */
  found = [];
  #source;
  #table;

  /**
   * @param {string} source
   * @param {Table} table
   */
  constructor(source, table) {
    this.#source = source;
    this.#table = table;
  }

  /** @param {number} at */
  read(at) {
    const letter = this.#letter(at);
    const next = this.#after(at);
    const pair = this.#plain(at) + this.#plain(next);
    if (pair === "//") {
      this.#note(at);
      this.#note(next);
      return this.#endOfLine(at);
    }
    if (this.#source.startsWith("/*", at)) return this.#readComment(at);
    // A comment, as Python has it.
    if (letter === "#" && pair !== "#[" && pair !== "#!") return this.#endOfLine(at);
    if (/^\\["'\\]/.test(pair)) return this.#after(next);
    if (letter === '"') return this.#readStraightText(at);
    if (pair[0] === '"') return this.#readCurlyText(at);
    if (pair[0] === "'") return this.#readSingleMark(at);
    const name = this.#match(NAME, at)?.[0];
    if (name) return this.#readName(at, name);
    this.#note(at);
    return next;
  }

  /** @param {number} at */
  #readComment(at) {
    const marks = /\/\*|\*\//g;
    marks.lastIndex = at;
    let depth = 0;
    for (const mark of this.#source.matchAll(marks)) {
      depth += mark[0] === "/*" ? 1 : -1;
      if (depth === 0) return mark.index + 2;
    }
    return this.#source.length;
  }

  /** @param {number} at */
  #readStraightText(at) {
    const text = this.#match(STRAIGHT_TEXT, at)?.[0] ?? "";
    const end = at + text.length;
    if (text.length > 1 && text.endsWith('"') && this.#endsText(end - 1)) return end;
    const closing = this.#closingMark(at);
    // If it is not closed and went on, the text of later lines would be taken for code.
    if (closing === undefined) return text.includes("\n") ? this.#endOfLine(at) : end;
    this.#note(closing);
    return this.#after(closing);
  }

  /** @param {number} at */
  #readCurlyText(at) {
    let closing = this.#closingMark(at);
    if (this.#readOtherUse(at, closing)) return this.#after(at);
    if (closing === undefined) {
      const [next] = this.#marksAfter(at);
      if (next && (this.#isOneLine(at, next) || this.#endsText(next))) closing = next;
    }
    this.#note(at);
    if (closing === undefined) return this.#endOfLine(at);
    this.#note(closing);
    return this.#after(closing);
  }

  /** @param {number} at */
  #readSingleMark(at) {
    const afterOneLetter = this.#markAfterOneLetter(at);
    if (afterOneLetter !== undefined) {
      this.#note(at);
      this.#note(afterOneLetter);
      return this.#after(afterOneLetter);
    }
    const isLifetime = this.#source[at - 1] === "&" || this.#source[at - 1] === "<";
    const closing = isLifetime ? undefined : this.#closingMark(at);
    if (this.#readOtherUse(at, closing)) return this.#after(at);
    if (closing === undefined) {
      this.#note(at);
      return this.#after(at);
    }
    if (this.#letter(at) !== "'") {
      // More than one letter needs double marks.
      const rust = this.#letter(closing) === "'" ? "'" : '"';
      this.#note(at, rust);
      this.#note(closing, rust);
    }
    return this.#after(closing);
  }

  /**
   * Says whether the mark is not around text here, as with the `»` of `Vec<Vec<i32»`.
   * @param {number} at
   * @param {number | undefined} closing
   */
  #readOtherUse(at, closing) {
    const alone = this.#table.get(this.#letter(at))?.alone;
    if (!alone || (closing && !PART_OF_NAME.test(this.#source[at - 1] ?? ""))) return false;
    this.#note(at, alone);
    return true;
  }

  /**
   * @param {number} at
   * @param {string} name
   */
  #readName(at, name) {
    const raw = this.#match(RAW_TEXT, at);
    if (raw) {
      const closing = `"${raw[1]}`;
      const end = this.#source.indexOf(closing, at + raw[0].length);
      return end < 0 ? this.#source.length : end + closing.length;
    }
    const end = at + name.length;
    if (name === "r" && this.#source[end] === "#") return end + 1;
    if (name.split("_").every((part) => this.#isEnglish(part))) {
      for (let place = at; place < end; place = this.#after(place))
        this.#note(place, undefined, name);
    }
    return end;
  }

  /** @param {string} part Of a name. It may have wrong characters, but is of no other language. */
  #isEnglish(part) {
    const hasEnglish = /[a-z]/i.test(part);
    return [...part].every((letter) => {
      if (/\w/.test(letter)) return true;
      const { rust, inName } = this.#table.get(letter) ?? {};
      if (rust === undefined || /["']/.test(rust)) return false;
      return !inName || (inName === "mixed" && hasEnglish);
    });
  }

  /** @param {number} opening Gives the mark on the same line that closes its text. */
  #closingMark(opening) {
    const isDouble = this.#plain(opening) === '"';
    let between = 0;
    for (const mark of this.#marksAfter(opening)) {
      if (between === MOST_MARKS || !this.#isOneLine(opening, mark)) break;
      // Double marks inside text come in pairs. An apostrophe does not.
      if ((!isDouble || between % 2 === 0) && this.#endsText(mark)) return mark;
      if (this.#letter(mark) === '"') break;
      between++;
    }
    return undefined;
  }

  /** @param {number} opening Gives the later marks that are single or double, as this one is. */
  *#marksAfter(opening) {
    const kind = this.#plain(opening);
    for (let at = this.#after(opening); at < this.#source.length; at = this.#after(at)) {
      if (this.#source[at] === "\\") at++;
      else if (this.#plain(at) === kind) yield at;
    }
  }

  /** @param {number} opening */
  #markAfterOneLetter(opening) {
    const inside = this.#after(opening);
    if (this.#letter(inside) === "\\") {
      const [closing] = this.#marksAfter(opening);
      return closing && closing - inside <= LONGEST_ESCAPE ? closing : undefined;
    }
    const closing = this.#after(inside);
    return this.#plain(closing) === "'" ? closing : undefined;
  }

  /** @param {number} mark Says whether code could go on as it does, if a string ended there. */
  #endsText(mark) {
    let at = this.#after(mark);
    while (" \t\r".includes(this.#plain(at))) at = this.#after(at);
    let start = "";
    for (; start.length < "else".length; at = this.#after(at)) start += this.#plain(at);
    return AFTER_TEXT.test(start);
  }

  /**
   * @param {number} at
   * @param {string} [rust] In the place of the table's.
   * @param {string} [word]
   */
  #note(at, rust, word) {
    const letter = this.#letter(at);
    const row = this.#table.get(letter);
    if (row?.rust === undefined) return;
    const odd = { from: at, to: this.#after(at), insert: rust ?? row.rust, name: row.name, word };
    if (odd.insert === '"') {
      if (letter === "«" && NO_BREAK_SPACES.includes(this.#letter(odd.to))) odd.to++;
      const isFree = this.found.at(-1)?.to !== at;
      if (letter === "»" && isFree && NO_BREAK_SPACES.includes(this.#letter(at - 1))) odd.from--;
    }
    this.found.push(odd);
  }

  /** @param {number} at The end of the source counts as a line break. */
  #letter(at) {
    return String.fromCodePoint(this.#source.codePointAt(at) ?? "\n".charCodeAt(0));
  }

  /** @param {number} at Gives the first of Rust's characters that it stands for, or else itself. */
  #plain(at) {
    const letter = this.#letter(at);
    const rust = this.#table.get(letter)?.rust;
    return rust === undefined ? letter : (rust[0] ?? " ");
  }

  /** @param {number} at */
  #after(at) {
    return at + this.#letter(at).length;
  }

  /** @param {number} at */
  #endOfLine(at) {
    const end = this.#source.indexOf("\n", at);
    return end < 0 ? this.#source.length : end;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #isOneLine(from, to) {
    return !this.#source.slice(from, to).includes("\n");
  }

  /**
   * @param {RegExp} pattern A sticky one.
   * @param {number} at
   */
  #match(pattern, at) {
    pattern.lastIndex = at;
    return pattern.exec(this.#source);
  }
}
