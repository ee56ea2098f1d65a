// What the three parts say to each other: a page that embeds a game (embed/), the player in its
// frame (player/), and the Worker in which the game runs (worker/).

import type { Language } from "./common/words.js";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A game, as tools/course/web/pack.rs writes it. */
export interface Game {
  name: string;
  /** The keys that its source names, as a replay spells them. They become a phone's buttons. */
  keys: string[];
  /** It asks where the mouse is, so a phone is told to drag. */
  readsPointer: boolean;
  /** What it uses that a browser lacks, in words for the player. */
  caveats: string[];
  /** A shared page has it, unless the game is the course's. It keeps two people's saves apart. */
  maker?: string | null;
  /** A shared page plays with these, unless its address has flags. */
  flags?: string[];
  /** `game.wasm`, `assets/…` and `built-in/…`. A string is zlib in base 85. */
  files: Record<string, string | Bytes>;
}

/** How to open a game. With nothing set, a person plays it from frame 0. */
export interface Opening {
  /** As on the command line: `["--seed", "7"]`. */
  flags?: string[];
  /** The text of a replay. */
  replay?: string;
  /** Open paused at this frame, with the inspector. */
  pauseAt?: number;
  /**
   * Text for a banner. If its first line is `frame N`, it shows only at that frame. With
   * `frame N value NAME`, the inspector marks that value too.
   */
  notice?: string;
  /** The replay is known to panic or get stuck in this frame. */
  failingFrame?: number;
  /** Carry on from the last game: the same input, frame, pause and inspector. */
  resume?: boolean;
  /** Take the keyboard at once. Otherwise the game waits for a click. */
  focus?: boolean;
}

export interface Status {
  frame: number;
  paused: boolean;
  inspector: boolean;
}

export interface Timeline {
  /** The frames at its two ends. */
  first: number;
  last: number;
  /** Such as "1/2×". */
  speed: string;
}

/** The part of the player's page that the library draws on. */
export interface GameArea {
  /** In the display's pixels. */
  size: number[];
  pixelRatio: number;
  /** The width and height, in the page's pixels, that the controls cover at the bottom right. */
  coveredCorner: number[];
  isTouched: boolean;
}

/** Why a game has stopped, in words. */
export interface Report {
  headline: string;
  facts: string;
}

export interface Ending {
  cause: "quit" | "error" | "panic" | "stuck";
  frame: number;
  message: string;
  /** `FILE:LINE:COLUMN` of a panic. */
  place: string;
}

/** `window.arcade` in the player's page. */
export interface Arcade {
  readonly status: Status;
  /** Starts the game again. */
  play(opening?: Opening): Promise<void>;
  /** A replay of what has been played so far. */
  replay(): string;
  /** What `--headless --trace -` prints for this replay. It fails with the game's own message. */
  trace(replay: string, flags?: string[]): Promise<string>;
}

export interface Picture {
  /** Red, green, blue and alpha. */
  pixels: ArrayBuffer;
  width: number;
  /** Left, top, width and height, in the display's pixels. */
  place: number[];
  hardEdges: boolean;
}

export type Sound =
  | { does: "load"; sound: number; bytes: Bytes }
  /** To loop sound -1 is to stop the music. */
  | { does: "play" | "loop"; sound: number }
  | { does: "volumes"; sounds: number; music: number }
  | { does: "pause"; isPaused: boolean };

export interface Contents {
  files: Map<string, Bytes>;
  /** Those of the files that the browser could decode. */
  pictures: Map<string, ImageBitmap>;
}

export type ToWorker =
  | {
      type: "start";
      commandLine: string[];
      contents: Contents;
      area: GameArea | undefined;
      language: Language | undefined;
    }
  | { type: "add"; contents: Contents }
  | { type: "turn"; events: string[]; area?: GameArea; spare?: ArrayBuffer | undefined }
  /** A line of standard input, for the next turn. */
  | { type: "line"; line: string };

export type FromWorker =
  | { type: "printed" | "note" | "title" | "tuned"; text: string }
  | { type: "replay"; header: string; end: number }
  | { type: "input"; firstFrame: number; lines: string }
  | { type: "playing"; frame: number }
  | { type: "drawing"; status: Status; timeline: Timeline; fingerprint: number }
  | { type: "sized"; size: number[] }
  | { type: "picture"; picture: Picture }
  | { type: "typing"; isTyping: boolean }
  | { type: "fullscreen" }
  | { type: "sound"; sound: Sound }
  | { type: "written"; path: string; bytes: Bytes; appends: boolean }
  | { type: "removed"; path: string }
  | { type: "ready" }
  | { type: "ended"; ending: Omit<Ending, "frame"> };

export interface ToPlayer {
  game: Game;
  opening: Opening;
  /** The page around the frame shows the game's words, so they take no room from the game. */
  wordsOutside: boolean;
}

/** Saves and high scores: the texts of a game's folder `data`, by their paths. */
export type DataFiles = Record<string, string>;

export interface DataChange {
  path: string;
  /** With none, the file is removed. */
  text: string | null;
  appends: boolean;
  /** The text that it may replace. */
  base: string | null;
}

/** Keeps the `DataFiles` of one game. Neither call fails. */
export interface Keeper {
  read(): Promise<DataFiles>;
  write(change: DataChange, showNote: (note: string) => void): void;
}

/** From embed/frame-store.js to player/store.js. */
export type ToStore =
  | { store: "offer"; keepsTuning: boolean }
  | { store: "files"; run: number; files: DataFiles }
  | { store: "note"; text: string }
  | { store: "close" };

type FromStore =
  | { type: "store-listening" | "store-closed"; detail?: never }
  | { type: "store-read"; detail: { game: string; run: number } }
  | { type: "store-write"; detail: Omit<DataChange, "base"> };

/** The game on show, as inside/inside.js knows it. While it plays, `frame` is only 0 or not. */
export interface Shown {
  frame: number;
  paused: boolean;
  /** It changes when a frame that has been played gets other input. */
  history: number;
  /** Of the watched values, while it is paused. */
  fingerprint: number;
  /** The frame in which it panicked or got stuck. */
  failingFrame: number | undefined;
}

/** From inside/probe-link.js to player/prober.js. */
export type ToProber =
  /** The number comes back with each `inside-shown`. */
  | { inside: "follow"; gameNumber: number }
  | { inside: "program"; wasm: string | Bytes }
  | { inside: "pause"; frame: number | undefined }
  | { inside: "ask"; question: number; fields: string[] };

/** To player/page-keys.js. While it is true, PageUp and PageDown come back as `page-key`. */
export interface PageKeysWish {
  passesPageKeys: boolean;
}

/** To player/language.js, before the first game. A frame that gets none is English. */
export interface LanguageWish {
  language: Language;
}

type FromProber =
  | { type: "inside-shown"; detail: { gameNumber: number; shown: Shown | undefined } }
  | { type: "inside-answer"; detail: { question: number; text: string } };

export type FromPlayer =
  | FromStore
  | FromProber
  | { type: "listening" }
  /** The first picture is on show. */
  | { type: "opened"; detail: Status }
  /** It answers `{ wants: "replay" }`, and comes unasked just before `ended`. */
  | { type: "replay"; detail: string }
  | { type: "ended"; detail: Ending }
  | { type: "page-key"; detail: string }
  /** The player has started the game afresh. */
  | { type: "restarted"; detail?: never }
  /** What to put in the source, to keep the sliders' values. Empty if none is moved. */
  | { type: "tuned"; detail: string }
  // The rest come only with `wordsOutside`.
  /** A new run begins, so all words of the last one are old. */
  | { type: "cleared"; detail?: never }
  /** The last lines that the game has printed, and the library's notes. */
  | { type: "printed"; detail: string }
  | { type: "report"; detail: Report }
  /** A file that the player may save, such as a GIF. */
  | { type: "download"; detail: { name: string; contents: BlobPart[] } };

/** The games of the lessons, as tools/course/book/catalogue.rs writes them. */
export interface Catalogue {
  /** The game in each picture, by the picture's file name. */
  pictures: Record<string, string>;
  /** For the front page. Addresses are from the top of the book. */
  arcade: { picture: string; title: string; page: string }[];
  /** The games that open paused, each with its lesson's title. */
  predictions: { title: string; frame: number; action: Action }[];
}

/** A source file with its colours. */
export interface Listing {
  /** From the work folder: `src/bin/keep.rs`. */
  path: string;
  /** Together they are its text. Each has the CSS class of its colour, or an empty one. */
  pieces: [text: string, className: string][];
  /** The line of the game's own `fn update`, if that is in this file. */
  updateLine: number | null;
}

/** The code of a finished game, as tools/course/book/finished_code.rs writes it. */
export interface PackedCode {
  /** Its probed build, if one could be made. */
  wasm: string | null;
  files: Listing[];
}

/** What a lesson's command does, as tools/course/book/commands/action.rs writes it. */
export interface Action {
  does:
    | "start"
    | "play"
    | "playFinished"
    | "check"
    | "hint"
    | "solution"
    | "reset"
    | "test"
    | "shake"
    | "new"
    | "share";
  /** Of an exercise or a game. It is empty if the command names none. */
  name: string;
  /** What `new` makes a copy of, or else empty. */
  from: string;
  /** The words after the name. */
  flags: string[];
  /** Those of the files that the flags name which the reader must make. */
  ownFiles: string[];
  /** A finished game opens with its code beside it. Any other waits for "Show the code". */
  showsCode?: boolean;
}
