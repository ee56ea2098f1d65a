// The mouse and its wheel. A finger is the left button.

/** Each with its bit in an event's `buttons`. */
const MOUSE_BUTTONS = { "mouse-left": 1, "mouse-right": 2, "mouse-middle": 4 };
/** A wheel moves about this far for a notch. A touchpad moves far less at a time. */
const PIXELS_IN_A_NOTCH = 110;
const PIXELS_FOR_FIRST_NOTCH = 50;
const PIXELS_IN_A_LINE = 40;

/**
 * @param {HTMLElement} gameArea
 * @param {(event: string) => void} send
 */
export function listenToPointer(gameArea, send) {
  let heldButtons = 0;
  /** While it holds a button, other fingers are ignored. */
  let activePointer = 0;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (heldButtons !== 0 && event.pointerId !== activePointer) return;
    activePointer = event.pointerId;
    if (event.type === "pointerdown") gameArea.setPointerCapture(activePointer);
    // A cancelled touch has no place.
    if (event.type !== "pointercancel") {
      const { left, top } = gameArea.getBoundingClientRect();
      const x = Math.floor((event.clientX - left) * devicePixelRatio);
      const y = Math.floor((event.clientY - top) * devicePixelRatio);
      send(`pointer ${x} ${y}`);
    }
    // A drag that began elsewhere presses nothing.
    if (heldButtons === 0 && event.type !== "pointerdown") return;
    for (const [name, bit] of Object.entries(MOUSE_BUTTONS)) {
      const wasDown = (heldButtons & bit) !== 0;
      const isDown = (event.buttons & bit) !== 0;
      if (isDown && !wasDown) send(`down ${name}`);
      if (wasDown && !isDown) send(`up ${name}`);
    }
    heldButtons = event.buttons;
  };
  gameArea.addEventListener("pointerdown", follow);
  gameArea.addEventListener("pointermove", follow);
  gameArea.addEventListener("pointerup", follow);
  gameArea.addEventListener("pointercancel", follow);
  gameArea.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * @param {HTMLElement} gameArea
 * @param {(event: string) => void} send
 */
export function listenToWheel(gameArea, send) {
  let pixels = 0;
  /** @param {WheelEvent} event */
  const roll = (event) => {
    // Until the game is clicked, the wheel scrolls the page around it.
    if (!document.hasFocus() || event.ctrlKey) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_IN_A_LINE;
    pixels -= event.deltaY * unit;
    if (Math.abs(pixels) < PIXELS_FOR_FIRST_NOTCH) return;
    const notches = Math.max(1, Math.round(Math.abs(pixels) / PIXELS_IN_A_NOTCH));
    send(`wheel ${Math.sign(pixels) * notches}`);
    pixels = 0;
  };
  gameArea.addEventListener("wheel", roll, { passive: false });
}
