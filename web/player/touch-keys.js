// Buttons for a phone: one for each key that the game reads.

import { part } from "./page.js";

/** Up, left, down and right. Each set is laid out as it is on a keyboard. */
const CROSSES = [
  ["up", "left", "down", "right"],
  ["w", "a", "s", "d"],
];
/** @type {Record<string, string>} */
const KEY_LABELS = { up: "↑", left: "←", down: "↓", right: "→" };

/** @param {string} key */
function keyButton(key) {
  const button = document.createElement("button");
  const words = key.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());
  button.textContent = KEY_LABELS[key] ?? words;
  button.ariaLabel = words;
  button.dataset.key = key;
  button.tabIndex = -1;
  return button;
}

/** @param {string[]} keys */
export function showTouchKeys(keys) {
  let others = keys.filter((key) => !key.startsWith("mouse-") || key === "mouse-right");
  const groups = [];
  for (const cross of CROSSES) {
    const used = cross.filter((key) => keys.includes(key));
    if (used.length < 2) continue;
    const group = document.createElement("div");
    group.className = "cross";
    for (const key of used) {
      group.appendChild(keyButton(key)).style.gridArea = CROSSES[0]?.[cross.indexOf(key)] ?? "";
    }
    groups.push(group);
    others = others.filter((key) => !used.includes(key));
  }
  part("left-keys", HTMLElement).replaceChildren(...groups.slice(0, 1));
  part("right-keys", HTMLElement).replaceChildren(...groups.slice(1), ...others.map(keyButton));
}

/**
 * Several fingers can be down at once, and each can slide from one button to the next.
 * @param {(event: string) => void} send
 */
export function hearTouchKeys(send) {
  /** @type {Map<number, HTMLElement | undefined>} */
  const fingers = new Map();
  /** @param {PointerEvent} event */
  const follow = ({ type, pointerId, clientX, clientY }) => {
    if (type !== "pointerdown" && !fingers.has(pointerId)) return;
    const before = fingers.get(pointerId);
    const isDown = type === "pointerdown" || type === "pointermove";
    const under = isDown ? document.elementFromPoint(clientX, clientY) : null;
    const now = under instanceof HTMLElement && under.dataset.key ? under : undefined;
    if (isDown) fingers.set(pointerId, now);
    else fingers.delete(pointerId);
    if (now === before) return;
    if (before) send(`up ${before.dataset.key}`);
    if (now) send(`down ${now.dataset.key}`);
    before?.classList.remove("down");
    now?.classList.add("down");
  };
  for (const side of [part("left-keys", HTMLElement), part("right-keys", HTMLElement)]) {
    side.addEventListener("pointerdown", follow);
    side.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  for (const type of /** @type {const} */ (["move", "up", "cancel"])) {
    addEventListener(`pointer${type}`, follow);
  }

  const show = () => document.body.classList.add("touch");
  if (matchMedia("(pointer: coarse)").matches) show();
  // After the touch, so that nothing moves under the finger.
  addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && show());
}
