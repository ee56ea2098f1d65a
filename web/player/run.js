// One run of a game, in a Worker of its own. A game that is stuck never freezes the page.

/** @import { Contents, Ending, FromWorker, GameArea, ToWorker } from "../types" */
import { counted, label, message, pageLanguage } from "../common/words.js";
import { Recording } from "./recording.js";

const SECONDS_TO_BE_STUCK = 5;

/** @type {string | undefined} */
let workerAddress;

/** @param {Contents} contents The worker's script is one of the files that every game gets. */
function startWorker({ files }) {
  const script = files.get("worker.js") ?? "";
  workerAddress ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(workerAddress);
}

export class Run {
  recording = new Recording();
  /** @type {Promise<Ending>} It never settles if the run is stopped. */
  ended;
  /** @type {(ending: Ending) => void} */
  #resolveEnded = () => {};
  #worker;
  #isBusy = true;
  #busySeconds = 0;
  /** It counts ticks, and does not read the clock, so a computer that has slept is not stuck. */
  #stuckTimer = setInterval(() => this.#checkIfStuck(), 1000);

  /**
   * @param {string[]} commandLine The game's name, and its flags.
   * @param {Contents} contents
   * @param {GameArea | undefined} area A run with no window has none.
   * @param {(data: FromWorker) => void} onMessage Gets every message. Answer `ready` with a turn.
   */
  constructor(commandLine, contents, area, onMessage) {
    this.#worker = startWorker(contents);
    this.ended = new Promise((resolve) => {
      this.#resolveEnded = resolve;
    });
    this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      this.#track(data);
      if (data.type === "ended") this.#end(data.ending);
      else onMessage(data);
    };
    this.#worker.onerror = (event) => {
      const advice = message("This browser could not run the game. Try a newer browser.");
      const reason = label("reason: {reason}", { reason: event.message });
      this.#end({ cause: "error", message: `${advice}\n${reason}`, place: "" });
    };
    this.send({ type: "start", commandLine, contents, area, language: pageLanguage() });
  }

  /** @param {ToWorker} data */
  send(data) {
    const transfer = [];
    if (data.type === "turn") {
      this.#isBusy = true;
      if (data.spare) transfer.push(data.spare);
    }
    this.#worker.postMessage(data, transfer);
  }

  stop() {
    clearInterval(this.#stuckTimer);
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }

  /** @param {Omit<Ending, "frame">} ending */
  #end(ending) {
    this.stop();
    this.#resolveEnded({ ...ending, frame: this.recording.frame });
  }

  #checkIfStuck() {
    if (!this.#isBusy) return;
    this.#busySeconds += 1;
    if (this.#busySeconds <= SECONDS_TO_BE_STUCK) return;
    const advice = counted(
      "One frame took more than {count} second. Look for a loop that never ends.",
      "One frame took more than {count} seconds. Look for a loop that never ends.",
      { count: SECONDS_TO_BE_STUCK },
    );
    this.#end({ cause: "stuck", message: advice, place: "" });
  }

  /** @param {FromWorker} data */
  #track(data) {
    switch (data.type) {
      case "replay":
        this.recording.begin(data.header, data.end);
        break;
      case "input":
        this.recording.setInput(data.firstFrame, data.lines);
        break;
      case "drawing":
        this.recording.frame = data.status.frame;
        break;
      case "playing":
        this.recording.frame = data.frame;
        this.#busySeconds = 0;
        break;
      case "ready":
        this.#isBusy = false;
        this.#busySeconds = 0;
        break;
    }
  }
}
