// The keyboard. A key is named by its place, as in a replay, whatever is printed on it.

/** @type {Record<string, string>} Those that `keyAt` cannot spell by rule. */
const KEY_NAMES = {
  Equal: "equals",
  BracketLeft: "left-bracket",
  BracketRight: "right-bracket",
  ShiftLeft: "left-shift",
  ShiftRight: "right-shift",
  PageUp: "page-up",
  PageDown: "page-down",
  IntlHash: "backslash",
  NumpadEnter: "enter",
  NumpadDecimal: "keypad-period",
  NumpadAdd: "keypad-plus",
  NumpadSubtract: "keypad-minus",
  NumpadMultiply: "keypad-times",
  NumpadDivide: "keypad-divide",
};
const SPELT_ALIKE =
  /^(Space|Enter|Backspace|Minus|Slash|Semicolon|Escape|Tab|Comma|Period|Delete|Insert|Home|End|Quote|Backquote|Backslash|F([1-9]|10))$/;
/** With Ctrl these work the tools. Any other key is then the browser's. */
const TOOL_KEYS = /^([bfghopstz]|up|down|comma|period|backslash|(left|right)-bracket)$/;

/** @param {string} code */
function keyAt(code) {
  if (SPELT_ALIKE.test(code)) return code.toLowerCase();
  if (/^Numpad\d$/.test(code)) return `keypad-${code.at(-1)}`;
  return KEY_NAMES[code] ?? /^(?:Key|Digit|Arrow)(.+)$/.exec(code)?.[1]?.toLowerCase();
}

/** @param {KeyboardEvent} event */
function keyOf({ code, key }) {
  // A phone's keyboard has no places, and a keypad with Num Lock off is what is printed on it.
  const byMeaning = code === "" || code.startsWith("Numpad") ? keyAt(key) : undefined;
  return byMeaning ?? keyAt(code);
}

/** @param {KeyboardEvent} event */
function hasCtrl(event) {
  // Windows reports AltGr, which types letters, as Ctrl and Alt.
  return event.ctrlKey && !event.altKey;
}

/** @param {KeyboardEvent} event */
function typesWithAltGr(event) {
  const hasAltGr = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
  return hasAltGr && typesText(event);
}

/** @param {KeyboardEvent} event */
function typesText(event) {
  // A key such as Enter has a name in place of a letter. A dead key starts an accent.
  return !/^[A-Z]\w+$/.test(event.key) || event.key === "Dead";
}

/**
 * @param {KeyboardEvent} event
 * @param {string} key
 */
function isForBrowser(event, key) {
  if (typesWithAltGr(event)) return true;
  if (event.metaKey || (event.altKey && !event.ctrlKey)) return true;
  if (hasCtrl(event) && !TOOL_KEYS.test(key)) return true;
  // This is the way out for someone with no mouse.
  if (key === "tab" && event.shiftKey) return true;
  // An input method is using the key.
  return event.isComposing || event.key === "Process";
}

/**
 * @param {HTMLElement} gameArea Keys count only while it has the focus.
 * @param {(event: string) => void} send
 * @param {{isTyping(): boolean, reads(key: string): boolean}} game
 */
export function listenToKeyboard(gameArea, send, game) {
  /** @type {Map<string, string>} Each place that is down, and its key. Num Lock may change. */
  const held = new Map();
  const releaseHeld = () => {
    for (const key of held.values()) send(`up ${key}`);
    held.clear();
  };
  gameArea.addEventListener("keydown", (event) => {
    // A Mac does not report a key that is let go while Cmd is down.
    if (event.metaKey) releaseHeld();
    const key = keyOf(event);
    if (!key || isForBrowser(event, key)) return;
    const isFunctionKey = /^f\d/.test(key);
    if (isFunctionKey && !game.reads(key)) return;
    const isCtrl = hasCtrl(event);
    if (isCtrl || !game.isTyping() || !typesText(event)) event.preventDefault();
    if (!event.repeat) {
      held.set(event.code || event.key, key);
      send(`${isCtrl ? "ctrl" : "down"} ${key}`);
    } else if (key === "backspace" || key === "delete") {
      send(`repeat ${key}`);
    }
  });
  gameArea.addEventListener("keyup", (event) => {
    const key = held.get(event.code || event.key);
    if (key) send(`up ${key}`);
    held.delete(event.code || event.key);
  });
  gameArea.addEventListener("focusin", () => send("focus true"));
  gameArea.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && gameArea.contains(relatedTarget)) return;
    send("released");
    send("focus false");
  });
}
