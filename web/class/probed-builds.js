// Fetches the probed copy of a pupil's game from the server.

/** @import { Probed } from "../inside/types" */
/** @import { Server } from "./api.js" */
/** @import { GamePane } from "./game-pane.js" */
/** @import { GameCode } from "./types" */

export class ProbedBuilds {
  /** @type {{version: string, probed: Probed} | undefined} A check often runs the same text again. */
  #last;
  #server;
  #pane;

  /**
   * @param {Server} server
   * @param {GamePane} pane
   */
  constructor(server, pane) {
    this.#server = server;
    this.#pane = pane;
  }

  /**
   * @param {string} name
   * @param {string} version From the reply to its Run.
   */
  codeOf(name, version) {
    /** @type {GameCode} */
    const code = { isOwn: true, load: () => this.#fetch(name, version, code) };
    return code;
  }

  /**
   * @param {string} name
   * @param {string} version
   * @param {GameCode} code
   */
  async #fetch(name, version, code) {
    if (this.#last?.version === version) return this.#last.probed;
    while (this.#pane.code === code) {
      const game = this.#pane.inside.phase === "playing" ? "playing" : "paused";
      const reply = await this.#server.call("probed", { name, version, game });
      if (reply.state === "waiting") continue;
      code.isOutdated = reply.state === "outdated";
      const wasm = reply.attached?.["probed.wasm"];
      if (reply.state !== "built" || !wasm) return null;
      const sources = Object.fromEntries(reply.sources.map(({ path, text }) => [path, text]));
      this.#last = { version, probed: { wasm, sources } };
      return this.#last.probed;
    }
    return null;
  }
}
