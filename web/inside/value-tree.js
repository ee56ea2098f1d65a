// The rows of All values. What is open stays open from frame to frame.

/** @import { AskProbed, ValueRow } from "./types" */
import { fieldsOfKind, isCutShort } from "./probe-link.js";

/** As many as one answer to `state` holds. */
const PARTS_PER_ANSWER = 100;

export class ValueTree {
  /** @type {Set<string>} */
  #open = new Set();
  /** @type {Map<string, number>} How many parts a value shows, once the learner has asked for more. */
  #mostParts = new Map();
  #ask;

  /** @param {AskProbed} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /**
   * @param {string[]} path
   * @param {boolean} isOpen
   */
  setOpen(path, isOpen) {
    if (isOpen) this.#open.add(JSON.stringify(path));
    else this.#open.delete(JSON.stringify(path));
  }

  /** @param {string[]} path */
  showMore(path) {
    this.#mostParts.set(JSON.stringify(path), this.#mostPartsOf(path) + PARTS_PER_ANSWER);
  }

  /**
   * The game's fields, and then the watched values that are not among them.
   * @param {number} frame
   * @returns {Promise<ValueRow[] | undefined>} Undefined if the probed program gave no answer.
   */
  async rowsAfter(frame) {
    const fields = await this.#rowsInside(frame, []);
    if (!fields) return undefined;
    const names = new Set(fields.filter((row) => row.level === 1).map((row) => row.name));
    /** @type {ValueRow[]} */
    const watched = [];
    for (const [kind, name = "", text = "", before] of await this.#ask("watched", frame)) {
      if (kind !== "value" || names.has(name)) continue;
      names.add(name);
      const key = `watched ${name}`;
      watched.push({ key, kind: "watched", path: [name], level: 1, name, text, before });
    }
    return [...fields, ...watched];
  }

  /** @param {string[]} path */
  #mostPartsOf(path) {
    return this.#mostParts.get(JSON.stringify(path)) ?? PARTS_PER_ANSWER;
  }

  /**
   * @param {number} frame
   * @param {string[]} path
   * @returns {Promise<ValueRow[] | undefined>}
   */
  async #rowsInside(frame, path) {
    const lines = await this.#ask("state", frame, 0, ...path);
    if (!fieldsOfKind(lines, "done")) return undefined;
    const [text = "", countText = "0"] = fieldsOfKind(lines, "whole") ?? [];
    const count = Number(countText);
    const key = JSON.stringify(path);
    const level = path.length + 1;
    if (count === 0) {
      return level === 1 ? [] : [{ key: `text ${key}`, kind: "text", path, level, name: "", text }];
    }
    const shown = Math.min(count, this.#mostPartsOf(path));
    for (let from = PARTS_PER_ANSWER; from < shown; from += PARTS_PER_ANSWER) {
      lines.push(...(await this.#ask("state", frame, from, ...path)));
    }
    /** @type {ValueRow[]} */
    const rows = [];
    for (const [kind, ...fields] of lines) {
      if (kind !== "part") continue;
      const row = this.#rowOfPart(path, fields);
      const inner = row.isOpen ? await this.#rowsInside(frame, row.path) : [];
      if (!inner) return undefined;
      rows.push(row, ...inner);
    }
    if (shown < count) {
      const left = String(count - shown);
      rows.push({ key: `more ${key}`, kind: "more", path, level, name: "", text: left });
    }
    return rows;
  }

  /**
   * @param {string[]} outerPath
   * @param {string[]} fields
   * @returns {ValueRow}
   */
  #rowOfPart(outerPath, [name = "", text = "", count, before]) {
    const path = [...outerPath, name];
    const key = JSON.stringify(path);
    const opens = Number(count) > 0 || isCutShort(text);
    const isOpen = opens ? this.#open.has(key) : undefined;
    return { key, kind: "value", path, level: path.length, name, text, before, isOpen };
  }
}
