// A picture with a Play button, which becomes its game. Nothing is loaded before the click.

/** @import { Game, Opening } from "../types" */
import { GameFrame } from "./frame.js";

/** @type {(() => void) | undefined} A page plays one game at a time. */
let closeOpenGame;

/**
 * @param {string} className
 * @param {string} words
 */
function labelledButton(className, words) {
  return Object.assign(document.createElement("button"), {
    type: "button",
    className,
    textContent: words,
  });
}

/**
 * @param {HTMLElement} box It holds the picture, if there is one.
 * @param {string} label
 * @param {{src: string} | {srcdoc: string}} player
 * @param {() => Game | Promise<Game>} load
 * @param {Opening} opening
 */
export function makePlayable(box, label, player, load, opening = {}) {
  const play = labelledButton("play", label);
  box.classList.add("playable");
  box.append(play);

  const open = async () => {
    closeOpenGame?.();
    const frame = new GameFrame(box, player);
    const stop = box.appendChild(labelledButton("stop", "Close the game"));
    const close = () => {
      frame.close();
      stop.remove();
      box.classList.remove("open");
    };
    const closeAndReturn = () => {
      close();
      play.focus();
    };
    closeOpenGame = close;
    stop.onclick = closeAndReturn;
    frame.addEventListener("ended", (event) => {
      if (event instanceof CustomEvent && event.detail.cause === "quit") closeAndReturn();
    });
    box.classList.add("open");
    box.scrollIntoView({ block: "nearest" });
    try {
      frame.play(await load(), { ...opening, focus: true });
    } catch {
      closeAndReturn();
      play.textContent = "The game did not load. Try again";
    }
  };
  play.onclick = open;
  box.querySelector("img")?.addEventListener("click", open);
}
