// What one frame did, read from the answer to `steps`.

/** @import { AnswerLines, Fault, Note, Step, Tally } from "./types" */
import { label } from "../common/words.js";
import { isCutShort } from "./probe-link.js";

export class FrameSteps {
  /** @type {Step[]} In the order of time. */
  all = [];
  /** @type {Map<number, Tally>} Those of the sites that have steps left out. */
  leftOut = new Map();
  /** @type {{file: string, line: number, lastLine: number}[]} The functions that have no probes. */
  unprobed = [];
  /** @type {number | undefined} Of the watched values after the frame. */
  fingerprint;
  /** @type {Fault | undefined} */
  fault;
  isComplete = false;
  #part = "";
  #skipped = 0;
  /** @type {Map<string, Step>} For each line, the latest run of the site that ran first in it. */
  #headOfLine = new Map();
  /** @type {Map<number, boolean>} By site. */
  #isInClosure = new Map();

  /**
   * @param {number} frame
   * @param {AnswerLines} lines
   */
  constructor(frame, lines) {
    this.frame = frame;
    for (const [kind = "", ...fields] of lines) this.#read(kind, fields);
    if (this.fault?.kind === "endless") this.#dropUnfinishedTurn();
  }

  /** @param {Step[]} ofSite All of a site's steps that are kept. */
  tallyOf(ofSite) {
    const notes = ofSite.flatMap((step) => step.notes);
    const countOf = (/** @type {string} */ kind) =>
      notes.filter((note) => note.kind === kind).length;
    const kept = { count: ofSite.length, true: countOf("true"), false: countOf("false") };
    return this.leftOut.get(ofSite[0]?.site ?? -1) ?? kept;
  }

  /** The steps at the end that have none left out between them. */
  get lastStretch() {
    const start = this.all.findLastIndex((step) => step.skippedBefore > 0);
    return this.all.slice(Math.max(start, 0));
  }

  /** An endless loop is stopped at any step, and only a whole turn shows why it goes on. */
  #dropUnfinishedTurn() {
    const stretch = this.lastStretch;
    const [head] = stretch.toSorted(
      (one, other) => one.depth - other.depth || one.line - other.line,
    );
    const lastTurn = stretch.findLastIndex((step) => step.site === head?.site);
    if (lastTurn > 0 && stretch[lastTurn] !== head) this.all.length -= stretch.length - lastTurn;
  }

  /**
   * @param {string} kind
   * @param {string[]} fields
   */
  #read(kind, fields) {
    const [first = "", second = "", third = "", fourth = ""] = fields;
    switch (kind) {
      case "part":
        this.#part = first;
        break;
      case "step":
        this.#addStep(fields);
        break;
      case "skipped":
        this.#skipped += Number(first);
        break;
      case "site":
        this.leftOut.set(Number(first), {
          count: Number(second),
          true: Number(third),
          false: Number(fourth),
        });
        break;
      case "unprobed":
        this.unprobed.push({ file: first, line: Number(second), lastLine: Number(third) });
        break;
      case "fingerprint":
        this.fingerprint = Number(first);
        break;
      case "fault":
        this.fault = { kind: first, message: second };
        break;
      case "done":
        this.isComplete = true;
        break;
      default: {
        const note = noteFromFields(kind, fields);
        if (note) this.all.at(-1)?.notes.push(note);
      }
    }
  }

  /** @param {string[]} fields */
  #addStep([number, file = "", line, lastLine, depth, site]) {
    /** @type {Step} */
    const step = {
      number: Number(number),
      file,
      line: Number(line),
      lastLine: Number(lastLine),
      site: Number(site),
      isInClosure: false,
      depth: Number(depth),
      part: this.#part,
      notes: [],
      skippedBefore: this.#skipped,
      position: (this.all.at(-1)?.position ?? 0) + this.#skipped + 1,
    };
    const head = this.#headOfLine.get(`${file}:${line}`) ?? step;
    if (head.site === step.site) this.#headOfLine.set(`${file}:${line}`, step);
    step.isInClosure =
      this.#isInClosure.get(step.site) ?? (head.site !== step.site && step.depth > head.depth);
    this.#isInClosure.set(step.site, step.isInClosure);
    this.all.push(step);
    this.#skipped = 0;
  }
}

/**
 * @param {string} kind
 * @param {string[]} fields
 * @returns {Note | undefined}
 */
function noteFromFields(kind, [first = "", second = "", third = ""]) {
  switch (kind) {
    case "condition":
      return { kind: first === "true" ? "true" : "false", text: first };
    case "bound":
      return { kind: "bound", text: `${first} = ${second}` };
    case "set":
      return { ...noteOfChange(second, third), name: first };
    case "result":
      return { kind: "result", text: label("gives {value}", { value: first }) };
    case "turns":
      return { kind: "turns", text: label("turns: {count}", { count: first }) };
    default:
      return undefined;
  }
}

/**
 * @param {string} before Empty if there was no value.
 * @param {string} after
 * @returns {Note}
 */
export function noteOfChange(before, after) {
  if (before && before !== after) return { kind: "set", text: `${before} → ${after}` };
  // Two texts that are cut short may differ further on.
  if (!before || isCutShort(after)) return { kind: "set", text: `→ ${after}` };
  return { kind: "same", text: label("stays {value}", { value: after }) };
}
