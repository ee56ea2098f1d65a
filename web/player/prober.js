// Keeps a game's probed copy level with the game on show, and puts the parent's questions to it.
// The other side is inside/probe-link.js.

/** @import { Contents, FromPlayer, Shown, Status, Timeline, ToProber } from "../types" */
/** @import { Recording } from "./recording.js" */
import { ProbedRun } from "./probed-run.js";
import { merge, unpack } from "./unpack.js";

const KEEP_UP_MS = 500;

export class Prober {
  /** @type {number | undefined} The parent's number for this game, once it wants news of it. */
  #followed;
  /** @type {Promise<Contents | undefined> | undefined} It holds the probed `game.wasm`. */
  #program;
  /** @type {{commandLine: string[], contents: Contents} | undefined} */
  #game;
  /** @type {{recording: Recording, shown: Shown, lastFrame: number} | undefined} */
  #drawn;
  /** @type {ProbedRun | undefined} */
  #run;
  #history = 0;
  /** @type {number | undefined} */
  #failingFrame;
  #lastNews = "";
  #lastKeptUp = 0;
  #openQuestions = 0;
  /** @type {Promise<unknown>} Each question waits for the one before it. */
  #queue = Promise.resolve();
  #tellParent;
  #pauseAt;

  /**
   * @param {(data: FromPlayer) => void} tellParent
   * @param {(frame: number | undefined) => void} pauseAt Moves the game on show.
   */
  constructor(tellParent, pauseAt) {
    this.#tellParent = tellParent;
    this.#pauseAt = pauseAt;
  }

  /** @param {ToProber} data */
  receive(data) {
    switch (data.inside) {
      case "follow":
        this.#followed = data.gameNumber;
        this.#program = undefined;
        this.#stopRun();
        this.#sendNews();
        break;
      case "program":
        this.#program = unpack({ "game.wasm": data.wasm }).catch(() => undefined);
        break;
      case "pause":
        if (this.#drawn) this.#pauseAt(data.frame);
        break;
      case "ask":
        this.#ask(data.fields).then((text) => {
          this.#tellParent({ type: "inside-answer", detail: { question: data.question, text } });
        });
        break;
    }
  }

  /**
   * @param {string[]} commandLine The game's name, and its flags.
   * @param {Contents} contents
   */
  beginGame(commandLine, contents) {
    this.#game = { commandLine, contents };
    this.#failingFrame = undefined;
  }

  /** The probed program is kept, since the same game may start again. */
  endGame() {
    this.#game = undefined;
    this.noteEnding();
  }

  /** @param {Contents} contents A dropped file, for the probed copy's next start. */
  add(contents) {
    if (this.#game) this.#game.contents = merge(this.#game.contents, contents);
  }

  /** The game on show is over, and is not reopened. */
  noteEnding() {
    this.#drawn = undefined;
    this.#sendNews();
    this.#stopRun();
  }

  /** @param {number} frame */
  noteFailure(frame) {
    this.#failingFrame = frame;
  }

  /** @param {number} firstFrame The input is new from this frame on. */
  noteInput(firstFrame) {
    this.#failingFrame = undefined;
    if (firstFrame <= (this.#drawn?.lastFrame ?? 0)) this.#history += 1;
  }

  /**
   * @param {Recording} recording
   * @param {{status: Status, timeline: Timeline, fingerprint: number}} drawing
   */
  noteDrawing(recording, { status: { frame, paused }, timeline, fingerprint }) {
    if (!this.#game) return;
    const shown = {
      // So the parent hears nothing while the game plays on.
      frame: paused ? frame : Math.min(frame, 1),
      paused,
      history: this.#history,
      fingerprint,
      failingFrame: this.#failingFrame,
    };
    this.#drawn = { recording, shown, lastFrame: timeline.last };
    this.#sendNews();
    if (!paused) this.#keepUp(frame);
  }

  #sendNews() {
    if (this.#followed === undefined) return;
    const detail = { gameNumber: this.#followed, shown: this.#drawn?.shown };
    const news = JSON.stringify(detail);
    if (news !== this.#lastNews) this.#tellParent({ type: "inside-shown", detail });
    this.#lastNews = news;
  }

  /** @param {number} frame */
  #keepUp(frame) {
    const isDue = performance.now() - this.#lastKeptUp >= KEEP_UP_MS;
    // Only a question of the learner's starts it again, so that it cannot fail in a loop.
    if (!this.#program || !isDue || this.#openQuestions > 0 || this.#run?.isOver) return;
    this.#lastKeptUp = performance.now();
    this.#ask(["reach", String(frame)]);
  }

  #stopRun() {
    this.#run?.stop();
    this.#run = undefined;
  }

  /** @param {string[]} fields */
  async #ask(fields) {
    const game = this.#game;
    const program = this.#program;
    this.#openQuestions += 1;
    const answer = this.#queue.then(async () => {
      const wasm = await program;
      const isSameGame = game === this.#game && program === this.#program;
      if (!game || !wasm || !isSameGame || !this.#drawn) return "";
      const { recording } = this.#drawn;
      if (!this.#run || this.#run.isOver) {
        this.#run = new ProbedRun(game.commandLine, merge(game.contents, wasm), recording);
      }
      return this.#run.ask(fields, recording);
    });
    this.#queue = answer;
    const text = await answer;
    this.#openQuestions -= 1;
    return text;
  }
}
