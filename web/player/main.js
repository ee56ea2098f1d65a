// The player's page. With a game in it, it plays that. With none, it plays what its parent sends.

/** @import { Arcade, FromPlayer, Game, ToPlayer } from "../types" */
import { part } from "./page.js";
import { Player } from "./player.js";
import { showReport } from "./report.js";
import { toggleFullscreen } from "./stage.js";
import { traceOf } from "./trace.js";
import { inflate } from "./unpack.js";

/**
 * @param {Player} player
 * @param {string} licences Packed.
 */
function hearButtons(player, licences) {
  for (const id of ["again", "restart"]) part(id, HTMLElement).onclick = () => player.restart();
  const mute = part("mute", HTMLElement);
  mute.onclick = () => {
    mute.ariaPressed = String(mute.ariaPressed !== "true");
    player.speaker.mute(mute.ariaPressed === "true");
  };
  part("fullscreen", HTMLElement).onclick = toggleFullscreen;
  part("fullscreen", HTMLElement).hidden = !document.fullscreenEnabled;
  part("about", HTMLElement).onclick = async () => {
    part("other-licences", HTMLElement).textContent = new TextDecoder().decode(
      await inflate(licences),
    );
    part("licences", HTMLDialogElement).showModal();
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) player.drop(file);
  });
}

/** @param {unknown} error */
function giveUp(error) {
  const message = `This browser is too old for the game, or the page is damaged (${error}).`;
  showReport({ cause: "error", frame: 0, message, place: "" });
}

function startPlayer() {
  /** @type {{common: Game["files"], licences: string, game: Game | null}} */
  const { common, licences, game } = JSON.parse(part("contents", HTMLScriptElement).text);
  /** @param {FromPlayer} news */
  const announce = (news) => {
    if (!game) parent.postMessage(news, "*");
  };
  const player = new Player(common, game?.name, announce);
  hearButtons(player, licences);
  /** @type {Arcade} */
  const arcade = {
    get status() {
      return player.status;
    },
    replay: () => player.replay(),
    play: (opening = {}) => player.play(game ?? player.game(), opening),
    async trace(replay, flags = []) {
      const traced = game ?? player.game();
      return traceOf([traced.name, ...flags], await player.contentsOf(traced), replay);
    },
  };
  Object.assign(window, { arcade });
  if (!game) {
    addEventListener("message", (/** @type {MessageEvent<ToPlayer>} */ { source, data }) => {
      if (source === parent && data?.game) player.play(data.game, data.opening).catch(giveUp);
    });
    return announce({ type: "listening" });
  }
  const flags = location.hash.startsWith("#--") ? location.hash.slice(1).split(/%20|&/) : [];
  // In another page's frame, it must not take that page's keys unasked.
  player
    .play(game, { flags: flags.map(decodeURIComponent), focus: window === parent })
    .catch(giveUp);
}

try {
  startPlayer();
} catch (error) {
  giveUp(error);
}
