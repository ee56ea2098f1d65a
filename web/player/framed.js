// The script of the player in a `GameFrame`, whose parent may look inside the game.

/** @import { LanguageWish, ToProber } from "../types" */
import { usePlayerLanguage } from "./language.js";
import { passPageKeys } from "./page-keys.js";
import { Prober } from "./prober.js";
import { startPlayer } from "./start.js";

startPlayer((player, tellParent) => {
  const prober = new Prober(tellParent, (frame) => player.pauseAt(frame));
  player.prober = prober;
  addEventListener("message", (/** @type {MessageEvent<ToProber>} */ { source, data }) => {
    if (source === parent && data?.inside) prober.receive(data);
  });
  addEventListener("message", (/** @type {MessageEvent<LanguageWish>} */ { source, data }) => {
    if (source === parent && data?.language) usePlayerLanguage(data.language);
  });
  passPageKeys(tellParent);
});
