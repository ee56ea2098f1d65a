// Loads what tools/course/book/games.rs has put in a book's folder `games`.

/** @import { PackedCode } from "../types" */

/**
 * A page on a disk cannot fetch, so each of these files is a script that hands over its data.
 * @template Data
 * @param {URL} book The top of the book.
 * @param {string} name A game's, or that of another file there, without its ending.
 * @returns {Promise<Data>}
 */
export function loadBookData(book, name) {
  return new Promise((resolve, reject) => {
    const path = name.split("/").map(encodeURIComponent).join("/");
    const script = document.createElement("script");
    script.src = new URL(`games/${path}.js`, book).href;
    script.onload = () => {
      script.remove();
      resolve(Reflect.get(script, "data"));
    };
    script.onerror = reject;
    document.head.append(script);
  });
}

/**
 * False while a class's solutions are hidden. Ask for each game that opens, and before any button
 * offers its code. It does not fail.
 * @param {URL} book
 * @returns {Promise<boolean>}
 */
export function bookHasCode(book) {
  return loadBookData(book, "has-code").catch(() => false);
}

/**
 * A finished game's sources and probed build. It gives null while a class's solutions are hidden.
 * @param {URL} book
 * @param {string} name The game's.
 * @returns {Promise<PackedCode | null>}
 */
export function loadCode(book, name) {
  return loadBookData(book, `code/${name}`);
}
