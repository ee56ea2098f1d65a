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

export class Disk {
  /** @type {Map<string, Bytes>} */
  files = new Map();

  /** @param {string} path */
  read(path) {
    return this.files.get(tidyPath(path));
  }

  /** @param {string} folder */
  namesIn(folder) {
    const start = tidyPath(folder).replace(/.$/, "$&/");
    const inside = [...this.files.keys()].filter((path) => path.startsWith(start));
    return [...new Set(inside.map((path) => path.slice(start.length).split("/")[0] ?? ""))].sort();
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   * @param {boolean} appends
   */
  write(path, bytes, appends) {
    const old = (appends && this.files.get(path)) || new Uint8Array();
    const length = old.length + bytes.length;
    // Room to spare keeps a long trace from being copied for each row.
    const fits = old.buffer.byteLength >= length;
    const all = new Uint8Array(fits ? old.buffer : new ArrayBuffer(length + old.length), 0, length);
    if (!fits) all.set(old);
    all.set(bytes, old.length);
    this.files.set(path, all);
  }

  /**
   * Which of `paths` has these contents? Rust knows a picture or a font only by them.
   * @param {string[]} paths
   * @param {Bytes} bytes
   */
  indexOf(paths, bytes) {
    return paths.findIndex((path) => {
      const file = this.files.get(path);
      return file?.length === bytes.length && file.every((byte, at) => byte === bytes[at]);
    });
  }
}
