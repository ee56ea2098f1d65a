// What the pupil's page and the teacher's board ask of tools/course/server, and what it answers.

import type { Probed } from "../inside/types";
import type { Bytes, DataFiles, Game } from "../types";

export interface Lesson {
  title: string;
  page: string;
  exercises: { id: string; title: string }[];
}

export interface Standing {
  id: string;
  name: string;
  ownCode: string;
  current: string | null;
  passed: string[];
  /** These passed before the teacher changed them, and do not pass now. */
  outdatedPasses: string[];
  today: string[];
  /** It changes whenever the exercises do. */
  courseVersion: string;
  hidesSolutions: boolean;
  games: string[];
  assets: string[];
  /** The code of the language that their page should be in. */
  language: string;
  hasChosenLanguage: boolean;
}

/** `/languages.json` lists these. The words of each are in that language. */
export interface ListedLanguage {
  code: string;
  /** As in HTML's lang. */
  tag: string;
  name: string;
  offer: string;
  decline: string;
}

export interface SourceFile {
  /** From the work folder. */
  path: string;
  text: string;
  version: string;
}

export interface Program {
  name: string;
  files: SourceFile[];
  /** The comment at its top is not the task that the exercise has now. */
  hasOldTask: boolean;
  /** Why it cannot be played in a browser. */
  caveat: string | null;
  exercise?: {
    title: string;
    task: Part[];
    hints: Part[][];
  };
}

/** A game or a file in `backups`. */
export interface Deleted {
  place: string;
  name: string;
  /** `replaced` is an asset whose name another has now. */
  kind: "game" | "file" | "replaced";
  /** In words, such as `2 kB`. */
  size: string;
}

/** The new path of each file that has moved, by its old path. */
export type Moved = Record<string, string>;

export interface MyFiles {
  games: string[];
  /** The paths of the program's files which can be renamed and deleted. */
  modules: string[];
  /** From the folder `assets`. */
  assets: string[];
  /** The paths of the assets that have a tab in the editor. */
  texts: string[];
  /** A new text file can be a copy of one of these. */
  courseTexts: string[];
  /** Each group of assets of one kind whose names differ only in their endings. */
  namesakes: string[][];
  /** By each map that uses any, the assets that it uses. */
  used: Record<string, string[]>;
  /** By each map that lacks any, the names of the files that it lacks. */
  missing: Record<string, string[]>;
  /** By their paths from the work folder. */
  replays: string[];
  deleted: Deleted[];
}

/** A piece of a task or a hint: some text, or the button for a command. */
export type Part = string | { words: string; action: import("../types").Action };

export interface Problem {
  isError: boolean;
  /** Short, for the editor. */
  message: string;
  /** The same without the tip. Only the server gives it. */
  remark?: string;
  /** As the terminal gives it, but without the tip. */
  words: string;
  tip?: Tip | null;
  place?: Place | null;
}

export interface Tip {
  words: string;
  rust: string;
  /** The tip of a panic changes no line, and has neither. */
  fixHeading?: string;
  fixed?: string;
}

export interface Place {
  path: string;
  line: number;
  /** In letters, from 1. */
  column: number;
  length: number;
}

export interface Verdict {
  passed: boolean;
  /** How the game that was played differs from theirs. Here and in `advice`, an indented line is code. */
  setting: string;
  title: string;
  rows: { label: string; words: string }[];
  /** For a panic. */
  tip: Tip | null;
  /** Of a panic in their own files. */
  place: Place | null;
  advice: string;
  moment: { frame: number; replay: string; value: string | null } | null;
}

export interface Outcome {
  problems: Problem[];
  /** Its files are the reply's. */
  game?: Game;
  verdict?: Verdict;
  explanation?: string | null;
}

/** How to look inside the game on show. */
export interface GameCode {
  /** It is made from the program in the editor. Otherwise it is a finished game of the lessons. */
  isOwn: boolean;
  load: () => Promise<Probed | null>;
  /** The server no longer has the text that it was built from. */
  isOutdated?: boolean;
}

export interface TestRow {
  name: string;
  state: "passed" | "failed" | "ignored" | "outOfTime";
  /** Why it failed, in our words. */
  reason: string;
  /** What its panic said. */
  said: string;
  tip: Tip | null;
  place: Place | null;
}

export interface ShakeReport {
  seed: string;
  /** Those that went to the game. */
  flags: string[];
  games: number;
  /** The time ran out before the planned games were played. */
  isCutShort: boolean;
  summary: string;
  bug: ShakeBug | null;
}

export interface ShakeBug {
  verdict: Verdict;
  place: Place | null;
  aboutInput: string;
  events: string;
  /** There are too many events to read at once. */
  isLong: boolean;
  warning: string;
  replay: string;
  pauseAt: number | null;
  /** The failure comes in the frame after `pauseAt`. */
  isJustBefore: boolean;
  /** Where the replay is saved. It is null if the pupil's folder is full. */
  file: string | null;
}

export interface OwnFlag {
  name: string;
  /** The function of `Flag` that made it. */
  kind: string;
  words: string;
}

export interface Row {
  id: string;
  name: string;
  /** The name of their program. It is empty until they open one. */
  doing: string;
  /** Seconds since their page last called. */
  silence: number | null;
  passed: string[];
  hints: number;
  sawSolution: boolean;
  /** On the program that they have open, or else on the one that failed last. */
  trouble: Trouble | null;
  otherTroubles: Trouble[];
}

/** Failures in a row, on one program. Its words may be a pupil's. */
export interface Trouble {
  program: string;
  seconds: number;
  count: number;
  /** They have left the program, and passed another. */
  hasMovedOn: boolean;
  line: number | null;
  /** The same for all who made the same mistake. */
  cause: string;
  message: string;
  nameless: { cause: string; message: string };
}

export interface Line {
  path: string;
  /** From 1. */
  number: number;
}

export interface ListedProgram {
  name: string;
  state: "passed" | "outdated" | "notYet" | "notChecked" | "onlyOpened" | "ownGame";
}

export interface Look extends Outcome {
  files: SourceFile[];
  /** With names hidden: the files as they really are, in the same order. */
  realFiles: SourceFile[] | null;
  /** The line that matters. */
  line: Line | null;
  /** How their last Run stopped in their own browser. */
  stop: string | null;
  /** It is null unless the answer that passed differs from their newest text. */
  earlierPass: { isShown: boolean; counts: boolean } | null;
}

/** Which text of a program: as it is now, or as it was when it passed. */
export type WhichText = "newest" | "passed";

export interface Comment {
  id: string;
  program: string;
  /** The program's. */
  title: string;
  text: string;
  /** As the teacher saw it, without its indent. */
  line: (Line & { text: string }) | null;
  /** That line in the saved text, if it is still there and its program was asked about. */
  now: (Line & { text: string }) | null;
}

/** The body of `teacher/comment`, as JSON. `source` is the whole file. */
export interface WrittenComment {
  id: string;
  text: string;
  line?: (Line & { source: string }) | undefined;
}

export interface Address {
  url: string;
  /** An SVG file's text. It leads to the join page, with the class code filled in. */
  qrCode: string | null;
}

export interface OwnExercise {
  /** Its name in the class's folder `exercises`. */
  file: string;
  /** It is null if pupils have never had it, and so is `title`. */
  id: string | null;
  title: string | null;
  state: "inUse" | "olderInUse" | "notInUse" | "missing" | "removed";
  problem: string | null;
}

export interface Seating {
  /** What the server found wrong at its start. `pupils` has the IDs of those whom it is about. */
  notices: { words: string; pupils: string[] }[];
  /** The IDs of the seats that a name alone can still open, and of those that one has opened. */
  comingBack: { secondsLeft: number; waiting: string[]; claimed: string[] };
  removed: { place: string; name: string; passes: number }[];
}

export interface Board {
  code: string;
  seating: Seating;
  /** The likeliest comes first. */
  addresses: Address[];
  /** Why pupils may not be able to connect. */
  addressWarning: string | null;
  today: string[];
  courseVersion: string;
  ownExercises: OwnExercise[];
  /** The name of the file that is being proved. */
  proving: string | null;
  hidesSolutions: boolean;
  isClosed: boolean;
  /** The code of the language of those who have not chosen one. */
  language: string;
  pupils: Row[];
}

/** Which text stays, if a file was changed in two places. It is empty until the pupil has chosen. */
export type Keep = "" | "mine" | "other" | "aside";

/** One tab's typing in one file, until it is on the disk. */
export interface Draft {
  id: string;
  /** Each edit makes it higher. It is 0 in a draft from the first release. */
  number: number;
  path: string;
  text: string;
  /** The version on the disk that the text comes from. */
  base: string;
  /** It is from before a large deletion, and is only to become an earlier version. */
  isAside?: boolean;
}

export interface Conflict {
  draft: Draft;
  /** What the disk has. */
  other: SourceFile;
  /** The draft is this tab's. */
  isOwn: boolean;
}

export interface Version {
  /** Where it is kept. */
  place: string;
  /** Of the file that it is a version of. */
  path: string;
  isGone: boolean;
  /** In milliseconds since 1970. */
  time: number;
  reason: "typing" | "deleting" | "restoring" | "conflict" | "gone" | "replaced" | "passed";
}

export type RunBy = "pupil" | "page";

export interface Settings {
  /** IDs of exercises, with spaces between them. */
  today?: string;
  /** The same, but the rest of today's stay as they are. */
  tick?: string;
  untick?: string;
  hidesSolutions?: `${boolean}`;
  isClosed?: `${boolean}`;
  language?: string;
}

type Nothing = Record<string, never>;

/** The query of each call. A `name` is a program's, except in `join` and `teacher/rename`. */
export interface Requests {
  "game-data": { name: string };
  /** Its body is a list of `DataChange`, as JSON. */
  "keep-game-data": { name: string };
  "games-with-data": Nothing;
  "clear-game-data": { name: string };
  join: { code: string; name: string; own?: string; new?: "true" };
  course: Nothing;
  standing: Nothing;
  "choose-language": { code: string };
  open: { name: string };
  reset: { name: string };
  new: { name: string; from?: string };
  save: { path: string; base?: string; keep?: Keep; draft?: string; number?: number };
  /** Its body is JSON: the version of each file that the page has, by its path. */
  changes: { name: string };
  versions: Nothing;
  version: { place: string; path: string };
  restore: { place: string; path: string };
  /** A Run that the page starts by itself is no try of the pupil's. */
  run: { name: string; by?: RunBy };
  /** `version` is from the reply to a Run. */
  probed: { name: string; version: string; game: "playing" | "paused" };
  stopped: { name: string; cause: "panic" | "stuck" | "error"; place: string };
  /** The body is what the panic said. */
  "panic-tip": { name: string; place: string };
  comments: { name: string };
  check: { name: string };
  /** The body of these three is a list of flags, as JSON. */
  test: { name: string };
  shake: { name: string };
  "prepare-flags": Nothing;
  "flag-choices": { name: string };
  /** The body is a replay. `base` is the version that the same recording was last saved as. */
  record: { file: string; base?: string };
  hint: { name: string };
  hints: { name: string };
  solution: { name: string };
  "add-file": { name: string; file: string };
  "my-files": { name: string };
  "rename-game": { name: string; to: string };
  "delete-game": { name: string };
  "rename-module": { name: string; path: string; to: string };
  "delete-module": { name: string; path: string };
  "new-text": { file: string; from?: string };
  "rename-asset": { file: string; to: string };
  "bring-back": { place: string };
  erase: { place: string };
  /** The body is the text. */
  tidy: Nothing;
  upload: { file: string };
  remove: { file: string };
  "delete-replay": { path: string };
  /** Its body is JSON: the flags that the page plays with. */
  page: { name: string };
  "hand-in": Nothing;
  /** `keep` says which work stays, where the ZIP differs from it. */
  import: { keep?: "here" | "zip" };
  "teacher/course": Nothing;
  "teacher/board": Nothing;
  "teacher/set": Settings;
  "teacher/let-everyone-in": Nothing;
  "teacher/stop-letting-in": Nothing;
  "teacher/forget-claims": Nothing;
  "teacher/forget-notices": Nothing;
  "teacher/own-codes": Nothing;
  "teacher/rename": { pupil: string; name: string };
  "teacher/bring-back": { place: string };
  "teacher/remove": { pupil: string };
  "teacher/look": { pupil: string; name: string; names?: "shown" | "hidden"; text?: WhichText };
  "teacher/finished-code": { name: string };
  "teacher/programs": { pupil: string };
  "teacher/comments": { pupil: string; name: string };
  "teacher/comment": { pupil: string; name: string };
  "teacher/delete-comment": { pupil: string; name: string; id: string };
  "teacher/let-in": { pupil: string };
  "teacher/add-exercise": { file: string; onlyIfNew?: "true" };
  "teacher/remove-exercise": { file: string };
  "teacher/restore-exercise": { file: string };
  "teacher/marks": { kind?: "xlsx" | "csv" };
}

/** The reply to each call. */
export interface Replies {
  "game-data": { files: DataFiles };
  /** With `isStale`, a save was left alone, since another tab or device had changed it. */
  "keep-game-data": { isStale: boolean };
  "games-with-data": { games: string[] };
  "clear-game-data": { games: string[] };
  join: { key: string; ownCode: string; isNew: boolean };
  course: { lessons: Lesson[]; stages: string[]; examples: string[] };
  standing: Standing;
  "choose-language": Nothing;
  open: Program;
  reset: Program;
  new: Program;
  /** `other` is what another tab or device has saved meanwhile. */
  save: { saved: SourceFile } | { other: SourceFile } | { gone: object };
  /** It is null if nothing has changed, and empty if the program is gone. */
  changes: { files: SourceFile[] | null; moved: Moved; newName: string | null };
  versions: { versions: Version[] };
  version: { texts: { earlier: string; present: string } | null };
  restore: { path: string; program: string | null };
  /** `version` comes with a game, and names the text that it was built from. */
  run: Outcome & { version?: string };
  /** A build has `probed.wasm` attached. After `waiting`, ask again. */
  probed:
    | { state: "built"; sources: SourceFile[] }
    | { state: "waiting" | "outdated" | "impossible" };
  stopped: object;
  "panic-tip": { tip: Tip | null };
  comments: { comments: Comment[] };
  check: Outcome & { verdict: Verdict };
  test: Outcome & { tests: TestRow[] };
  shake: Outcome & { shake: ShakeReport | null };
  /** The files that the flags name are attached. That of `--replay` is called `replay`. */
  "prepare-flags": { flags: string[]; replay: string | null; record: string | null };
  "flag-choices": { own: OwnFlag[]; replays: string[] };
  record: { version: string };
  hint: { hints: Part[][]; isLast: boolean };
  hints: Replies["hint"];
  solution: { files: { path: string; starter: string; solution: string }[]; explanation: string };
  "add-file": { path: string };
  "my-files": MyFiles;
  "rename-game": Standing;
  "delete-game": Standing;
  "rename-module": { path: string };
  "delete-module": Standing;
  "new-text": { path: string };
  "rename-asset": { path: string };
  "bring-back": Standing;
  erase: Standing;
  tidy: { text: string } | { brokenLine: number };
  upload: { path: string };
  remove: Standing;
  "delete-replay": Standing;
  /** The pupil's own files. Those that could not be cleaned of metadata are left out too. */
  page: {
    packed: { name: string; size: string }[];
    leftOut: string[];
    warnings: string[];
    /** Whether the game failed in a short random play. */
    hasFailed: boolean;
  };
  "hand-in": object;
  /** If `wouldReplace` has any paths, nothing was taken. */
  import: { wouldReplace: string[]; added: number; replaced: number; failed: string[] };
  "teacher/course": { lessons: Lesson[] };
  "teacher/board": Board;
  "teacher/set": Board;
  "teacher/let-everyone-in": Board;
  "teacher/stop-letting-in": Board;
  "teacher/forget-claims": Board;
  "teacher/forget-notices": Board;
  "teacher/own-codes": { pupils: { name: string; ownCode: string }[] };
  "teacher/rename": Board;
  /** `ownCode` is given only if their old one is lost. */
  "teacher/bring-back": { id: string; name: string; ownCode: string | null };
  "teacher/remove": Board;
  "teacher/look": Look;
  /** `code.json` is attached: a `PackedCode`. */
  "teacher/finished-code": Nothing;
  "teacher/programs": { programs: ListedProgram[] };
  "teacher/comments": { comments: Comment[] };
  "teacher/comment": { comments: Comment[] };
  "teacher/delete-comment": { comments: Comment[] };
  "teacher/let-in": { ownCode: string };
  "teacher/add-exercise": { id: string };
  "teacher/remove-exercise": Board;
  "teacher/restore-exercise": Board;
  "teacher/marks": { remarks: string[] };
}

export interface Attached {
  attached: Record<string, Bytes>;
}
