// Puts a finished game's code beside it: lit, with the stepper, the answers and All values.

/** @import { PackedCode } from "../types" */
/** @import { GameFrame } from "./frame.js" */
import { label, message } from "../common/words.js";
import { CodeView, probedOf } from "../inside/code-view.js";
import { insideButton, insideElement } from "../inside/elements.js";
import { Inside } from "../inside/inside.js";
import { InsidePanel } from "../inside/panel.js";
import { FullScreen } from "./full-screen.js";

/** How much larger or smaller one click makes the letters, and how many clicks there can be. */
const LETTER_SIZE = { step: 1.15, fewest: -3, most: 4 };
/** @type {Record<string, number>} The game's own keys for a frame back and a frame on. */
const FRAMES_FOR_KEY = { Comma: -1, Period: 1 };

/** It sends `left-full-screen`. */
export class CodeBeside extends EventTarget {
  #box;
  #frame;
  #loadCode;
  #inside;
  #view;
  #stepper;
  #fullScreen;
  #toggle = insideButton(label("Show the code"), () => this.#showOrHide());
  #project = insideButton(label("Full screen"), () => this.toggleFullScreen());
  #smaller = insideButton(label("A−"), () => this.#changeSize(-1));
  #larger = insideButton(label("A+"), () => this.#changeSize(1));
  #news = insideElement("p", "code-news");
  /** All that is added to the box. */
  #parts;
  #isShown = false;
  /** @type {Promise<PackedCode | null> | undefined} */
  #code;
  #sizeClicks = 0;
  #pageSize = new ResizeObserver(() => this.#measurePage());

  /**
   * At first there is only the button "Show the code".
   * @param {HTMLElement} box An open `.playable`.
   * @param {GameFrame} frame The one in the box.
   * @param {() => Promise<PackedCode | null>} loadCode It gives null if the code is hidden by now.
   */
  constructor(box, frame, loadCode) {
    super();
    this.#box = box;
    this.#frame = frame;
    this.#loadCode = loadCode;
    this.#inside = new Inside(frame);
    this.#view = new CodeView(this.#inside);
    this.#fullScreen = new FullScreen(box, () => this.#followFullScreen());
    const { stepper, answer, state } = new InsidePanel(this.#inside);
    this.#stepper = stepper;
    this.#news.role = "status";
    this.#parts = [
      this.#tools(),
      insideElement("div", "code-pane", stepper, this.#news, this.#view.element, answer),
      insideElement("div", "values-pane", state),
    ];
    for (const part of this.#parts) {
      part.onkeydown = (event) => this.#moveByFrame(event);
      // class/double-clicks.js would drop a quick second click on Next line.
      part.dataset.repeats = "";
    }
    frame.element.after(...this.#parts);
    frame.addEventListener("page-key", (event) => {
      if (event instanceof CustomEvent) this.#stepByClicker(event.detail);
    });
  }

  #tools() {
    this.#toggle.classList.add("code-toggle");
    this.#project.classList.add("code-project");
    this.#smaller.classList.add("code-smaller");
    this.#larger.classList.add("code-larger");
    this.#smaller.title = label("Smaller letters");
    this.#larger.title = label("Larger letters");
    const buttons = [this.#toggle, this.#project, this.#smaller, this.#larger];
    return insideElement("div", "inside code-tools", ...buttons);
  }

  #showOrHide() {
    if (this.#isShown) {
      this.#hide();
    } else {
      this.#inside.addEventListener("change", this.#pauseOnceFollowed);
      this.show();
    }
  }

  /** The click has taken the keys from the game, so it would only stand still, with no lights. */
  #pauseOnceFollowed = () => {
    if (this.#inside.phase === "off") return;
    this.#inside.removeEventListener("change", this.#pauseOnceFollowed);
    this.#inside.pause();
  };

  async show() {
    this.#setShown(true);
    this.#news.textContent = message("The code is on its way.");
    this.#code ??= this.#loadCode();
    const code = await this.#code.catch(() => undefined);
    if (!this.#isShown) return;
    if (code) {
      this.#news.textContent = "";
      this.#view.show(code.files);
      this.#inside.use(async () => probedOf(code));
    } else if (code === null) {
      this.remove();
    } else {
      this.#code = undefined;
      const again = insideButton(label("Try again"), () => {
        this.#project.focus();
        this.show();
      });
      this.#news.replaceChildren(message("The code did not load."), " ", again);
    }
  }

  toggleFullScreen() {
    if (this.#fullScreen.isOn) {
      this.#fullScreen.leave();
      return;
    }
    this.#fullScreen.enter((event) => {
      const hasModifier = event.ctrlKey || event.altKey || event.metaKey;
      if (!hasModifier && this.#stepByClicker(event.key)) event.preventDefault();
    });
  }

  /** The game stays. */
  remove() {
    this.#hide();
    if (this.#parts.some((part) => part.contains(document.activeElement))) {
      this.#frame.element.focus();
    }
    for (const part of this.#parts) part.remove();
  }

  #hide() {
    this.#fullScreen.leave();
    if (!this.#isShown) return;
    this.#inside.use(undefined);
    this.#setShown(false);
  }

  /** @param {boolean} isShown */
  #setShown(isShown) {
    this.#isShown = isShown;
    this.#toggle.textContent = isShown ? label("Hide the code") : label("Show the code");
    this.#box.classList.toggle("with-code", isShown);
    if (isShown) {
      this.#measurePage();
      this.#pageSize.observe(document.documentElement);
      this.#box.scrollIntoView({ block: "nearest" });
    } else {
      this.#pageSize.disconnect();
    }
  }

  /** The box reaches out of its column, which may be a list's item or a fold, to the page's edges. */
  #measurePage() {
    const { parentElement: column, style } = this.#box;
    if (!column) return;
    const { direction, paddingInlineStart, borderInlineStartWidth } = getComputedStyle(column);
    const { left, right } = column.getBoundingClientRect();
    const pageRight = document.documentElement.getBoundingClientRect().right;
    const outside = direction === "rtl" ? pageRight - right : left;
    const start = `calc(${outside}px + ${borderInlineStartWidth} + ${paddingInlineStart})`;
    style.setProperty("--column-start", start);
    style.setProperty("--page-width", `${document.documentElement.clientWidth}px`);
  }

  #followFullScreen() {
    const { isOn } = this.#fullScreen;
    this.#project.textContent = isOn ? label("Leave full screen") : label("Full screen");
    this.#frame.tell({ passesPageKeys: isOn });
    this.#view.scrollToPlace();
    const next = isOn ? this.#stepper.querySelector(".inside-next") : null;
    const takesKeys = next instanceof HTMLElement && !this.#stepper.hidden ? next : this.#project;
    takesKeys.focus({ preventScroll: true });
    if (!isOn) this.dispatchEvent(new Event("left-full-screen"));
  }

  /** @param {number} clicks */
  #changeSize(clicks) {
    const { step, fewest, most } = LETTER_SIZE;
    this.#sizeClicks += clicks;
    this.#smaller.ariaDisabled = String(this.#sizeClicks === fewest);
    this.#larger.ariaDisabled = String(this.#sizeClicks === most);
    this.#box.style.setProperty("--scale", String(step ** this.#sizeClicks));
    this.#view.scrollToPlace();
  }

  /**
   * True if it is one of a clicker's two keys.
   * @param {unknown} key
   */
  #stepByClicker(key) {
    if (key === "PageDown") this.#inside.nextLine();
    else if (key === "PageUp") this.#inside.previousLine();
    else return false;
    return true;
  }

  /**
   * A lesson says to press `.`, which must still work after a click on the code.
   * @param {KeyboardEvent} event
   */
  #moveByFrame({ code, ctrlKey, altKey, metaKey }) {
    const frames = FRAMES_FOR_KEY[code];
    if (frames === undefined || ctrlKey || altKey || metaKey) return;
    const { frame } = this.#inside;
    if (frame === undefined) this.#inside.pause();
    else this.#inside.goTo(frame + frames);
  }
}
