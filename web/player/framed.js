// The script of the player in a `GameFrame`, whose parent may look inside the game.

/** @import { ToProber } from "../types" */
import { passPageKeys } from "./page-keys.js";
import { Prober } from "./prober.js";
import { startPlayer } from "./start.js";

startPlayer((player, tellParent) => {
  const prober = new Prober(tellParent, (frame) => player.pauseAt(frame));
  player.prober = prober;
  addEventListener("message", (/** @type {MessageEvent<ToProber>} */ { source, data }) => {
    if (source === parent && data?.inside) prober.receive(data);
  });
  passPageKeys(tellParent);
});
