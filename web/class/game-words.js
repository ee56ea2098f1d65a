// Shows what a game prints, its notes and why it stopped, in the results. There they take no room
// from the game. A game may make up any of it, so all is cut short, and is only ever text.

/** @import { GameFrame } from "../embed/frame.js" */
import { label } from "../common/words.js";
import { element, make } from "./dom.js";

const MOST_LETTERS = 20_000;
const MOST_LETTERS_IN_A_NAME = 200;

/** @param {unknown} words */
function shortened(words, most = MOST_LETTERS) {
  return String(words).slice(0, most);
}

/**
 * A part with no text is hidden, and with it the results, if they have nothing else.
 * @param {HTMLElement} part
 * @param {string} text
 */
function setText(part, text) {
  part.textContent = text;
  part.hidden = text === "";
}

/**
 * A box of the game's own text. It may scroll, so the keyboard must reach it.
 * @param {string} className
 * @param {string} ariaLabel
 */
function textBox(className, ariaLabel) {
  return make("pre", { className, ariaLabel, role: "group", tabIndex: 0, translate: false });
}

export class GameWords {
  #headline = make("p", { className: "bad", role: "alert" });
  #wayToLine = make("div", { className: "way-to-line" });
  /** It comes before the panic's own words, since the pane may show only a few lines. */
  #tip = make("div", { className: "panic-tip" });
  #facts = textBox("cause", label("Why the game stopped"));
  #tuned = textBox("tuned", label("Your tuned values"));
  #printed = textBox("printed", label("What the game printed"));
  #link = make("a");
  #parts = [
    this.#headline,
    this.#wayToLine,
    this.#tip,
    this.#facts,
    this.#tuned,
    this.#printed,
    this.#link,
  ];
  #clearCount = 0;

  /** @param {GameFrame} frame */
  constructor(frame) {
    frame.wordsOutside = true;
    element("game-words").replaceChildren(...this.#parts);
    this.clear();

    /** @type {(type: string, show: (detail: CustomEvent["detail"]) => void) => void} */
    const listen = (type, show) =>
      frame.addEventListener(type, (event) => {
        // A hidden frame may still play the game of another program.
        if (event instanceof CustomEvent && !frame.element.hidden) show(event.detail);
      });
    listen("cleared", () => this.clear());
    listen("printed", (text) => this.#showPrinted(shortened(text).trimEnd()));
    listen("tuned", (text) => setText(this.#tuned, shortened(text)));
    listen("report", ({ headline, facts }) => this.#showReport(headline, facts));
    listen("download", ({ name, contents }) => this.#offerDownload(name, contents));
  }

  clear() {
    this.#clearCount++;
    URL.revokeObjectURL(this.#link.href);
    for (const part of this.#parts) setText(part, "");
  }

  /** @param {HTMLElement} button It leads to the line of a panic. */
  showButton(button) {
    this.#wayToLine.replaceChildren(button);
    this.#wayToLine.hidden = false;
  }

  /** @param {Promise<HTMLElement[]>} tip It is dropped if another game has started by then. */
  async showTip(tip) {
    const clearCountBefore = this.#clearCount;
    const parts = await tip;
    if (this.#clearCount !== clearCountBefore) return;
    this.#tip.replaceChildren(...parts);
    this.#tip.hidden = parts.length === 0;
  }

  /** @param {string} text */
  #showPrinted(text) {
    const box = this.#printed;
    const isAtEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 2;
    setText(box, text);
    // Someone who has scrolled back is reading.
    if (isAtEnd) box.scrollTop = box.scrollHeight;
  }

  /**
   * @param {unknown} headline
   * @param {unknown} facts
   */
  #showReport(headline, facts) {
    setText(this.#headline, shortened(headline, MOST_LETTERS_IN_A_NAME));
    setText(this.#facts, shortened(facts));
  }

  /**
   * @param {unknown} fileName
   * @param {BlobPart[]} contents
   */
  #offerDownload(fileName, contents) {
    const name = shortened(fileName, MOST_LETTERS_IN_A_NAME);
    URL.revokeObjectURL(this.#link.href);
    // With this type, a browser never opens it as a page.
    const file = new Blob(contents, { type: "application/octet-stream" });
    this.#link.href = URL.createObjectURL(file);
    this.#link.download = name;
    setText(this.#link, label("Save {name}", { name }));
  }
}
