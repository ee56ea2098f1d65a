// The game's memory. Rust lends parts of it, and takes each answer in a second call.

/** @import { Bytes } from "../types" */

export class Memory {
  /** Set when the game has been loaded. */
  wasm = new WebAssembly.Memory({ initial: 0 });
  /** @type {ArrayLike<number>} */
  #answer = [];

  /**
   * A view that is good until the call returns.
   * @param {number} lent The address of a start and a length.
   */
  view(lent) {
    const [start, length] = new Uint32Array(this.wasm.buffer, lent, 2);
    return new Uint8Array(this.wasm.buffer, start, length);
  }

  /** @param {number} lent */
  text(lent) {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.view(lent));
  }

  /**
   * @param {number} address
   * @param {number} count
   */
  numbers(address, count) {
    return new Int32Array(this.wasm.buffer, address, count);
  }

  /**
   * Keeps the value for `copyAnswer`, and gives its length, or -1 if there is none.
   * @param {Bytes | Uint8ClampedArray | string | undefined} value
   */
  answer(value) {
    if (value === undefined) return -1;
    this.#answer = typeof value === "string" ? new TextEncoder().encode(value) : value;
    return this.#answer.length;
  }

  /** @param {string[]} texts */
  answerList(texts) {
    return this.answer(texts.map((text) => `${text}\0`).join(""));
  }

  /**
   * @param {number} address
   * @param {number} length
   */
  copyAnswer(address, length) {
    new Uint8Array(this.wasm.buffer, address, length).set(this.#answer);
    this.#answer = [];
  }
}
