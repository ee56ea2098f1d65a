// Shows games inside another page: a lesson, a marking report, an editor.
//
//     const frame = new GameFrame(box, { src: "player.html" });
//     frame.play(game, { replay, pauseAt: 70, notice: "frame 70\nThe ball went through." });
//     frame.play(newBuild, { resume: true });
//     frame.addEventListener("ended", ({ detail }) => show(detail.place));
//
// `Game`, `Opening` and the events are in types.d.ts. The frame is sandboxed, so the game can reach
// nothing of the page. The game may make up whatever comes back from it, so show that only as text.

/** @import { FromPlayer, Game, LanguageWish, Opening, PageKeysWish, ToPlayer, ToProber } from "../types" */
import { drawableNotice, frameLanguage } from "./frame-language.js";

export class GameFrame extends EventTarget {
  element = document.createElement("iframe");
  /** Set it before `play` to get the game's words as events. They then take no room in the frame. */
  wordsOutside = false;
  #isListening = false;
  #hasLoaded = false;
  /** @type {ToPlayer | undefined} */
  #waiting;
  /** @type {(ToProber | PageKeysWish | LanguageWish)[]} They follow the waiting game. */
  #untold = [];
  /** @type {Element | null} What had the focus when the waiting game was asked for. */
  #focusedBefore = null;

  /**
   * @param {HTMLElement} box The frame is added to it.
   * @param {{src: string} | {srcdoc: string}} player The address or the text of the player's page.
   */
  constructor(box, player) {
    super();
    this.element.sandbox.add("allow-scripts", "allow-downloads");
    this.element.allow = "autoplay *; fullscreen *; gamepad *";
    Object.assign(this.element, player);
    this.element.onload = () => {
      this.#hasLoaded = true;
    };
    addEventListener("message", this.#receive);
    box.append(this.element);
  }

  /**
   * Takes the place of the game so far, whose picture stays until the new one has its own.
   * @param {Game} game
   * @param {Opening} opening
   */
  play(game, opening = {}) {
    this.element.title = game.name;
    this.#focusedBefore = document.activeElement;
    this.#waiting = { game, opening: { ...opening }, wordsOutside: this.wordsOutside };
    if (opening.notice) this.#waiting.opening.notice = drawableNotice(opening.notice);
    if (this.#hasLoaded && !this.#isListening) this.#loadAgain();
    this.#deliver();
  }

  /**
   * A replay of the game so far, even if the next line replaces that game. It must have opened.
   * @returns {Promise<string>}
   */
  replay() {
    this.element.contentWindow?.postMessage({ wants: "replay" }, "*");
    return new Promise((resolve) => {
      const onReplay = (/** @type {Event} */ event) => {
        if (event instanceof CustomEvent) resolve(String(event.detail));
      };
      this.addEventListener("replay", onReplay, { once: true });
    });
  }

  /** @param {ToProber | PageKeysWish | LanguageWish} data It waits until the player listens. */
  tell(data) {
    if (this.#isListening) this.element.contentWindow?.postMessage(data, "*");
    else this.#untold.push(data);
  }

  close() {
    removeEventListener("message", this.#receive);
    this.element.remove();
  }

  /** The network has dropped the player's page. */
  #loadAgain() {
    this.#hasLoaded = false;
    this.element.setAttribute("src", this.element.src);
  }

  #deliver() {
    if (!this.#isListening || !this.#waiting) return;
    const { opening } = this.#waiting;
    // Someone who has moved on during the load keeps the keys.
    const hasMovedOn = ![this.#focusedBefore, this.element, document.body].includes(
      document.activeElement,
    );
    if (hasMovedOn) opening.focus = false;
    // Not before now: a frame that gets the focus while it loads may lose it again.
    if (opening.focus) this.element.focus({ preventScroll: true });
    // A sandboxed frame has no origin to name.
    this.element.contentWindow?.postMessage(this.#waiting, "*");
    this.#waiting = undefined;
  }

  #receive = (/** @type {MessageEvent<FromPlayer>} */ { source, data }) => {
    if (source !== this.element.contentWindow) return;
    if (data.type === "listening") {
      this.#isListening = true;
      const language = frameLanguage();
      if (language) this.tell({ language });
      this.#deliver();
      for (const untold of this.#untold.splice(0)) this.tell(untold);
    } else {
      this.dispatchEvent(new CustomEvent(data.type, { detail: data.detail }));
    }
  };
}
