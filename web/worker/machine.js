// All that a game can do to the world: the other side of src/platform/web/calls.rs.

/** @import { Contents, Ending, FromWorker, Sound } from "../types" */
import { Disk } from "./disk.js";
import { Easel } from "./easel.js";
import { Memory } from "./memory.js";

/** Only the end of a flood of printing can be read anyway. */
const MOST_LETTERS = 20_000;
/** Far more than the library sends for one frame. It keeps a game from drowning its page. */
const MOST_MESSAGES = 2000;

export class Machine {
  memory = new Memory();
  disk = new Disk();
  easel = new Easel(this.disk);
  /** @type {string[]} */
  words = [];
  /** @type {string[]} */
  events = [];
  size = [1, 1];
  /** @type {ArrayBuffer | undefined} A picture's memory that the page has finished with. */
  spare;
  /** @type {Omit<Ending, "frame"> | undefined} Set when the game itself has said why it ends. */
  ending;
  overflowMessage = "";
  /** The last note. It is held back, since it may turn out to be the reason for an exit. */
  #told = "";
  #hardEdges = false;
  #sounds = 0;
  #messages = 0;

  /** @param {Contents} contents */
  add(contents) {
    for (const [path, bytes] of contents.files) this.disk.files.set(path, bytes);
    return this.easel.add(contents);
  }

  /**
   * @param {FromWorker} message
   * @param {Transferable[]} transfer
   */
  post(message, transfer = []) {
    this.#passOnNote();
    const isProgress = ["playing", "ready", "ended"].includes(message.type);
    this.#messages = isProgress ? 0 : this.#messages + 1;
    if (this.#messages <= MOST_MESSAGES) self.postMessage(message, transfer);
  }

  #passOnNote() {
    const text = this.#told;
    this.#told = "";
    if (text) this.post({ type: "told", text });
  }

  /** Each takes numbers: a `Lent` is an address, and a `bool` is 0 or 1. */
  calls() {
    return { ...this.#program(), ...this.#files(), ...this.#window(), ...this.#media() };
  }

  /** @param {number} lent */
  #text = (lent) => this.memory.text(lent).slice(-MOST_LETTERS);

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #program() {
    const { memory } = this;
    return {
      take_answer: (address, length) => memory.copyAnswer(address, length),
      words: () => memory.answerList(this.words),
      random_seed: () => Math.random() * 2 ** 31,
      milliseconds: () => performance.now(),
      composed: (text) => memory.answer(memory.text(text).normalize()),
      print: (text) => this.post({ type: "printed", text: this.#text(text) }),
      tell: (message) => {
        this.#passOnNote();
        this.#told = this.#text(message);
      },
      exit: () => {
        this.ending = { cause: "error", message: this.#told, place: "" };
        this.#told = "";
        throw new Error("The game has ended.");
      },
      if_stack_overflows: (message) => {
        this.overflowMessage = this.#text(message);
      },
      panicked: (message, place) => {
        this.ending ??= { cause: "panic", message: this.#text(message), place: this.#text(place) };
      },
      begin_replay: (header, end) =>
        this.post({ type: "replay", header: memory.text(header), end }),
      set_input: (firstFrame, lines) =>
        this.post({ type: "input", firstFrame, lines: memory.text(lines) }),
      will_play: (frame) => this.post({ type: "playing", frame }),
      will_draw: (frame, paused, inspector) =>
        this.post({ type: "drawing", status: { frame, paused: !!paused, inspector: !!inspector } }),
    };
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #files() {
    const { memory, disk } = this;
    return {
      read_file: (path) => memory.answer(disk.read(memory.text(path))),
      names_in: (folder) => memory.answerList(disk.namesIn(memory.text(folder))),
      write_file: (name, contents, appends) => {
        const [path, bytes] = [this.#text(name), memory.view(contents).slice()];
        disk.write(path, bytes, !!appends);
        this.post({ type: "written", path, bytes, appends: !!appends });
      },
      remove_file: (path) => {
        disk.files.delete(memory.text(path));
        this.post({ type: "removed", path: this.#text(path) });
      },
    };
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #window() {
    const { memory } = this;
    return {
      open_window: (hardEdges) => {
        this.#hardEdges = !!hardEdges;
      },
      window_size: (size) => memory.numbers(size, 2).set(this.size),
      next_event: () => memory.answer(this.events.shift()),
      show: (lent, width, area) => {
        const [view, place] = [memory.view(lent), [...memory.numbers(area, 4)]];
        const pixels =
          this.spare?.byteLength === view.length ? this.spare : new ArrayBuffer(view.length);
        new Uint8Array(pixels).set(view);
        const picture = { pixels, width, place, hardEdges: this.#hardEdges };
        this.post({ type: "picture", picture }, [pixels]);
      },
      set_title: (title) => this.post({ type: "title", text: this.#text(title) }),
      set_typing: (isTyping) => this.post({ type: "typing", isTyping: !!isTyping }),
      toggle_fullscreen: () => this.post({ type: "fullscreen" }),
    };
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #media() {
    const { memory, easel } = this;
    /** @param {Sound} sound */
    const speak = (sound) => this.post({ type: "sound", sound });
    return {
      find_picture: (file, address) => {
        const { number, size } = easel.findPicture(memory.view(file));
        memory.numbers(address, 2).set(size);
        return number;
      },
      picture_rows: (number, top, count) => memory.answer(easel.pictureRows(number, top, count)),
      find_font: (file) => easel.findFont(memory.view(file)),
      measure_text: (font, size, text, backward, measures) =>
        memory
          .numbers(measures, 5)
          .set(easel.measureText(font, size, memory.text(text), !!backward)),
      draw_text: (width, height, baseline) =>
        memory.answer(easel.drawText(width, height, baseline)),
      load_sound: (file) => {
        speak({ does: "load", sound: this.#sounds, bytes: memory.view(file).slice() });
        return this.#sounds++;
      },
      play_sound: (sound) => speak({ does: "play", sound }),
      set_music: (sound) => speak({ does: "loop", sound }),
      set_volumes: (sounds, music) => speak({ does: "volumes", sounds, music }),
      set_hushed: (isHushed) => speak({ does: "hush", isHushed: !!isHushed }),
    };
  }
}
