// The keyboard's places, as a replay names them.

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
const TOOL_KEYS = /^([bfghpstz]|comma|period|backslash|(left|right)-bracket)$/;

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

/**
 * @param {HTMLElement} stage Keys are heard only while it has the focus.
 * @param {(event: string) => void} send
 * @param {{isTyping(): boolean, reads(key: string): boolean}} game
 */
export function hearKeyboard(stage, send, game) {
  /** @type {Map<string, string>} Each place that is down, and its key. Num Lock may change. */
  const held = new Map();
  stage.addEventListener("keydown", (event) => {
    const key = keyOf(event);
    // Windows reports AltGr, which types letters, as Ctrl and Alt.
    const isCtrl = event.ctrlKey && !event.altKey;
    const isBrowsers =
      event.metaKey ||
      (event.altKey && !event.ctrlKey) ||
      (isCtrl && !TOOL_KEYS.test(key ?? "")) ||
      // This is the way out for someone with no mouse.
      (key === "tab" && event.shiftKey);
    if (!key || isBrowsers || event.isComposing || event.key === "Process") return;
    if (/^f\d/.test(key) && !game.reads(key)) return;
    if (isCtrl || !game.isTyping() || (/^[A-Z]\w+$/.test(event.key) && event.key !== "Dead")) {
      event.preventDefault();
    }
    if (!event.repeat) {
      held.set(event.code || event.key, key);
      send(`${isCtrl ? "ctrl" : "down"} ${key}`);
    } else if (key === "backspace" || key === "delete") {
      send(`repeat ${key}`);
    }
  });
  stage.addEventListener("keyup", (event) => {
    const key = held.get(event.code || event.key);
    if (key) send(`up ${key}`);
    held.delete(event.code || event.key);
  });
  stage.addEventListener("focusin", () => send("focus true"));
  stage.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && stage.contains(relatedTarget)) return;
    send("released");
    send("focus false");
  });
}
