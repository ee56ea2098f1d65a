// Gathers all that the player does, as the lines that src/platform/web/events.rs reads.

import { Controllers } from "./controllers.js";
import { hearKeyboard } from "./keyboard.js";
import { part } from "./page.js";
import { hearPointer } from "./pointer.js";
import { hearTouchKeys, showTouchKeys } from "./touch-keys.js";
import { Typing } from "./typing.js";

export class Controls {
  /** @type {string[]} */
  #waiting = [];
  /** @type {string[]} */
  #keys = [];
  #controllers = new Controllers();
  #stage = part("stage", HTMLElement);
  /** @param {string} event */
  send = (event) => {
    const isMove = (/** @type {string=} */ line) => line?.startsWith("pointer");
    if (isMove(event) && isMove(this.#waiting.at(-1))) this.#waiting.pop();
    this.#waiting.push(event);
  };
  typing = new Typing(this.#stage, this.send);

  constructor() {
    const { send, typing } = this;
    const reads = (/** @type {string} */ key) => this.#keys.includes(key);
    hearKeyboard(this.#stage, send, { isTyping: () => typing.isOn, reads });
    hearPointer(this.#stage, send);
    hearTouchKeys(send);
    this.#hearToolButtons();
    document.addEventListener("visibilitychange", () => send(`hidden ${document.hidden}`));
    // A click on the game or on a button leaves the keyboard with the game.
    for (const area of document.querySelectorAll("#stage, .keys, nav, #close-log")) {
      area.addEventListener("pointerdown", () => typing.focus());
      area.addEventListener("mousedown", (event) => event.preventDefault());
    }
    addEventListener("focus", () => document.activeElement === document.body && typing.focus());
    part("keyboard", HTMLElement).onclick = () => typing.showKeyboard();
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
    return isInFront && this.#stage.contains(document.activeElement);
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

  #hearToolButtons() {
    for (const button of document.querySelectorAll("button")) {
      const key = button.dataset.tool;
      if (!key) continue;
      // A step button can be held, to scrub.
      button.onpointerdown = (event) => {
        button.setPointerCapture(event.pointerId);
        this.send(`ctrl ${key}`);
      };
      button.onlostpointercapture = () => this.send(`up ${key}`);
      button.oncontextmenu = (event) => event.preventDefault();
      // With no pointer, it was pressed from the keyboard.
      button.onclick = (event) => event.detail === 0 && this.tap(key);
    }
  }
}
