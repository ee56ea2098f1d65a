// Gives each listing a button that copies it.

import { label } from "../common/words.js";

const CONFIRMATION_MS = 2000;

export function addCopyButtons() {
  for (const listing of document.querySelectorAll(".listing")) {
    const code = listing.querySelector("code");
    if (!code) continue;
    const button = document.createElement("button");
    button.textContent = label("Copy");
    button.setAttribute("aria-live", "polite");
    button.onclick = () => copyListing(code, button);
    listing.append(button);
  }
}

/**
 * @param {HTMLElement} code
 * @param {HTMLButtonElement} button
 */
async function copyListing(code, button) {
  try {
    await navigator.clipboard.writeText(code.textContent.trimEnd());
    button.textContent = label("Copied");
  } catch {
    // A page that is served by plain http has no clipboard.
    getSelection()?.selectAllChildren(code);
    button.textContent = label("Press Ctrl+C");
  }
  setTimeout(() => {
    button.textContent = label("Copy");
  }, CONFIRMATION_MS);
}
