// Talks to the probed program, which runs in the game's frame: the other side of player/prober.js.
// A game may make up whatever comes from there.

/** @import { Shown } from "../types" */
/** @import { GameFrame } from "../embed/frame.js" */
/** @import { AnswerLines, AskProbed, Probed } from "./types" */

/** @type {Record<string, string>} */
const LOCKSTEP_ESCAPES = { t: "\t", n: "\n", r: "\r" };

/**
 * @param {string} text In the form of docs/lockstep.md.
 * @returns {AnswerLines}
 */
function answerLinesOf(text) {
  const lines = text.split("\n").filter((line) => line.startsWith("@@"));
  return lines.map((line) => line.slice(2).split("\t").map(unescapeField));
}

/** @param {string} field */
function unescapeField(field) {
  return field.replace(/\\(.)/g, (_, letter) => LOCKSTEP_ESCAPES[letter] ?? letter);
}

/**
 * The fields of the first line of this kind.
 * @param {AnswerLines} lines
 * @param {string} kind
 */
export function fieldsOfKind(lines, kind) {
  return lines.find((line) => line[0] === kind)?.slice(1);
}

/** @param {string} text A value's short text. */
export function isCutShort(text) {
  return text.endsWith("…");
}

export class ProbeLink {
  #gameFrame;
  /** Counts the games, so that late news of an earlier one is ignored. */
  #gameNumber = 0;
  #lastQuestion = 0;
  /** @type {Map<number, (lines: AnswerLines) => void>} */
  #waiting = new Map();

  /**
   * @param {GameFrame} gameFrame
   * @param {(shown: Shown | undefined) => void} onShown
   */
  constructor(gameFrame, onShown) {
    this.#gameFrame = gameFrame;
    gameFrame.addEventListener("inside-shown", (event) => {
      if (event instanceof CustomEvent && event.detail.gameNumber === this.#gameNumber) {
        onShown(event.detail.shown);
      }
    });
    gameFrame.addEventListener("inside-answer", (event) => {
      if (!(event instanceof CustomEvent)) return;
      const { question, text } = event.detail;
      this.#waiting.get(question)?.(answerLinesOf(String(text)));
      this.#waiting.delete(question);
    });
  }

  /** Forgets the probed program so far, and asks for news of the game that was last sent. */
  follow() {
    this.#gameNumber += 1;
    for (const resolve of this.#waiting.values()) resolve([]);
    this.#waiting.clear();
    this.#gameFrame.tell({ inside: "follow", gameNumber: this.#gameNumber });
  }

  /** @param {Probed["wasm"]} wasm */
  sendProgram(wasm) {
    this.#gameFrame.tell({ inside: "program", wasm });
  }

  /** @param {number} [frame] With none, the game pauses where it is. */
  pauseAt(frame) {
    this.#gameFrame.tell({ inside: "pause", frame });
  }

  /** @type {AskProbed} An answer with no line `done` was cut short. */
  ask = (...fields) => {
    this.#lastQuestion += 1;
    const question = this.#lastQuestion;
    this.#gameFrame.tell({ inside: "ask", question, fields: fields.map(String) });
    return new Promise((resolve) => this.#waiting.set(question, resolve));
  };
}
