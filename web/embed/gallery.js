// Makes the pictures of a marking report playable. Each picture holds its game, and the page
// holds one player for them all.

import { label } from "../common/words.js";
import { makePlayable } from "./playable.js";

/** @param {Element | null} script */
function jsonIn(script) {
  return JSON.parse(script?.textContent ?? "");
}

const galleryPlayer = { srcdoc: jsonIn(document.getElementById("game-player")) };
for (const script of document.querySelectorAll("script.game")) {
  const box = script.parentElement;
  if (box) makePlayable(box, label("Play"), galleryPlayer, () => jsonIn(script));
}
