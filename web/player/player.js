// Plays one game after another, and reopens one that fails at the frame before.

/** @import { Bytes, Contents, Ending, FromPlayer, FromWorker, Game, Opening, Status, Timeline } from "../types" */
/** @import { RunData } from "../common/game-data.js" */
/** @import { Prober } from "./prober.js" */
import { message } from "../common/words.js";
import { Controls } from "./controls.js";
import { Display, toggleFullscreen } from "./display.js";
import { Log } from "./log.js";
import { elementById } from "./page.js";
import { PlayBar } from "./play-bar.js";
import { hideReport, inReadingOrder, reportOf, showReport } from "./report.js";
import { Run } from "./run.js";
import { Speaker } from "./speaker.js";
import { Store, tunedValues } from "./store.js";
import { merge, textFiles, unpack } from "./unpack.js";

/** A browser stops refreshing a page that is out of sight, but the game must be told so. */
const LONGEST_WAIT_MS = 200;
const LONGEST_TITLE = 200;

export class Player {
  /** @type {Status} */
  status = { frame: 0, paused: false, inspector: false };
  controls = new Controls();
  #bar = new PlayBar(this.controls);
  #log = new Log();
  #display = new Display(this.controls.send);
  speaker = new Speaker(this.#log.showNote);
  /** @type {{game: Game, contents: Contents, data: RunData, opening: Opening} | undefined} */
  #current;
  /** @type {Run | undefined} */
  #run;
  /** @type {ArrayBuffer | undefined} The last picture's memory, which the Worker can use again. */
  #spare;
  /** A game that is still being unpacked gives way to one that is sent after it. */
  #latestRequest = 0;
  /** What to put in the source, to keep the sliders' values. */
  #tuned = "";
  /** @type {Opening} That of the run on show. */
  #opening = {};
  /** @type {Timeline} */
  #timeline = { first: 0, last: 0, speed: "" };
  /** @type {Map<string, Contents>} The files that were dropped on this game, by their paths. */
  #dropped = new Map();
  /** @type {(() => void) | undefined} Plays the turn that is waiting for the display. */
  #turnNow;
  /** @type {Prober | undefined} A shared page has none. */
  prober;
  #store;
  #common;
  #tellParent;

  /**
   * @param {Game["files"]} common Files that every game gets.
   * @param {Game | null} ownGame The one that the page holds.
   * @param {(data: FromPlayer) => void} tellParent
   */
  constructor(common, ownGame, tellParent) {
    this.#common = unpack(common);
    this.#store = new Store(ownGame, this.#log.showNote, tellParent, () => this.#quit());
    this.#tellParent = tellParent;
  }

  /** From now on, the parent shows what a game prints, and why it stops. */
  sendWordsOut() {
    this.#log.sendOut = this.#tellParent;
    document.body.classList.add("words-outside");
    this.#display.arrange();
  }

  /** @param {Game} game */
  async contentsOf(game) {
    if (this.#current?.game === game) return this.#current.contents;
    const [common, own] = await Promise.all([this.#common, unpack(game.files)]);
    return merge(common, own);
  }

  /**
   * @param {Game} game
   * @param {Opening} opening
   */
  async play(game, opening) {
    this.#latestRequest += 1;
    const request = this.#latestRequest;
    this.prober?.endGame();
    const [contents, data] = await Promise.all([this.contentsOf(game), this.#store.open(game)]);
    if (request !== this.#latestRequest) return;
    this.#current = { game, contents, data, opening: { ...opening, resume: false } };
    hideReport();
    this.#log.clear();
    this.#tuned = "";
    this.#dropped.clear();
    this.prober?.beginGame(
      [game.name, ...(opening.flags ?? [])],
      merge(contents, textFiles(data.files)),
    );
    if (opening.failingFrame) this.prober?.noteFailure(opening.failingFrame);
    if (opening.focus) this.controls.typing.focus();
    const recording = this.#run?.recording;
    if (opening.resume && recording?.hasBegun && recording.frame > 0) {
      this.#resume(opening, recording);
    } else {
      this.#open(opening);
    }
  }

  /**
   * @param {Opening} opening
   * @param {Run["recording"]} recording
   */
  #resume(opening, recording) {
    const { paused, inspector } = this.status;
    this.#open({ ...opening, replay: recording.replay(), pauseAt: recording.frame });
    // A game that is opened at a frame is paused, and shows the inspector.
    if (!inspector) this.controls.tap("tab");
    if (!paused) this.controls.tap("p");
  }

  /** @param {number} frame One that has been played, or the next. */
  pauseAt(frame = this.status.frame) {
    const { first, last } = this.#timeline;
    if (frame < first && this.#run) {
      const { inspector } = this.status;
      const replay = this.#run.recording.replay(last);
      this.#open({ ...this.#opening, replay, pauseAt: frame }, true);
      if (!inspector) this.controls.tap("tab");
      return;
    }
    this.controls.send(`seek ${Math.min(frame, last)}`);
    if (frame > last) this.controls.tap("period");
    // The next turn comes late in a frame that is out of sight.
    this.#turnNow?.();
  }

  game() {
    if (!this.#current) throw new Error("No game has been sent yet.");
    return this.#current.game;
  }

  replay() {
    return this.#run?.recording.replay() ?? "";
  }

  /** From frame 0, with the same flags, and with no replay or notice. */
  restart() {
    if (!this.#current) return;
    const { game, opening } = this.#current;
    this.#tellParent({ type: "restarted" });
    this.play(game, { flags: opening.flags ?? [], focus: true });
  }

  /** It does not wait for the next turn, which comes late in a frame that is out of sight. */
  async #quit() {
    this.#run?.send({ type: "turn", events: ["quit"], area: this.#display.area });
    await this.#run?.ended;
  }

  /** @param {File} file It takes the place of a picture or sound, if the game allows that. */
  async drop(file) {
    const path = `dropped/${file.name}`;
    const contents = await unpack({ [path]: new Uint8Array(await file.arrayBuffer()) });
    this.#dropped.delete(path);
    this.#dropped.set(path, contents);
    this.prober?.add(contents);
    this.#sendDropped(path, contents);
  }

  /**
   * @param {string} path
   * @param {Contents} contents
   */
  #sendDropped(path, contents) {
    this.#run?.send({ type: "add", contents });
    this.controls.send(`dropped ${path}`);
  }

  /**
   * @param {Opening} opening
   * @param {boolean} isReopening The frames up to `pauseAt` have been played before.
   */
  #open(opening, isReopening = false) {
    if (!this.#current) return;
    this.#opening = opening;
    const { flags = [], replay, pauseAt, notice } = opening;
    const { game, contents, data: stored } = this.#current;
    const commandLine = [game.name, ...flags];
    if (replay !== undefined) commandLine.push("--replay", "replay");
    if (pauseAt !== undefined) commandLine.push("--pause-at", String(pauseAt));
    const files = merge(contents, textFiles({ ...stored.files, replay, notice }));
    this.#run?.stop();
    this.speaker.reset();
    this.controls.begin(game);
    const isLive = replay === undefined && !flags.includes("--replay");
    if (isLive) for (const line of tunedValues(stored)) this.controls.send(`tuned ${line}`);
    let hasOpened = false;
    const run = new Run(commandLine, files, this.#display.area, (data) => {
      const isRepeat = isReopening && !hasOpened;
      if (isRepeat && (data.type === "printed" || data.type === "note")) return;
      if (isLive && data.type === "input") this.#store.keepTuning(stored, data.lines);
      if (hasOpened && data.type === "input") this.prober?.noteInput(data.firstFrame);
      if (data.type === "drawing") this.prober?.noteDrawing(run.recording, data);
      if (data.type !== "ready") {
        this.#handle(data);
        return;
      }
      if (!hasOpened) this.#tellParent({ type: "opened", detail: this.status });
      hasOpened = true;
      this.#planTurn(run, flags.includes("--uncapped"));
    });
    this.#run = run;
    for (const [path, dropped] of this.#dropped) this.#sendDropped(path, dropped);
    run.ended.then((ending) => {
      // A game whose `draw` always fails would otherwise be reopened at each earlier frame in turn.
      if (run !== this.#run) return;
      if (hasOpened || !isReopening) this.#end(run, ending);
      else this.prober?.noteEnding();
    });
  }

  /**
   * @param {Run} run
   * @param {boolean} isUncapped
   */
  #planTurn(run, isUncapped) {
    const turn = () => {
      cancelAnimationFrame(refresh);
      clearTimeout(timer);
      if (run !== this.#run) return;
      this.#turnNow = undefined;
      const events = this.controls.take();
      run.send({ type: "turn", events, area: this.#display.area, spare: this.#spare });
      this.#spare = undefined;
    };
    const refresh = requestAnimationFrame(turn);
    const timer = setTimeout(turn, LONGEST_WAIT_MS);
    this.#turnNow = turn;
    if (isUncapped) turn();
  }

  /**
   * @param {Run} run
   * @param {Ending} ending
   */
  #end(run, ending) {
    if (!this.#current) return;
    const { game, opening } = this.#current;
    const hadFocus = this.controls.hasFocus();
    this.speaker.reset();
    this.controls.typing.set(false);
    this.#tellParent({ type: "replay", detail: run.recording.replay() });
    this.#tellParent({ type: "ended", detail: ending });
    const isBug = ending.cause === "panic" || ending.cause === "stuck";
    const { sendOut } = this.#log;
    if (ending.cause !== "quit")
      sendOut?.({ type: "report", detail: reportOf(ending, game.caveats) });
    if (!isBug || ending.frame === 0 || !run.recording.hasBegun) {
      this.prober?.noteEnding();
      if (this.#tuned && !sendOut) this.#log.showNote(this.#tuned);
      if (ending.frame === 0 && ending.cause !== "quit") this.#clearLastGame();
      showReport(ending, ending.cause === "quit" ? [] : game.caveats);
      if (hadFocus) elementById("again", HTMLElement).focus({ preventScroll: true });
      return;
    }
    const replay = run.recording.replay();
    const name = `${game.name}-crash.replay`;
    const reopening = { ...opening, replay, pauseAt: ending.frame - 1 };
    if (sendOut) {
      this.#log.offerDownload(name, [replay]);
      const words = message("The game stops in the next frame.");
      reopening.notice = `frame ${reopening.pauseAt}\n${words}`;
    } else {
      showReport(ending, game.caveats, { name, text: replay });
    }
    this.prober?.noteFailure(ending.frame);
    this.#open(reopening, true);
  }

  /** The picture and the timeline may still be those of the game before. */
  #clearLastGame() {
    this.#display.clear();
    this.status = { ...this.status, frame: 0 };
    this.#timeline = { ...this.#timeline, first: 0, last: 0 };
    this.#bar.show(this.status, this.#timeline);
  }

  /** @param {FromWorker} data */
  #handle(data) {
    switch (data.type) {
      case "printed":
        this.#log.print(data.text);
        break;
      case "note":
        this.#log.showNote(inReadingOrder(data.text));
        break;
      case "title":
        document.title = data.text.slice(0, LONGEST_TITLE);
        break;
      case "drawing":
        this.status = data.status;
        this.#timeline = data.timeline;
        this.#bar.show(data.status, data.timeline);
        break;
      case "sized":
        this.#display.setGameSize(data.size);
        break;
      case "tuned":
        this.#tuned = data.text;
        this.#tellParent({ type: "tuned", detail: data.text });
        break;
      case "picture":
        this.#spare = data.picture.pixels;
        this.#display.show(data.picture);
        break;
      case "typing":
        this.controls.typing.set(data.isTyping);
        break;
      case "fullscreen":
        toggleFullscreen();
        break;
      case "sound":
        this.speaker.handle(data.sound);
        break;
      case "written":
        this.#keepFile(data);
        break;
      case "removed":
        this.#current?.data.write(data.path, null);
        break;
    }
  }

  /** @param {{path: string, bytes: Bytes, appends: boolean}} file */
  #keepFile({ path, bytes, appends }) {
    if (path.startsWith("data/"))
      this.#current?.data.write(path, new TextDecoder().decode(bytes), appends);
    else if (path === "output") this.#log.print(new TextDecoder().decode(bytes));
    else this.#log.offerDownload(path, [bytes]);
  }
}
