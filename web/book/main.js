// The script of every page of the book. It runs before the page is shown.

import { label } from "../common/words.js";
import { addCopyButtons } from "./copy.js";
import { offerBrowsersLanguage } from "./language-offer.js";
import { startSearch } from "./search.js";
import { addThemeButton, restoreTheme } from "./theme.js";
import { fitWideParts } from "./wide.js";

/** This script lies beside the search page, at the top of the book. */
const SEARCH_PAGE = new URL(
  "search.html",
  /** @type {HTMLScriptElement} */ (document.currentScript).src,
);

/** `?search=WORD` after the address of any page leads to the results. */
function followSearchAddress() {
  const query = new URLSearchParams(location.search).get("search");
  if (query) location.replace(`${SEARCH_PAGE.href}?${new URLSearchParams({ q: query })}`);
}

/** The list is longer than a screen. Only the list is scrolled, and never the page. */
function scrollContentsToThisPage() {
  const list = document.querySelector(".contents");
  const entry = list?.querySelector("[aria-current]");
  if (list && entry instanceof HTMLElement && entry.offsetTop > list.clientHeight / 2) {
    list.scrollTop = entry.offsetTop - list.clientHeight / 3;
  }
}

function addPrintButton() {
  const button = document.createElement("button");
  button.textContent = label("Print");
  button.onclick = () => print();
  document.querySelector(".print-choices")?.append(button);
}

/** A browser that translates the page would turn `let` and `match` into words of its language. */
function keepCodeUntranslated() {
  for (const code of document.querySelectorAll("code")) code.translate = false;
}

restoreTheme();
followSearchAddress();
addEventListener("DOMContentLoaded", () => {
  addThemeButton();
  offerBrowsersLanguage();
  addCopyButtons();
  addPrintButton();
  keepCodeUntranslated();
  fitWideParts();
  scrollContentsToThisPage();
  startSearch();
});
