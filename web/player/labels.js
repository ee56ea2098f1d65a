// Puts the words into page.html, which has none of its own.

import { label, message } from "../common/words.js";

export function labelPage() {
  setOnElements("textContent", {
    "#again": label("Play again"),
    "#enter-game": message("Press Enter to play. Tab goes on, and Shift+Tab goes back."),
    "#key-hint": message("Shift+Tab leaves the game. The ? button shows all keys."),
    "#touch-hint": message("Drag your finger on the game. It is the mouse."),
    "#keyboard": label("Keyboard"),
    "#close-licences": label("Close"),
  });
  setOnElements("ariaLabel", {
    "#game-area": message("This is the game. Shift+Tab leaves it."),
    "#typing": label("Text for the game"),
    "#log": label("What the game printed"),
    "#timeline": label("Frame"),
    "#speed": label("Speed"),
    nav: label("Play controls"),
  });
  const buttonNames = {
    "[data-tool=backslash]": label("Back to just before a life was lost (Ctrl+Z)"),
    "[data-tool=comma]": label("One frame back (,)"),
    "[data-tool=p]": label("Pause (P)"),
    "[data-tool=period]": label("One frame forward (.)"),
    "[data-tool=left-bracket]": label("Slower ([)"),
    "[data-tool=right-bracket]": label("Faster (])"),
    "[data-tool=tab]": label("Inspector (Tab)"),
    "[data-tool=h]": label("Help (H)"),
    "#restart": label("Start again"),
    "#mute": label("Sound off"),
    "#fullscreen": label("Full screen (Ctrl+F)"),
    "#about": label("Licences"),
    "#close-log": label("Close"),
  };
  setOnElements("title", buttonNames);
  setOnElements("ariaLabel", buttonNames);
  document.getElementById("game-area")?.setAttribute("data-loading", label("Loading…"));
}

/**
 * @param {"textContent" | "ariaLabel" | "title"} property
 * @param {Record<string, string>} wordsBySelector
 */
function setOnElements(property, wordsBySelector) {
  for (const [selector, words] of Object.entries(wordsBySelector)) {
    const element = document.querySelector(selector);
    if (element instanceof HTMLElement) element[property] = words;
  }
}
