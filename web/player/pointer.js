// The mouse and its wheel. A finger is the left button.

/** In the order of the bits of `buttons`. */
const MOUSE_BUTTONS = ["mouse-left", "mouse-right", "mouse-middle"];
/** A wheel moves about twice this for a notch. A touchpad moves far less at a time. */
const PIXELS_FOR_A_NOTCH = 50;

/**
 * @param {HTMLElement} stage
 * @param {(event: string) => void} send
 */
export function hearPointer(stage, send) {
  let held = 0;
  let holder = 0;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (held !== 0 && event.pointerId !== holder) return;
    holder = event.pointerId;
    if (event.type === "pointerdown") stage.setPointerCapture(holder);
    // A drag that began elsewhere presses nothing, and a cancelled touch has no place.
    const buttons = held === 0 && event.type !== "pointerdown" ? 0 : event.buttons;
    if (event.type !== "pointercancel") {
      const { left, top } = stage.getBoundingClientRect();
      const place = [event.clientX - left, event.clientY - top];
      send(`pointer ${place.map((length) => Math.floor(length * devicePixelRatio)).join(" ")}`);
    }
    for (const [bit, name] of MOUSE_BUTTONS.entries()) {
      if (((buttons ^ held) >> bit) & 1) send(`${(buttons >> bit) & 1 ? "down" : "up"} ${name}`);
    }
    held = buttons;
  };
  for (const type of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    stage.addEventListener(`pointer${type}`, follow);
  }
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  let rolled = 0;
  /** @param {WheelEvent} event */
  const roll = (event) => {
    // Until the game is clicked, the wheel scrolls the page around it.
    if (!document.hasFocus() || event.ctrlKey) return;
    event.preventDefault();
    rolled -= event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40);
    if (Math.abs(rolled) < PIXELS_FOR_A_NOTCH) return;
    const notches = Math.max(1, Math.round(Math.abs(rolled) / 110));
    send(`wheel ${Math.sign(rolled) * notches}`);
    rolled = 0;
  };
  stage.addEventListener("wheel", roll, { passive: false });
}
