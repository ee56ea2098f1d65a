// Typed text. It goes through an unseen field, so that accents, input methods and a phone's
// keyboard all work.

import { elementById } from "./page.js";

/** A phone reports Backspace only if there is something to remove. */
const FILLER = "\u200b";

export class Typing {
  isOn = false;
  #field = elementById("typing", HTMLInputElement);
  #gameArea;

  /**
   * @param {HTMLElement} gameArea
   * @param {(event: string) => void} send
   */
  constructor(gameArea, send) {
    this.#gameArea = gameArea;
    const field = this.#field;
    const sendText = () => {
      const text = field.value.replaceAll(FILLER, "");
      if (text) send(`text ${text}`);
      if (field.value === "") {
        send("down backspace");
        send("up backspace");
      }
      field.value = FILLER;
    };
    field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) sendText();
    });
    field.addEventListener("compositionupdate", ({ data }) => send(`composing ${data}`));
    field.addEventListener("compositionend", () => {
      send("composing ");
      sendText();
    });
  }

  /** @param {boolean} isOn */
  set(isOn) {
    this.isOn = isOn;
    this.#field.value = FILLER;
    document.body.classList.toggle("typing", isOn);
    if (this.#gameArea.contains(document.activeElement) && document.hasFocus()) this.focus();
  }

  /** Gives the game the keyboard. */
  focus() {
    (this.isOn ? this.#field : this.#gameArea).focus({ preventScroll: true });
  }

  /** A phone shows its keyboard only when a touch moves the focus into a field. */
  showKeyboard() {
    this.#gameArea.focus({ preventScroll: true });
    this.focus();
  }
}
