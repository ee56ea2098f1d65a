// The game of the pupil's page. It sends `leaving` just before a game is replaced, and
// `opening`, with the `Opening`, once `code` is the next game's.

/** @import { Ending, Game, Opening } from "../types" */
/** @import { GameCode } from "./types" */
import { GameFrame } from "../embed/frame.js";
import { Inside } from "../inside/inside.js";
import { element } from "./dom.js";
import { GameWords } from "./game-words.js";

export class GamePane extends EventTarget {
  frame = new GameFrame(element("game"), { src: "/player.html" });
  words = new GameWords(this.frame);
  inside = new Inside(this.frame);
  /** @type {GameCode | undefined} */
  code;
  /** The pupil has started the game afresh, so it no longer plays the replay that it was given. */
  hasRestarted = false;
  /** @type {((ending: Ending) => void) | undefined} */
  #onEnded;
  /** @type {string[]} */
  #flags = [];
  /** @type {Game | undefined} */
  game;
  /** @type {(game: Game) => void} */
  beforePlay = () => {};

  constructor() {
    super();
    this.frame.addEventListener("restarted", () => {
      this.hasRestarted = true;
    });
    this.frame.addEventListener("ended", (event) => {
      if (event instanceof CustomEvent) this.#onEnded?.(event.detail);
    });
  }

  /**
   * Takes the place of the game so far. To give it the keys, show the Game view first.
   * @param {Game} game
   * @param {Opening} opening
   * @param {GameCode | undefined} code With none, nobody can look inside it.
   * @param {(ending: Ending) => void} [onEnded] It gets the game's own word, whose fields may be anything.
   */
  play(game, opening, code, onEnded) {
    this.dispatchEvent(new Event("leaving"));
    this.game = game;
    this.hasRestarted = false;
    this.#onEnded = onEnded;
    this.#flags = opening.flags ?? [];
    element("caveat").hidden = true;
    this.frame.element.hidden = false;
    this.beforePlay(game);
    this.frame.play(game, opening);
    this.#useCode(code, opening);
  }

  /** @param {Game["files"]} files They take the place of those that the game was sent with. */
  restartWith(files) {
    if (!this.game) return;
    Object.assign(this.game.files, files);
    this.play(this.game, { flags: this.#flags, focus: true }, this.code, this.#onEnded);
    this.hasRestarted = true;
  }

  /** @param {string | null} words They say why there is no game. */
  clear(words) {
    this.dispatchEvent(new Event("leaving"));
    this.game = undefined;
    this.#onEnded = undefined;
    element("caveat").textContent = words;
    element("caveat").hidden = !words;
    this.frame.element.hidden = true;
    this.words.clear();
    this.forgetCode();
  }

  forgetCode() {
    this.#useCode(undefined, {});
  }

  /**
   * @param {GameCode | undefined} code
   * @param {Opening} opening
   */
  #useCode(code, opening) {
    this.code = code;
    this.dispatchEvent(new CustomEvent("opening", { detail: opening }));
    this.inside.use(code?.load);
  }
}
