// Every call that a game can make to its page: the other side of src/platform/web/calls.rs.

/** @import { Contents, Ending, FromWorker, GameArea, Sound } from "../types" */
import { Files } from "./files.js";
import { Memory } from "./memory.js";
import { Rasterizer } from "./rasterize.js";

/** Only the end of a very long text can be read anyway. */
const MOST_LETTERS = 20_000;
/** Far more than the library sends for one frame. It keeps a game from overloading its page. */
const MOST_MESSAGES = 2000;

/** An `Answer` that has no bytes, and the number of no file. */
const NONE = () => -1;
/** Only a teacher's computer answers these, when it checks a game. */
const CALLS_OF_A_CHECK = {
  variable: NONE,
  decoding_error: NONE,
  decode_picture: NONE,
  decoded_rows: NONE,
  encode_png: NONE,
  decode_sound: () => NaN,
  installed_fonts: NONE,
  open_font_file: NONE,
  font_lacks: () => 0,
};

/** For a pupil's game, whose `std` is tools/course/compile/confinement/std_for_wasm.rs.in. */
function standardLibraryCalls() {
  return {
    milliseconds_since_1970: () => Date.now(),
    sleep: (/** @type {number} */ milliseconds) => {
      // A Worker cannot sleep unless its page shares memory with it.
      const end = performance.now() + milliseconds;
      while (performance.now() < end);
    },
  };
}

export class Calls {
  memory = new Memory();
  files = new Files();
  rasterizer = new Rasterizer(this.files);
  /** @type {string[]} */
  commandLine = [];
  /** @type {string[]} */
  events = [];
  /** @type {string[]} Standard input, which only a probed program reads. */
  inputLines = [];
  /** @type {GameArea} */
  area = { size: [1, 1], pixelRatio: 1, coveredCorner: [0, 0], isTouched: false };
  /** @type {ArrayBuffer | undefined} A picture's memory that the page has finished with. */
  spare;
  /** @type {Omit<Ending, "frame"> | undefined} Set when the game itself has said why it ends. */
  ending;
  overflowMessage = "";
  /** The last note. It is held back, since it may turn out to be the reason for an exit. */
  #lastNote = "";
  #hardEdges = false;
  #soundCount = 0;
  #messagesThisFrame = 0;

  /** @param {Contents} contents */
  add(contents) {
    for (const [path, bytes] of contents.files) this.files.byPath.set(path, bytes);
    return this.rasterizer.add(contents);
  }

  /**
   * @param {FromWorker} data
   * @param {Transferable[]} transfer
   */
  post(data, transfer = []) {
    this.#passOnNote();
    const isProgress = ["playing", "ready", "ended"].includes(data.type);
    this.#messagesThisFrame = isProgress ? 0 : this.#messagesThisFrame + 1;
    if (this.#messagesThisFrame <= MOST_MESSAGES) self.postMessage(data, transfer);
  }

  #passOnNote() {
    const text = this.#lastNote;
    this.#lastNote = "";
    if (text) this.post({ type: "note", text });
  }

  /** What the game imports. Each takes numbers: a `Lent` is an address, and a `bool` is 0 or 1. */
  imports() {
    return {
      ...this.#programCalls(),
      ...this.#fileCalls(),
      ...this.#windowCalls(),
      ...this.#mediaCalls(),
      ...standardLibraryCalls(),
      ...CALLS_OF_A_CHECK,
    };
  }

  /** @param {number} lent */
  #text = (lent) => this.memory.text(lent).slice(-MOST_LETTERS);

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #programCalls() {
    const { memory } = this;
    return {
      take_answer: (address, length) => memory.copyAnswer(address, length),
      words: () => memory.answerList(this.commandLine),
      read_line: () => memory.answer(this.inputLines.shift()),
      random_seed: () => Math.random() * 2 ** 31,
      milliseconds: () => performance.now(),
      composed: (text) => memory.answer(memory.text(text).normalize()),
      print: (text) => this.post({ type: "printed", text: this.#text(text) }),
      tell: (text) => {
        this.#passOnNote();
        this.#lastNote = this.#text(text);
      },
      exit: () => {
        this.ending = { cause: "error", message: this.#lastNote, place: "" };
        this.#lastNote = "";
        throw new Error("The game has ended.");
      },
      if_stack_overflows: (text) => {
        this.overflowMessage = this.#text(text);
      },
      panicked: (text, place) => {
        this.ending ??= { cause: "panic", message: this.#text(text), place: this.#text(place) };
      },
      begin_replay: (header, end) =>
        this.post({ type: "replay", header: memory.text(header), end }),
      set_input: (firstFrame, lines) =>
        this.post({ type: "input", firstFrame, lines: memory.text(lines) }),
      will_play: (frame) => this.post({ type: "playing", frame }),
      will_draw: (frame, paused, inspector, first, last, speed, fingerprint) =>
        this.post({
          type: "drawing",
          status: { frame, paused: paused !== 0, inspector: inspector !== 0 },
          timeline: { first, last, speed: this.#text(speed) },
          fingerprint: fingerprint >>> 0,
        }),
      set_tuned: (report) => this.post({ type: "tuned", text: this.#text(report) }),
    };
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #fileCalls() {
    const { memory, files } = this;
    return {
      read_file: (path) => memory.answer(files.read(memory.text(path))),
      names_in: (folder) => memory.answerList(files.namesIn(memory.text(folder))),
      write_file: (name, contents, appends) => {
        const path = this.#text(name);
        const bytes = memory.view(contents).slice();
        // Nothing reads the output back, and a probed program writes it for as long as it lives.
        if (path !== "output") files.write(path, bytes, appends !== 0);
        this.post({ type: "written", path, bytes, appends: appends !== 0 });
      },
      remove_file: (path) => {
        files.byPath.delete(memory.text(path));
        this.post({ type: "removed", path: this.#text(path) });
      },
    };
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #windowCalls() {
    const { memory } = this;
    return {
      open_window: (hardEdges) => {
        this.#hardEdges = hardEdges !== 0;
      },
      window_size: (size) => memory.numbers(size, 2).set(this.area.size),
      pixel_ratio: () => this.area.pixelRatio,
      covered_corner: (size) => memory.numbers(size, 2).set(this.area.coveredCorner),
      is_touched: () => Number(this.area.isTouched),
      set_game_size: (width, height) => this.post({ type: "sized", size: [width, height] }),
      next_event: () => memory.answer(this.events.shift()),
      show: (lent, width, area) => {
        const view = memory.view(lent);
        const place = [...memory.numbers(area, 4)];
        const pixels =
          this.spare?.byteLength === view.length ? this.spare : new ArrayBuffer(view.length);
        new Uint8Array(pixels).set(view);
        const picture = { pixels, width, place, hardEdges: this.#hardEdges };
        this.post({ type: "picture", picture }, [pixels]);
      },
      set_title: (title) => this.post({ type: "title", text: this.#text(title) }),
      set_typing: (isTyping) => this.post({ type: "typing", isTyping: isTyping !== 0 }),
      toggle_fullscreen: () => this.post({ type: "fullscreen" }),
    };
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #mediaCalls() {
    const { memory, rasterizer } = this;
    /** @param {Sound} sound */
    const postSound = (sound) => this.post({ type: "sound", sound });
    return {
      find_picture: (file, address) => {
        const { number, size } = rasterizer.findPicture(memory.view(file));
        memory.numbers(address, 2).set(size);
        return number;
      },
      picture_rows: (number, top, count) =>
        memory.answer(rasterizer.pictureRows(number, top, count)),
      find_font: (file) => rasterizer.findFont(memory.view(file)),
      measure_text: (font, size, text, backward, _script, address) => {
        const measures = rasterizer.measureText(font, size, memory.text(text), backward !== 0);
        memory.numbers(address, measures.length).set(measures);
      },
      draw_text: (width, height, baseline) =>
        memory.answer(rasterizer.drawText(width, height, baseline)),
      load_sound: (file) => {
        postSound({ does: "load", sound: this.#soundCount, bytes: memory.view(file).slice() });
        return this.#soundCount++;
      },
      play_sound: (sound) => postSound({ does: "play", sound }),
      set_music: (sound) => postSound({ does: "loop", sound }),
      set_volumes: (sounds, music) => postSound({ does: "volumes", sounds, music }),
      set_hushed: (isPaused) => postSound({ does: "pause", isPaused: isPaused !== 0 }),
    };
  }
}
