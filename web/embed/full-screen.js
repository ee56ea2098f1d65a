// Gives a box the whole screen. Where the browser refuses that, it gets the whole window.

export class FullScreen {
  #box;
  #onChange;
  /** @type {AbortController | undefined} */
  #stay;

  /**
   * @param {HTMLElement} box It stays where it is in the page, since a frame that moves loads again.
   * @param {() => void} onChange
   */
  constructor(box, onChange) {
    this.#box = box;
    this.#onChange = onChange;
  }

  get isOn() {
    return this.#stay !== undefined;
  }

  /**
   * Call it in answer to a click or a key.
   * @param {(event: KeyboardEvent) => void} onKey It hears the page's keys first, until `leave`.
   */
  enter(onKey) {
    if (this.#stay) return;
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    const top = scrollY;
    const covered = allAround(this.#box);
    for (const element of covered) element.inert = true;
    this.#box.classList.add("full-screen");
    signal.onabort = () => {
      for (const element of covered) element.inert = false;
      this.#box.classList.remove("full-screen");
      scrollTo(0, top);
    };

    const leaveWithBrowser = () => {
      if (!document.fullscreenElement) this.leave();
    };
    const giveBackIfLeft = () => (this.isOn ? undefined : document.exitFullscreen());
    const leaveOnEscape = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Escape") this.leave();
    };
    document.addEventListener("fullscreenchange", leaveWithBrowser, { signal });
    addEventListener("keydown", leaveOnEscape, { signal });
    addEventListener("keydown", onKey, { signal, capture: true });
    // An iPhone has no such call, and a school's settings may forbid it.
    const granted = this.#box.requestFullscreen?.();
    granted?.then(giveBackIfLeft).catch(() => {});
    this.#onChange();
  }

  leave() {
    if (!this.#stay) return;
    this.#stay.abort();
    this.#stay = undefined;
    if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    this.#onChange();
  }
}

/**
 * The elements that together are all of the page but the box.
 * @param {HTMLElement} box
 */
function allAround(box) {
  const around = [];
  for (
    let inner = box;
    inner !== document.body && inner.parentElement;
    inner = inner.parentElement
  ) {
    for (const other of inner.parentElement.children) {
      if (other !== inner && other instanceof HTMLElement && !other.inert) around.push(other);
    }
  }
  return around;
}
