// One run of a game's probed copy. It has no window, and only its answers leave it.

/** @import { Contents } from "../types" */
/** @import { Recording } from "./recording.js" */
import { frameOfLine } from "./recording.js";
import { Run } from "./run.js";
import { merge, textFiles } from "./unpack.js";

/** @type {Record<string, string>} */
const FIELD_ESCAPES = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };

export class ProbedRun {
  isOver = false;
  #run;
  /** @type {string[]} The replay lines that it has been given. */
  #inputLines;
  #decoder = new TextDecoder();
  #output = "";
  #endTurn = () => {};
  #started = this.#turnEnded();

  /**
   * @param {string[]} commandLine
   * @param {Contents} contents
   * @param {Recording} recording
   */
  constructor(commandLine, contents, recording) {
    this.#inputLines = recording.lines();
    const replay = recording.replay(frameOfLine(this.#inputLines.at(-1) ?? "0"));
    const files = merge(contents, textFiles({ replay }));
    this.#run = new Run([...commandLine, "--replay", "replay"], files, undefined, (data) => {
      if (data.type === "ready") this.#endTurn();
      if (data.type === "written" && data.path === "output") {
        this.#output += this.#decoder.decode(data.bytes, { stream: true });
      }
    });
    this.#run.ended.then(() => this.stop());
  }

  /**
   * One question at a time. If the program ends, the answer is as much as it wrote.
   * @param {string[]} fields
   * @param {Recording} recording The input of the game on show.
   */
  async ask(fields, recording) {
    await this.#started;
    const newInput = this.#takeNewInput(recording.lines());
    if (newInput) await this.#put(newInput);
    return this.#put(fields);
  }

  stop() {
    this.isOver = true;
    this.#run.stop();
    this.#endTurn();
  }

  /**
   * The question that makes its input the same as these lines, unless it is so already.
   * @param {string[]} lines
   */
  #takeNewInput(lines) {
    const old = this.#inputLines;
    this.#inputLines = lines;
    let same = 0;
    while (same < lines.length && lines[same] === old[same]) same += 1;
    const differing = [lines[same], old[same]].filter((line) => line !== undefined);
    if (differing.length === 0) return undefined;
    const first = Math.min(...differing.map(frameOfLine));
    return ["input", String(first), ...lines.filter((line) => frameOfLine(line) >= first)];
  }

  /** @param {string[]} fields */
  async #put(fields) {
    if (this.isOver) return "";
    const escaped = fields.map((field) =>
      field.replace(/[\\\t\n\r]/g, (sign) => FIELD_ESCAPES[sign] ?? sign),
    );
    this.#output = "";
    this.#run.send({ type: "line", line: escaped.join("\t") });
    this.#run.send({ type: "turn", events: [] });
    await this.#turnEnded();
    return this.#output;
  }

  /** @returns {Promise<void>} */
  #turnEnded() {
    return new Promise((resolve) => {
      this.#endTurn = resolve;
    });
  }
}
