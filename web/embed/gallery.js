// Makes the pictures of a marking report playable. Each holds its game, and the page the player.

import { makePlayable } from "./playable.js";

/** @param {Element | null} script */
const jsonIn = (script) => JSON.parse(script?.textContent ?? "");

const galleryPlayer = { srcdoc: jsonIn(document.getElementById("game-player")) };
for (const script of document.querySelectorAll("script.game")) {
  const box = script.parentElement;
  if (box) makePlayable(box, "Play", galleryPlayer, () => jsonIn(script));
}
