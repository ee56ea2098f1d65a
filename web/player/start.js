// The player's page. With a game in it, it plays that. With none, it plays what its parent sends.

/** @import { Arcade, FromPlayer, Game, ToPlayer } from "../types" */
import { label, message } from "../common/words.js";
import { toggleFullscreen } from "./display.js";
import { labelPage } from "./labels.js";
import { elementById } from "./page.js";
import { Player } from "./player.js";
import { showReport } from "./report.js";
import { traceOf } from "./trace.js";
import { inflate } from "./unpack.js";

/** @typedef {(player: Player, tellParent: (data: FromPlayer) => void) => void} AddToPlayer */

/** @param {AddToPlayer} [addParts] It adds what only a frame needs, before the frame listens. */
export function startPlayer(addParts) {
  try {
    setUpPlayer(addParts);
  } catch (error) {
    showFailure(error);
  }
}

/** @param {AddToPlayer | undefined} addParts */
function setUpPlayer(addParts) {
  labelPage();
  /** @type {{common: Game["files"], licences: string, game: Game | null}} */
  const { common, licences, game } = JSON.parse(elementById("contents", HTMLScriptElement).text);
  /** @param {FromPlayer} data */
  const tellParent = (data) => {
    if (!game) parent.postMessage(data, "*");
  };
  const player = new Player(common, game, tellParent);
  listenToButtons(player, licences);
  listenToDrops(player);
  Object.assign(window, { arcade: scriptInterface(player, game) });

  if (game) {
    // In another page's frame, it must not take that page's keys unasked.
    const opening = { flags: flagsInAddress() ?? game.flags ?? [], focus: window === parent };
    player.play(game, opening).catch(showFailure);
  } else {
    addEventListener("message", (/** @type {MessageEvent<ToPlayer>} */ { source, data }) => {
      if (source !== parent || !data?.game) return;
      if (data.wordsOutside) player.sendWordsOut();
      player.play(data.game, data.opening).catch(showFailure);
    });
    addEventListener("message", ({ source, data }) => {
      const isAsked = source === parent && data?.wants === "replay";
      if (isAsked) tellParent({ type: "replay", detail: player.replay() });
    });
    addParts?.(player, tellParent);
    tellParent({ type: "listening" });
  }
}

/** As in `game.html#--seed=7&--mute`. */
function flagsInAddress() {
  if (!location.hash.startsWith("#--")) return undefined;
  return location.hash.slice(1).split(/%20|&/).map(decodeWord);
}

/** @param {string} word A `%` that starts no code stays, so that the game can say what is wrong. */
function decodeWord(word) {
  return new URLSearchParams(`word=${word.replaceAll("+", "%2B")}`).get("word") ?? word;
}

/**
 * @param {Player} player
 * @param {Game | null} ownGame
 * @returns {Arcade}
 */
function scriptInterface(player, ownGame) {
  return {
    get status() {
      return player.status;
    },
    replay: () => player.replay(),
    play: (opening = {}) => player.play(ownGame ?? player.game(), opening),
    async trace(replay, flags = []) {
      const game = ownGame ?? player.game();
      return traceOf([game.name, ...flags], await player.contentsOf(game), replay);
    },
  };
}

/**
 * @param {Player} player
 * @param {string} packedLicences
 */
function listenToButtons(player, packedLicences) {
  elementById("again", HTMLElement).onclick = () => player.restart();
  elementById("restart", HTMLElement).onclick = () => player.restart();

  const mute = elementById("mute", HTMLElement);
  mute.onclick = () => {
    const isMuted = mute.ariaPressed !== "true";
    mute.ariaPressed = String(isMuted);
    player.speaker.mute(isMuted);
  };

  const fullscreen = elementById("fullscreen", HTMLElement);
  fullscreen.onclick = toggleFullscreen;
  fullscreen.hidden = !document.fullscreenEnabled;

  elementById("about", HTMLElement).onclick = async () => {
    const text = new TextDecoder().decode(await inflate(packedLicences));
    elementById("other-licences", HTMLElement).textContent = text;
    elementById("licences", HTMLDialogElement).showModal();
  };
}

/** @param {Player} player */
function listenToDrops(player) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) player.drop(file);
  });
}

/** @param {unknown} error */
function showFailure(error) {
  const problem = message("This browser is too old for the game, or the page is damaged.");
  const reason = label("reason: {reason}", { reason: String(error) });
  // No event tells the parent of this, so all of it must show here.
  document.body.classList.remove("words-outside");
  showReport({ cause: "error", frame: 0, message: `${problem}\n${reason}`, place: "" });
}
