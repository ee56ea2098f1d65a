// A copy of a run's input, outside its Worker, so that the run can be played again.

export class Recording {
  /** The frame that is being played or shown. */
  frame = 0;
  #header = "";
  /** The end of the replay that the run began with. */
  #end = 0;
  /** @type {string[]} A replay's event lines, in order. */
  #lines = [];

  /**
   * @param {string} header
   * @param {number} end
   */
  begin(header, end) {
    this.#header = header;
    this.#end = end;
  }

  /** False if the game failed before it had a seed. */
  get hasBegun() {
    return this.#header !== "";
  }

  /**
   * @param {number} firstFrame
   * @param {string} lines They take the place of all from that frame on.
   */
  setInput(firstFrame, lines) {
    while (frameOfLine(this.#lines.at(-1) ?? "") >= firstFrame) this.#lines.pop();
    for (const line of lines.split("\n")) {
      if (line) this.#lines.push(line);
    }
  }

  /** A copy of the event lines. */
  lines() {
    return [...this.#lines];
  }

  /**
   * A replay of all up to a frame, and of what is left of the one that the run began with.
   * @param {number} lastFrame
   */
  replay(lastFrame = this.frame) {
    const end = Math.max(lastFrame, this.#end);
    const lines = this.#lines.filter((line) => frameOfLine(line) <= end);
    lines.push(`end ${end}\n`);
    return this.#header + lines.join("\n");
  }
}

/** @param {string} line It starts with its frame's number. An empty one gives NaN. */
export function frameOfLine(line) {
  return Number.parseInt(line, 10);
}
