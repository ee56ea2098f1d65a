// Puts the player in the language of the page around its frame. The picture, the play controls and
// the keys of a phone stay from left to right.

/** @import { Language } from "../common/words.js" */
import { labelPage } from "./labels.js";

/** @param {Language} language */
export function usePlayerLanguage(language) {
  Object.assign(globalThis, { courseLanguage: language });
  document.documentElement.lang = language.code;
  for (const sentences of document.querySelectorAll("#report, #log, #enter-game, .hint")) {
    sentences.setAttribute("dir", language.isRightToLeft ? "rtl" : "ltr");
  }
  labelPage();
}
