// The files that a game can see. A folder is only the start of some paths.

/** @import { Bytes } from "../types" */

/** @param {string} path */
function tidyPath(path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

export class Files {
  /** @type {Map<string, Bytes>} */
  byPath = new Map();

  /** @param {string} path */
  read(path) {
    return this.byPath.get(tidyPath(path));
  }

  /** @param {string} folder */
  namesIn(folder) {
    const tidy = tidyPath(folder);
    const start = tidy === "" ? "" : `${tidy}/`;
    /** @type {Set<string>} */
    const names = new Set();
    for (const path of this.byPath.keys()) {
      if (path.startsWith(start)) names.add(path.slice(start.length).split("/")[0] ?? "");
    }
    return [...names].sort();
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   * @param {boolean} appends
   */
  write(path, bytes, appends) {
    const old = appends ? this.byPath.get(path) : undefined;
    if (!old) {
      this.byPath.set(path, bytes.slice());
      return;
    }
    const length = old.length + bytes.length;
    let buffer = old.buffer;
    if (buffer.byteLength < length) {
      // Room to spare keeps a long trace from being copied for each row.
      buffer = new ArrayBuffer(length + old.length);
      new Uint8Array(buffer).set(old);
    }
    const all = new Uint8Array(buffer, 0, length);
    all.set(bytes, old.length);
    this.byPath.set(path, all);
  }

  /**
   * Which of `paths` has these contents? Rust knows a picture or a font only by them.
   * @param {string[]} paths
   * @param {Bytes} bytes
   */
  indexOf(paths, bytes) {
    return paths.findIndex((path) => {
      const file = this.byPath.get(path);
      return file?.length === bytes.length && file.every((byte, at) => byte === bytes[at]);
    });
  }
}
