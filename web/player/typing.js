// Typed text. It goes through an unseen field, so that accents, input methods and a phone's
// keyboard all work.

import { part } from "./page.js";

/** A phone reports Backspace only if there is something to remove. */
const FILLER = "\u200b";

export class Typing {
  isOn = false;
  #field = part("typing", HTMLInputElement);
  #stage;

  /**
   * @param {HTMLElement} stage
   * @param {(event: string) => void} send
   */
  constructor(stage, send) {
    this.#stage = stage;
    const field = this.#field;
    const take = () => {
      const text = field.value.replaceAll(FILLER, "");
      if (text) send(`text ${text}`);
      if (field.value === "") for (const event of ["down", "up"]) send(`${event} backspace`);
      field.value = FILLER;
    };
    field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) take();
    });
    field.addEventListener("compositionupdate", ({ data }) => send(`composing ${data}`));
    field.addEventListener("compositionend", () => {
      send("composing ");
      take();
    });
  }

  /** @param {boolean} isOn */
  set(isOn) {
    this.isOn = isOn;
    this.#field.value = FILLER;
    document.body.classList.toggle("typing", isOn);
    if (this.#stage.contains(document.activeElement) && document.hasFocus()) this.focus();
  }

  /** Gives the game the keyboard. */
  focus() {
    (this.isOn ? this.#field : this.#stage).focus({ preventScroll: true });
  }

  /** A phone shows its keyboard only when a touch moves the focus into a field. */
  showKeyboard() {
    this.#stage.focus({ preventScroll: true });
    this.focus();
  }
}
