// Gathers all that the player does, as the lines that src/platform/web/events.rs reads.

import { Controllers } from "./controllers.js";
import { listenToKeyboard } from "./keyboard.js";
import { elementById } from "./page.js";
import { listenToPointer, listenToWheel } from "./pointer.js";
import { listenToTouchKeys, showTouchKeys } from "./touch-keys.js";
import { Typing } from "./typing.js";

export class Controls {
  /** @type {string[]} */
  #waiting = [];
  /** @type {string[]} */
  #keys = [];
  #controllers = new Controllers();
  #gameArea = elementById("game-area", HTMLElement);
  /** @param {string} event */
  send = (event) => {
    // Of several moves in a row, only the last matters.
    const previous = this.#waiting.at(-1) ?? "";
    if (event.startsWith("pointer") && previous.startsWith("pointer")) this.#waiting.pop();
    this.#waiting.push(event);
  };
  typing = new Typing(this.#gameArea, this.send);

  constructor() {
    const { send, typing } = this;
    const reads = (/** @type {string} */ key) => this.#keys.includes(key);
    listenToKeyboard(this.#gameArea, send, { isTyping: () => typing.isOn, reads });
    listenToPointer(this.#gameArea, send);
    listenToWheel(this.#gameArea, send);
    listenToTouchKeys(send);
    this.#listenToToolButtons();
    document.addEventListener("visibilitychange", () => send(`hidden ${document.hidden}`));
    // A click on the game or on a button leaves the keyboard with the game.
    for (const area of document.querySelectorAll("#game-area, .keys, nav, #close-log")) {
      area.addEventListener("pointerdown", () => typing.focus());
      area.addEventListener("mousedown", (event) => event.preventDefault());
    }
    addEventListener("focus", () => {
      if (document.activeElement === document.body) typing.focus();
    });
    elementById("keyboard", HTMLElement).onclick = () => typing.showKeyboard();
  }

  /** @param {string[]} keys Those that the new run's game reads. */
  begin(keys) {
    if (String(keys) !== String(this.#keys)) showTouchKeys(keys);
    this.#keys = keys;
    this.typing.set(false);
    this.#waiting = [`focus ${this.hasFocus()}`, `hidden ${document.hidden}`];
  }

  hasFocus() {
    // A page of its own may have been opened with the focus in the address bar.
    const isInFront = document.hasFocus() || window === parent;
    return isInFront && this.#gameArea.contains(document.activeElement);
  }

  /** @param {string} key One of the tools'. With Ctrl, it works even if the game has claimed it. */
  tap(key) {
    this.send(`ctrl ${key}`);
    this.send(`up ${key}`);
  }

  /** The events since the last call. */
  take() {
    const ofControllers = this.hasFocus() ? this.#controllers.poll() : [];
    return [...this.#waiting.splice(0), ...ofControllers];
  }

  #listenToToolButtons() {
    for (const button of document.querySelectorAll("button")) {
      const key = button.dataset.tool;
      if (!key) continue;
      // A step button can be held, to go through many frames.
      button.onpointerdown = (event) => {
        button.setPointerCapture(event.pointerId);
        this.send(`ctrl ${key}`);
      };
      button.onlostpointercapture = () => this.send(`up ${key}`);
      button.oncontextmenu = (event) => event.preventDefault();
      // With no pointer, it was pressed from the keyboard.
      button.onclick = (event) => {
        if (event.detail === 0) this.tap(key);
      };
    }
  }
}
