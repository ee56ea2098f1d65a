// One run of a game, in a Worker of its own. A game that is stuck never freezes the page.

/** @import { Contents, Ending, FromWorker, ToWorker } from "../types" */
import { Journal } from "./journal.js";
import { part } from "./page.js";

const SECONDS_TO_BE_STUCK = 5;
const WORKER_ADDRESS = URL.createObjectURL(
  new Blob([part("worker", HTMLScriptElement).text], { type: "text/javascript" }),
);

export class Run {
  journal = new Journal();
  /** @type {Promise<Ending>} It never settles if the run is stopped. */
  ended;
  #worker = new Worker(WORKER_ADDRESS);
  #isBusy = true;
  #idleSeconds = 0;
  #watchdog;

  /**
   * @param {string[]} words The game's name, and its flags.
   * @param {Contents} contents
   * @param {number[]} size
   * @param {(message: FromWorker) => void} hear Gets every message. Answer `ready` with a turn.
   */
  constructor(words, contents, size, hear) {
    /** @type {(ending: Omit<Ending, "frame">) => void} */
    let end;
    this.ended = new Promise((resolve) => {
      end = (ending) => {
        this.stop();
        resolve({ ...ending, frame: this.journal.frame });
      };
    });
    this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      this.#note(data);
      if (data.type === "ended") end(data.ending);
      else hear(data);
    };
    this.#worker.onerror = (event) => {
      const message = `This browser could not run the game (${event.message}). Try a newer browser.`;
      end({ cause: "error", message, place: "" });
    };
    // Ticks are counted, and not the clock, so that a computer that has slept is not stuck.
    this.#watchdog = setInterval(() => {
      if (this.#isBusy && ++this.#idleSeconds > SECONDS_TO_BE_STUCK) {
        const message = `One frame took more than ${SECONDS_TO_BE_STUCK} seconds. Look for a loop that never ends.`;
        end({ cause: "stuck", message, place: "" });
      }
    }, 1000);
    this.send({ type: "start", words, contents, size });
  }

  /** @param {ToWorker} message */
  send(message) {
    if (message.type === "turn") this.#isBusy = true;
    this.#worker.postMessage(
      message,
      message.type === "turn" && message.spare ? [message.spare] : [],
    );
  }

  stop() {
    clearInterval(this.#watchdog);
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }

  /** @param {FromWorker} message */
  #note(message) {
    const { journal } = this;
    if (message.type === "replay") journal.begin(message.header, message.end);
    if (message.type === "input") journal.setInput(message.firstFrame, message.lines);
    if (message.type === "drawing") journal.frame = message.status.frame;
    if (message.type === "playing") journal.frame = message.frame;
    if (message.type === "ready") this.#isBusy = false;
    if (message.type === "playing" || message.type === "ready") this.#idleSeconds = 0;
  }
}
