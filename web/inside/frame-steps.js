// What one frame did, read from the answer to `steps`.

/** @import { AnswerLines, Fault, Note, Step } from "./types" */
import { label } from "../common/words.js";
import { isCutShort } from "./probe-link.js";

export class FrameSteps {
  /** @type {Step[]} In the order of time. */
  all = [];
  /** @type {Map<string, number>} By `lineKey`: how often a line ran, if some runs are left out. */
  runs = new Map();
  /** @type {{file: string, line: number, lastLine: number}[]} The functions that have no probes. */
  unprobed = [];
  /** @type {number | undefined} Of the watched values after the frame. */
  fingerprint;
  /** @type {Fault | undefined} */
  fault;
  isComplete = false;
  #part = "";
  #skipped = 0;

  /**
   * @param {number} frame
   * @param {AnswerLines} lines
   */
  constructor(frame, lines) {
    this.frame = frame;
    for (const [kind = "", ...fields] of lines) this.#read(kind, fields);
  }

  /**
   * @param {string} kind
   * @param {string[]} fields
   */
  #read(kind, fields) {
    const [first = "", second = "", third = ""] = fields;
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
      case "runs":
        this.runs.set(lineKey({ file: first, line: Number(second) }), Number(third));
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
  #addStep([number, file = "", line, lastLine, depth, place]) {
    this.all.push({
      number: Number(number),
      file,
      line: Number(line),
      lastLine: Number(lastLine),
      place: `${file}:${line}:${place}`,
      depth: Number(depth),
      part: this.#part,
      notes: [],
      skippedBefore: this.#skipped,
      position: (this.all.at(-1)?.position ?? 0) + this.#skipped + 1,
    });
    this.#skipped = 0;
  }
}

/** @param {{file: string, line: number}} where */
export function lineKey({ file, line }) {
  return `${file}:${line}`;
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
