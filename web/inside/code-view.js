// A finished game's sources, with the lights of an `Inside`. They cannot be edited.
//
//     const view = new CodeView(inside);
//     box.append(view.element);
//     const code = await loadCode(book, name);   // embed/book-data.js
//     view.show(code.files);
//     inside.use(async () => probedOf(code));
//
// It needs inside.css and code-view.css. The host gives `element` its height and its size of letters.

/** @import { Listing, PackedCode } from "../types" */
/** @import { Inside } from "./inside.js" */
/** @import { Probed, SourceLine } from "./types" */
import { label, message } from "../common/words.js";
import { insideCode, insideElement } from "./elements.js";
import { ListingView } from "./listing-view.js";

/**
 * What `Inside.use` needs.
 * @param {PackedCode} code
 * @returns {Probed | null}
 */
export function probedOf({ wasm, files }) {
  if (wasm === null) return null;
  /** @type {Probed["sources"]} */
  const sources = {};
  for (const { path, pieces } of files) sources[path] = pieces.map(([text]) => text).join("");
  return { wasm, sources };
}

export class CodeView {
  element = insideElement("div", "code-view");
  #inside;
  #tabs = insideElement("div", "code-tabs");
  /** @type {Map<string, {tab: HTMLElement, view: ListingView}>} By the file's path. */
  #files = new Map();
  #shownPath = "";
  /** @type {SourceLine | undefined} The game's `update`. */
  #start;

  /** @param {Inside} inside */
  constructor(inside) {
    this.#inside = inside;
    this.element.role = "group";
    this.element.ariaLabel = label("The game's code");
    inside.addEventListener("change", () => this.#paint());
    inside.addEventListener("reveal", (event) => {
      if (!(event instanceof CustomEvent)) return;
      this.#showFile(event.detail.file)?.bringIntoSight(event.detail.line);
    });
  }

  /** @param {Listing[]} listings They take the place of those so far. */
  show(listings) {
    const main = listings.find(({ updateLine }) => updateLine !== null) ?? listings[0];
    this.#files.clear();
    this.#shownPath = "";
    this.#start = main && { file: main.path, line: main.updateLine ?? 1 };
    this.#tabs.replaceChildren();
    this.element.replaceChildren(this.#tabs);
    if (!main) return;
    for (const listing of new Set([main, ...listings])) this.#addFile(listing);
    this.scrollToPlace();
  }

  /** To the current step, or else to `update`. Call it when the lines have been wrapped anew. */
  scrollToPlace() {
    const { step } = this.#inside;
    if (step && this.#files.has(step.file)) this.#showFile(step.file)?.bringIntoSight(step.line);
    else if (this.#start) this.#showFile(this.#start.file)?.scrollToTop(this.#start.line);
  }

  /** @param {Listing} listing */
  #addFile(listing) {
    const { path } = listing;
    const tab = insideElement("button", "code-tab", insideCode("", path.split("/").at(-1) ?? ""));
    tab.type = "button";
    tab.onclick = () => {
      const line = this.#inside.lineToShow(path);
      const view = this.#showFile(path);
      if (line) view?.bringIntoSight(line);
    };
    const view = new ListingView(listing, (line) => this.#inside.askLine(path, line));
    this.#files.set(path, { tab, view });
    this.#tabs.append(tab);
    this.element.append(view.element);
  }

  /** @param {string} path */
  #showFile(path) {
    const wanted = this.#files.get(path);
    if (!wanted || path === this.#shownPath) return wanted?.view;
    const hadFocus = this.#files.get(this.#shownPath)?.view.element.matches(":focus-within");
    this.#shownPath = path;
    for (const file of this.#files.values()) {
      file.tab.ariaPressed = String(file === wanted);
      file.view.element.classList.toggle("code-behind", file !== wanted);
    }
    if (hadFocus) wanted.view.focus();
    this.#paint();
    return wanted.view;
  }

  #paint() {
    const inside = this.#inside;
    const filesThatRan = new Set(inside.route.map((step) => step.file));
    for (const [path, { tab }] of this.#files) {
      const hasRun = filesThatRan.has(path);
      tab.classList.toggle("code-has-run", hasRun);
      tab.title = hasRun ? message("Some of its lines ran in this frame.") : "";
    }
    this.#files.get(this.#shownPath)?.view.paint(inside.lights(this.#shownPath));
  }
}
