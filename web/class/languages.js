// The language that this page is in, and the others that its server has.

/** @import { ListedLanguage } from "./types" */

export const ENGLISH = "en";
/** The server wrote the page in it. */
export const codeOnShow = document.documentElement.dataset.language ?? ENGLISH;
const BOOK = codeOnShow === ENGLISH ? "/book/" : `/book/${codeOnShow}/`;

/** @type {Promise<ListedLanguage[]> | undefined} */
let listed;

/** It is empty if the server does not answer. The next call then asks again. */
export function allLanguages() {
  listed ??= fetch("/languages.json")
    .then((response) => response.json())
    .catch(() => {
      listed = undefined;
      return [];
    });
  return listed;
}

/** @param {string} page Its address in the English book. */
export function inBookOnShow(page) {
  return page.replace("/book/", BOOK);
}

/** @param {string} page Its address in the book on show. */
export function inEnglishBook(page) {
  return page.replace(BOOK, "/book/");
}
