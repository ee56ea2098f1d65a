// What the pupil's page and the teacher's board ask of tools/course/server, and what it answers.

import type { Bytes, Game } from "../types";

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
  today: string[];
  hidesSolutions: boolean;
  games: string[];
  assets: string[];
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
  /** Why it cannot be played in a browser. */
  caveat: string | null;
  exercise?: { title: string; task: string; hints: string[] };
}

export interface Problem {
  isError: boolean;
  /** Short, for the editor. */
  message: string;
  /** As the terminal gives it, but without the tip. */
  words: string;
  tip?: { words: string; rust: string } | null;
  place?: Place | null;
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
  words: string;
  moment: { frame: number; replay: string } | null;
}

export interface Outcome {
  problems: Problem[];
  /** Its files are the reply's. */
  game?: Game;
  verdict?: Verdict;
  explanation?: string | null;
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
  trouble: { seconds: number; count: number; cause: string } | null;
}

export interface Address {
  url: string;
  /** An SVG file's text. It leads to the join page, with the class code filled in. */
  qrCode: string | null;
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
  hidesSolutions: boolean;
  isClosed: boolean;
  pupils: Row[];
}

/** Which text stays, if a file was changed in two places. It is empty until the pupil has chosen. */
export type Keep = "" | "mine" | "other";

export interface Settings {
  /** IDs of exercises, with spaces between them. */
  today?: string;
  hidesSolutions?: `${boolean}`;
  isClosed?: `${boolean}`;
}

type Nothing = Record<string, never>;

/** The query of each call. A `name` is a program's, except in `join` and `teacher/rename`. */
export interface Requests {
  join: { code: string; name: string; own?: string; new?: "true" };
  course: Nothing;
  standing: Nothing;
  open: { name: string };
  reset: { name: string };
  new: { name: string; from?: string };
  save: { path: string; base?: string; keep?: Keep };
  run: { name: string };
  check: { name: string };
  hint: { name: string };
  solution: { name: string };
  "add-file": { name: string; file: string };
  upload: { file: string };
  remove: { file: string };
  page: { name: string };
  "hand-in": Nothing;
  import: Nothing;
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
  "teacher/look": { pupil: string; name: string };
  "teacher/let-in": { pupil: string };
  "teacher/add-exercise": { file: string };
  "teacher/marks": { kind?: "xlsx" | "csv" };
}

/** The reply to each call. */
export interface Replies {
  join: { key: string; ownCode: string; isNew: boolean };
  course: { lessons: Lesson[]; stages: string[] };
  standing: Standing;
  open: Program;
  reset: Program;
  new: Program;
  /** `other` is what another tab or device has saved meanwhile. */
  save: { saved: SourceFile } | { other: SourceFile };
  run: Outcome;
  check: Outcome & { verdict: Verdict };
  hint: { hints: string[]; isLast: boolean };
  solution: { text: string; explanation: string };
  "add-file": { path: string };
  upload: Standing;
  remove: Standing;
  page: object;
  "hand-in": object;
  import: { added: number; replaced: number; failed: string[] };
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
  "teacher/look": Outcome & { files: SourceFile[] };
  "teacher/let-in": { ownCode: string };
  "teacher/add-exercise": { id: string };
  "teacher/marks": object;
}

export interface Attached {
  attached: Record<string, Bytes>;
}
