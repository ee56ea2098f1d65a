// Builds the panel's elements. What a game says is only ever added as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function insideElement(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {string} text A name, a value or a line of the learner's.
 */
export function insideCode(className, text) {
  const element = insideElement("span", `inside-code ${className}`.trim(), text);
  element.translate = false;
  return element;
}

/**
 * @param {string} words
 * @param {() => void} act
 */
export function insideButton(words, act) {
  const button = insideElement("button", "inside-button", words);
  button.type = "button";
  button.onclick = () => {
    if (button.ariaDisabled !== "true") act();
  };
  return button;
}

/**
 * A screen reader says a live text again whenever it is set.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setTextIfNew(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
