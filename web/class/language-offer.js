// Offers the browser's own language, once. The page never changes to it unasked.

import { make } from "./dom.js";
import { allLanguages, codeOnShow } from "./languages.js";
import { store, stored } from "./storage.js";

const STORED_OFFERED = "language is offered";

const offer = make("div", { id: "language-offer", className: "row note", dir: "auto" });
/** @type {(code: string) => void} */
let onAccepted;

/**
 * An offer that is still open moves to the new place.
 * @param {HTMLElement} place
 * @param {(code: string) => void} choose
 */
export async function offerBrowsersLanguage(place, choose) {
  onAccepted = choose;
  if (offer.isConnected) place.append(offer);
  // Most browsers ask for the language on show, and the server then need not read the others.
  const isOnShow = navigator.language.split("-")[0] === codeOnShow;
  if (isOnShow || stored(STORED_OFFERED)) return;

  const wanted = await browsersLanguage();
  if (!wanted || wanted.code === codeOnShow) return;
  store(STORED_OFFERED, wanted.code);
  const accept = make("button", { type: "button", className: "main" }, wanted.offer);
  accept.onclick = () => onAccepted(wanted.code);
  const decline = make("button", { type: "button", onclick: withdrawOffer }, wanted.decline);
  offer.lang = wanted.tag;
  offer.replaceChildren(accept, decline);
  place.append(offer);
}

export function withdrawOffer() {
  offer.remove();
}

/** The first of the browser's that the course has, with its region if that can be. */
async function browsersLanguage() {
  const all = await allLanguages();
  const found = navigator.languages.flatMap((asked) => [
    all.find(({ tag }) => tag === asked),
    all.find(({ tag }) => tag.split("-")[0] === asked.split("-")[0]),
  ]);
  return found.find(Boolean);
}
