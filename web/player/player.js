// Plays one game after another, and reopens one that fails at the frame before.

/** @import { Contents, Ending, FromPlayer, FromWorker, Game, Opening, Status } from "../types" */
import { Controls } from "./controls.js";
import { Log } from "./log.js";
import { part } from "./page.js";
import { hideReport, showReport } from "./report.js";
import { Run } from "./run.js";
import { Speaker } from "./speaker.js";
import { Stage, toggleFullscreen } from "./stage.js";
import { Store } from "./store.js";
import { merge, textFiles, unpack } from "./unpack.js";

/** A browser stops refreshing a page that is out of sight, but the game must hear that it is. */
const LONGEST_REST_MS = 200;

export class Player {
  /** @type {Status} */
  status = { frame: 0, paused: false, inspector: false };
  controls = new Controls();
  #log = new Log();
  #stage = new Stage(this.controls.send);
  speaker = new Speaker(this.#log.tell);
  /** @type {{game: Game, contents: Contents, opening: Opening} | undefined} */
  #current;
  /** @type {Run | undefined} */
  #run;
  /** @type {ArrayBuffer | undefined} */
  #spare;
  #calls = 0;
  #store;
  #common;
  #announce;

  /**
   * @param {Game["files"]} common Files that every game gets.
   * @param {string | undefined} storeName
   * @param {(news: FromPlayer) => void} announce
   */
  constructor(common, storeName, announce) {
    this.#common = unpack(common);
    this.#store = new Store(storeName, this.#log.tell);
    this.#announce = announce;
  }

  /** @param {Game} game */
  async contentsOf(game) {
    if (this.#current?.game === game) return this.#current.contents;
    return merge(...(await Promise.all([this.#common, unpack(game.files)])));
  }

  /**
   * @param {Game} game
   * @param {Opening} opening
   */
  async play(game, opening) {
    const call = ++this.#calls;
    const contents = await this.contentsOf(game);
    if (call !== this.#calls) return;
    this.#current = { game, contents, opening: { ...opening, resume: false } };
    hideReport();
    this.#log.clear();
    if (opening.focus) this.controls.typing.focus();
    const journal = this.#run?.journal;
    if (!(opening.resume && journal?.hasBegun && journal.frame > 0)) return this.#open(opening);
    const { paused, inspector } = this.status;
    this.#open({ ...opening, replay: journal.replay(), pauseAt: journal.frame });
    if (!inspector) this.controls.tap("tab");
    if (!paused) this.controls.tap("p");
  }

  game() {
    if (!this.#current) throw new Error("No game has been sent yet.");
    return this.#current.game;
  }

  replay() {
    return this.#run?.journal.replay() ?? "";
  }

  restart() {
    if (this.#current) this.play(this.#current.game, { ...this.#current.opening, focus: true });
  }

  /** @param {File} file It takes the place of a picture or sound, if the game allows that. */
  async drop(file) {
    const path = `dropped/${file.name}`;
    const contents = await unpack({ [path]: new Uint8Array(await file.arrayBuffer()) });
    this.#run?.send({ type: "add", contents });
    this.controls.send(`dropped ${path}`);
  }

  /**
   * @param {Opening} opening
   * @param {boolean} isAfterBug The frames up to `pauseAt` have been played before.
   */
  #open({ flags = [], replay, pauseAt, notice }, isAfterBug = false) {
    if (!this.#current) return;
    const { game, contents } = this.#current;
    const words = [game.name, ...flags];
    if (replay !== undefined) words.push("--replay", "replay");
    if (pauseAt !== undefined) words.push("--pause-at", String(pauseAt));
    const files = merge(contents, textFiles({ ...this.#store.files(), replay, notice }));
    this.#run?.stop();
    this.speaker.reset();
    this.controls.begin(game.keys);
    let hasOpened = false;
    const run = new Run(words, files, this.#stage.size, (message) => {
      const isRepeat = isAfterBug && !hasOpened;
      if (isRepeat && (message.type === "printed" || message.type === "told")) return;
      if (message.type !== "ready") return this.#hear(message);
      if (!hasOpened) this.#announce({ type: "opened", detail: this.status });
      hasOpened = true;
      this.#planTurn(run, flags.includes("--uncapped"));
    });
    this.#run = run;
    run.ended.then((ending) => {
      // A game whose `draw` always fails would otherwise be reopened at each earlier frame in turn.
      if (run === this.#run && (hasOpened || !isAfterBug)) this.#end(run, ending);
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
      const [events, size, spare] = [this.controls.take(), this.#stage.size, this.#spare];
      this.#spare = undefined;
      run.send({ type: "turn", events, size, spare });
    };
    const [refresh, timer] = [requestAnimationFrame(turn), setTimeout(turn, LONGEST_REST_MS)];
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
    this.#announce({ type: "ended", detail: ending });
    const isBug = ending.cause === "panic" || ending.cause === "stuck";
    if (!isBug || ending.frame === 0 || !run.journal.hasBegun) {
      showReport(ending, ending.cause === "quit" ? [] : game.caveats);
      if (hadFocus) part("again", HTMLElement).focus({ preventScroll: true });
      return;
    }
    const replay = run.journal.replay();
    showReport(ending, game.caveats, { name: `${game.name}-crash.replay`, text: replay });
    this.#open({ ...opening, replay, pauseAt: ending.frame - 1 }, true);
  }

  /** @param {FromWorker} message */
  #hear(message) {
    switch (message.type) {
      case "printed":
        return this.#log.print(message.text);
      case "told":
        return this.#log.tell(message.text);
      case "title":
        document.title = message.text.slice(0, 200);
        return;
      case "drawing":
        this.status = message.status;
        document.body.classList.toggle("inspecting", message.status.inspector);
        return document.body.classList.toggle("paused", message.status.paused);
      case "picture":
        this.#spare = message.picture.pixels;
        return this.#stage.show(message.picture);
      case "typing":
        return this.controls.typing.set(message.isTyping);
      case "fullscreen":
        return toggleFullscreen();
      case "sound":
        return this.speaker.obey(message.sound);
      case "written": {
        const { path, bytes, appends } = message;
        const text = () => new TextDecoder().decode(bytes);
        if (path.startsWith("data/")) return this.#store.write(path, text(), appends);
        return path === "output" ? this.#log.print(text()) : this.#log.offer(path, [bytes]);
      }
      case "removed":
        return this.#store.write(message.path, undefined);
      default:
        return;
    }
  }
}
