// The box "Hide names". It belongs to this browser, since another may not be on the projector.

import { input } from "./dom.js";
import { store, stored } from "./storage.js";

const STORED_CHOICE = "hides names";

/** Call it before any name is drawn. */
export function rememberHideNames() {
  const box = input("hide-names");
  // A tab keeps its own choice through a reload. A new tab starts with the latest.
  const choice = sessionStorage.getItem(STORED_CHOICE) ?? stored(STORED_CHOICE);
  box.checked = choice === "true";
  sessionStorage.setItem(STORED_CHOICE, String(box.checked));

  box.addEventListener("change", () => {
    sessionStorage.setItem(STORED_CHOICE, String(box.checked));
    store(STORED_CHOICE, String(box.checked));
  });
  // Another tab can hide the names here, but never show them: this one may be on the projector.
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== STORED_CHOICE || newValue !== "true") return;
    box.checked = true;
    // A question may have a name in it. A new own code is folded instead, since it is still needed.
    for (const question of document.querySelectorAll("dialog.question:not(:has(.own-code))")) {
      if (question instanceof HTMLDialogElement) question.close();
    }
    box.dispatchEvent(new Event("change"));
  });
}
