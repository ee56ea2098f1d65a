// A picture with a Play button, which becomes its game. Nothing is loaded before the click.

/** @import { Game, Keeper, Opening } from "../types" */
import { MemoryKeeper } from "../common/game-data.js";
import { label, message } from "../common/words.js";
import { GameFrame } from "./frame.js";
import { FrameStore } from "./frame-store.js";

/** @type {(() => Promise<void>) | undefined} A page plays one game at a time. */
let closeOpenGame;

/**
 * @param {string} className
 * @param {string} words
 */
function labelledButton(className, words) {
  const button = document.createElement("button");
  button.type = "button";
  button.className = className;
  button.textContent = words;
  return button;
}

/**
 * @typedef {object} PlayableOptions
 * @property {Opening} [opening]
 * @property {Keeper} [keeper] For the game's saves, scores and tuned values.
 * @property {(frame: GameFrame, closed: AbortSignal) => void} [onOpen] The box has got its frame.
 */

/**
 * @param {HTMLElement} box It holds the picture, if there is one.
 * @param {string} words For the button.
 * @param {{src: string} | {srcdoc: string}} player
 * @param {() => Game | Promise<Game>} load
 * @param {PlayableOptions} options
 */
export function makePlayable(box, words, player, load, options = {}) {
  const { opening, keeper = new MemoryKeeper(), onOpen } = options;
  const play = labelledButton("play", words);
  box.classList.add("playable");
  box.append(play);
  // It outlasts the game, so that closing loses nothing.
  const tuned = document.createElement("samp");
  tuned.className = "tuned";
  tuned.translate = false;

  const open = async () => {
    // A second click may come while the game before is closing.
    while (closeOpenGame) await closeOpenGame();
    const frame = new GameFrame(box, player);
    const store = new FrameStore(frame, { keepsTuning: true });
    const closed = new AbortController();
    let isClosing = false;
    const stop = labelledButton("stop", label("Close the game"));
    box.append(stop);
    const close = async () => {
      isClosing = true;
      await store.endRun();
      if (closeOpenGame !== close) return;
      closeOpenGame = undefined;
      closed.abort();
      frame.close();
      stop.remove();
      box.classList.remove("open");
    };
    const closeAndReturn = async () => {
      if (isClosing) return;
      await close();
      play.focus();
    };
    closeOpenGame = close;
    stop.onclick = closeAndReturn;
    frame.addEventListener("ended", (event) => {
      if (event instanceof CustomEvent && event.detail.cause === "quit") closeAndReturn();
    });
    frame.addEventListener("tuned", (event) => {
      if (event instanceof CustomEvent) tuned.textContent = String(event.detail);
      box.after(tuned);
    });
    box.classList.add("open");
    box.scrollIntoView({ block: "nearest" });
    onOpen?.(frame, closed.signal);
    try {
      const game = await load();
      store.use(game.name, keeper);
      frame.play(game, { ...opening, focus: true });
    } catch {
      closeAndReturn();
      play.textContent = message("The game did not load. Try again.");
    }
  };
  play.onclick = open;
  box.querySelector("img")?.addEventListener("click", open);
}
