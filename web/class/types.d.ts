// What tools/course/server says to the pupil's page and the teacher's board.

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
  /** As the terminal gives it, but for the tip. */
  words: string;
  tip?: { words: string; rust: string } | null;
  place?: { path: string; line: number; column: number; length: number } | null;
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
  doing: string;
  /** Seconds since their page last called. */
  silence: number | null;
  passed: string[];
  hints: number;
  sawSolution: boolean;
  trouble: { seconds: number; count: number; cause: string } | null;
}

export interface Board {
  code: string;
  addresses: string[];
  today: string[];
  hidesSolutions: boolean;
  isClosed: boolean;
  pupils: Row[];
}

/** The reply to each call. */
export interface Replies {
  join: { key: string };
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
  "teacher/remove": Board;
  "teacher/look": Outcome & { files: SourceFile[] };
  "teacher/let-in": { ownCode: string };
  "teacher/add-exercise": { id: string };
  "teacher/marks": object;
}

export interface Attached {
  attached: Record<string, Bytes>;
}
